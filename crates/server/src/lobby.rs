//! All the rooms. Nothing here waits for a client.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use tokio::sync::{Semaphore, watch};
use wuzi_online::{Hello, Order, Reason, Room, State, TOKEN_LENGTHS, VERSION};

use crate::store::Store;
use crate::{Config, secret};

pub(crate) type Refused = (Reason, String);

pub(crate) struct Lobby {
    pub config: Config,
    pub connections: Semaphore,
    /// Time goes on from here steadily, whatever is done to the system's clock.
    started: (u64, Instant),
    inner: Mutex<Inner>,
}

struct Inner {
    /// By code, each with the signal that tells its clients to look again.
    rooms: HashMap<String, (Room, watch::Sender<()>)>,
    store: Store,
    is_failing: bool,
}

/// A client's place in a room, which it leaves when this is dropped.
pub(crate) struct Membership {
    lobby: Arc<Lobby>,
    code: String,
    token: String,
    entered_as: Option<usize>,
    pub changes: watch::Receiver<()>,
}

impl Lobby {
    pub fn open(config: Config) -> io::Result<Self> {
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .map_or(0, |since| since.as_millis() as u64);
        let store = Store::open(&config.file)?;
        let mut rooms = HashMap::new();
        for json in store.rooms().map_err(io::Error::other)? {
            let read = serde_json::from_str::<Room>(&json).ok();
            match read.and_then(|mut room| room.restore(now).ok().map(|()| room)) {
                Some(room) => drop(rooms.insert(room.code.clone(), (room, watch::Sender::new(())))),
                None => {
                    (config.report)("a stored room cannot be read, and is left as it is".to_owned())
                }
            }
        }
        let connections = Semaphore::new(config.most_connections);
        let inner = Mutex::new(Inner { rooms, store, is_failing: false });
        Ok(Self { config, connections, started: (now, Instant::now()), inner })
    }

    fn now(&self) -> u64 {
        self.started.0 + self.started.1.elapsed().as_millis() as u64
    }

    fn lock(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes a room, stores it, and only then lets anybody know.
    fn change<T>(&self, code: &str, change: impl FnOnce(&mut Room, u64) -> T) -> Option<T> {
        let Inner { rooms, store, is_failing } = &mut *self.lock();
        let (room, changed) = rooms.get_mut(code)?;
        let result = change(room, self.now());
        let saved = store.save(room);
        if !std::mem::replace(is_failing, saved.is_err())
            && let Err(error) = saved
        {
            (self.config.report)(format!("games go on, but cannot be stored: {error}"));
        }
        changed.send_replace(());
        Some(result)
    }

    pub fn tick(&self) {
        let now = self.now();
        let mut flagged = Vec::new();
        {
            let Inner { rooms, store, .. } = &mut *self.lock();
            rooms.retain(|code, (room, _)| {
                flagged.extend(room.tick(now).then(|| code.clone()));
                !room.is_abandoned(now) || store.remove(code).is_err()
            });
        }
        flagged.iter().for_each(|code| _ = self.change(code, |_, _| {}));
    }

    /// The code of the room that a client asks for, made if need be.
    fn find(&self, hello: &Hello) -> Result<(String, watch::Receiver<()>), Refused> {
        let rooms = &mut self.lock().rooms;
        let wanted = |room: &Room| match &hello.code {
            Some(code) => *code == room.code || *code == room.watch_code,
            None => room.player_with(&hello.token) == Some(0),
        };
        if let Some((room, changed)) = rooms.values().find(|(room, _)| wanted(room)) {
            return Ok((room.code.clone(), changed.subscribe()));
        } else if hello.code.is_some()
            || self.config.owner.as_ref().is_some_and(|owner| *owner != hello.token)
        {
            return Err(no_such_room());
        } else if rooms.len() >= self.config.most_rooms {
            return Err((
                Reason::Full,
                format!("the server holds {} rooms", self.config.most_rooms),
            ));
        }
        let room = Room::new([secret(), secret()], hello.conditions.clone(), self.now())
            .map_err(|detail| (Reason::Illegal, detail))?;
        let code = room.code.clone();
        let (changed, changes) = watch::channel(());
        rooms.insert(code.clone(), (room, changed));
        Ok((code, changes))
    }

    pub fn enter(self: &Arc<Self>, hello: &Hello) -> Result<Membership, Refused> {
        if hello.version != VERSION {
            return Err((Reason::Version, format!("the server speaks version {VERSION}")));
        } else if !TOKEN_LENGTHS.contains(&hello.token.len()) {
            return Err((
                Reason::BadMessage,
                format!(
                    "a token has {} to {} characters",
                    TOKEN_LENGTHS.start(),
                    TOKEN_LENGTHS.end()
                ),
            ));
        }
        let (code, changes) = self.find(hello)?;
        let entered_as =
            self.change(&code, |room, now| room.enter(hello, now)).ok_or_else(no_such_room)??;
        Ok(Membership {
            lobby: self.clone(),
            code,
            token: hello.token.clone(),
            entered_as,
            changes,
        })
    }
}

pub(crate) fn no_such_room() -> Refused {
    (Reason::NoSuchRoom, "there is no such room, or it has expired".to_owned())
}

impl Membership {
    /// A player whose seat a later run of its client has taken is left watching.
    fn player(&self, room: &Room) -> Option<usize> {
        self.entered_as.and(room.player_with(&self.token))
    }

    pub fn state(&self) -> Option<State> {
        self.lobby.lock().rooms.get(&self.code).map(|(room, _)| State {
            page: self.lobby.config.site.has_page(),
            ..room.state(self.player(room), self.lobby.now())
        })
    }

    pub fn order(&self, order: &Order) -> Result<(), Refused> {
        let player =
            self.lobby.lock().rooms.get(&self.code).and_then(|(room, _)| self.player(room));
        let player = player.ok_or((Reason::NotAPlayer, "spectators only watch".to_owned()))?;
        self.lobby
            .change(&self.code, |room, now| room.apply(player, order, now))
            .ok_or_else(no_such_room)?
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        self.lobby.change(&self.code, |room, now| room.leave(self.entered_as, now));
    }
}
