//! The club joined to its database and its connections. Nothing here waits for a client.

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use tokio::sync::Notify;
use wuzi_club::{Census, ClientId, Club, Kind};
use wuzi_online::{Cause, ClientMessage, Reason, Refusal, ServerMessage};

use crate::door::Door;
use crate::metrics::Metrics;
use crate::store::Store;
use crate::{Config, secret};

/// Between two lines of the log about one limit.
const LOG_PAUSE: Duration = Duration::from_secs(60);

pub(crate) struct Hub {
    pub config: Config,
    pub door: Door,
    metrics: Metrics,
    /// Time goes on from here steadily, whatever is done to the system's clock.
    started: (u64, Instant),
    inner: Mutex<Inner>,
}

struct Inner {
    club: Club,
    store: Store,
    /// For each client, the signal to look again.
    bells: HashMap<ClientId, Arc<Notify>>,
    admitted: ClientId,
    is_failing: bool,
    is_stopping: bool,
    logged: HashMap<String, Instant>,
}

/// A client's place in the club, which it leaves when this is dropped.
pub(crate) struct Membership {
    hub: Arc<Hub>,
    id: ClientId,
    pub bell: Arc<Notify>,
}

impl Inner {
    fn ring_bells(&mut self) {
        for id in self.club.take_stale() {
            if let Some(bell) = self.bells.get(&id) {
                bell.notify_one();
            }
        }
    }
}

impl Hub {
    pub fn open(config: Config) -> io::Result<Self> {
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .map_or(0, |since| since.as_millis() as u64);
        let store = Store::open(&config.file)?;
        let rules = wuzi_club::Config {
            limits: config.limits,
            owner: config.owner.clone(),
            has_page: config.site.has_page(),
            fresh_code: Box::new(secret),
        };
        let mut club = Club::new(rules, now);
        for kind in Kind::ALL {
            for (key, json) in store.rows(kind).map_err(io::Error::other)? {
                if let Err(why) = club.restore(kind, &key, &json, now) {
                    (config.report)(format!("a stored {kind:?} is left as it is: {why}"));
                }
            }
        }
        let Census { rooms, players, tournaments, .. } = club.census();
        tracing::info!(rooms, players, tournaments, "restored");
        let inner = Inner {
            club,
            store,
            bells: HashMap::new(),
            admitted: 0,
            is_failing: false,
            is_stopping: false,
            logged: HashMap::new(),
        };
        Ok(Self {
            config,
            door: Door::default(),
            metrics: Metrics::default(),
            started: (now, Instant::now()),
            inner: Mutex::new(inner),
        })
    }

    fn now(&self) -> u64 {
        self.started.0 + self.started.1.elapsed().as_millis() as u64
    }

    fn lock(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn tick(&self) {
        let inner = &mut *self.lock();
        inner.club.tick(self.now());
        // They stay in the database until what they have done is stored too.
        let removals = inner.store.removals().unwrap_or_default();
        for (_, removal) in &removals {
            inner.club.remove(removal, self.now());
        }
        self.commit(inner);
        for (number, removal) in removals.iter().filter(|_| !inner.is_failing) {
            tracing::info!(?removal, "removed for the operator");
            let _ = inner.store.forget_removal(*number);
        }
        inner.ring_bells();
    }

    pub fn store(&self) {
        self.commit(&mut self.lock());
    }

    fn commit(&self, inner: &mut Inner) {
        if !inner.club.has_writes() {
            return;
        }
        let began = Instant::now();
        let (rows, games) = inner.club.writes();
        let finished = games.len() as u64;
        let stored = inner.store.write(rows, games);
        self.metrics.store_seconds.observe(began.elapsed().as_secs_f64());
        let was_failing = std::mem::replace(&mut inner.is_failing, stored.is_err());
        match stored {
            Ok(()) => {
                inner.club.mark_stored();
                self.metrics.games_finished.inc_by(finished);
                if was_failing {
                    tracing::info!("games are being stored again");
                }
            }
            Err(error) => {
                self.metrics.store_failures.inc();
                if !was_failing {
                    (self.config.report)(format!("games go on, but cannot be stored: {error}"));
                }
            }
        }
    }

    /// One commit serves every change since the last. While they fail, only the tick tries again.
    fn commit_before_telling(&self, inner: &mut Inner) {
        if !inner.is_failing {
            self.commit(inner);
        }
    }

    pub fn stop(&self) {
        let inner = &mut *self.lock();
        inner.is_stopping = true;
        for bell in inner.bells.values() {
            bell.notify_one();
        }
    }

    pub fn has_clients(&self) -> bool {
        !self.lock().bells.is_empty()
    }

    pub fn is_storing(&self) -> bool {
        !self.lock().is_failing
    }

    pub fn metrics_text(&self) -> String {
        self.metrics.text(self.lock().club.census(), self.door.total())
    }

    /// A refusal's detail may quote the client, so only its cause is logged.
    pub fn note_refusal(&self, refusal: &Refusal, address: IpAddr) {
        let cause = &refusal.cause;
        self.metrics.refusals.get_or_create(&[("cause", cause.clone())]).inc();
        let logged = &mut self.lock().logged;
        let is_limit = matches!(refusal.reason, Reason::Full | Reason::TooFast);
        if is_limit && logged.get(cause).is_none_or(|last| last.elapsed() > LOG_PAUSE) {
            logged.insert(cause.clone(), Instant::now());
            tracing::warn!(cause, %address, "a limit has been reached");
        } else {
            tracing::debug!(cause, %address, "refused");
        }
    }

    /// With anything to tell the client that does not keep it out.
    pub fn admit(
        self: &Arc<Self>,
        first: &ClientMessage,
        address: IpAddr,
    ) -> Result<(Membership, Option<Refusal>), Refusal> {
        let inner = &mut *self.lock();
        inner.admitted += 1;
        let id = inner.admitted;
        let notice = match (inner.club.connect(id, first, address, self.now()), first) {
            (Err(refusal), ClientMessage::Hello(hello)) if refusal.is(Cause::NoSuchRoom) => {
                self.commit_before_telling(inner);
                let game = hello.code.as_ref().and_then(|link| inner.store.game(link));
                inner.club.connect_to_archive(id, game.ok_or(refusal)?, address);
                None
            }
            (connected, _) => connected?,
        };
        if let Some(player) = inner.club.wants_finished(id) {
            self.commit_before_telling(inner);
            inner.club.give_finished(id, inner.store.games_of(player).unwrap_or_default());
        }
        let bell = Arc::new(Notify::new());
        inner.bells.insert(id, bell.clone());
        inner.ring_bells();
        Ok((Membership { hub: self.clone(), id, bell }, notice))
    }
}

impl Membership {
    /// Nothing is in it that has not been stored.
    pub fn snapshot(&self) -> Result<ServerMessage, Refusal> {
        let inner = &mut *self.hub.lock();
        if inner.is_stopping {
            return Ok(ServerMessage::Stopping);
        }
        self.hub.commit_before_telling(inner);
        inner.club.snapshot(self.id, self.hub.now())
    }

    pub fn hear(&self, message: ClientMessage) -> Option<ServerMessage> {
        self.hub.metrics.messages.inc();
        let inner = &mut *self.hub.lock();
        let answer = inner.club.hear(self.id, message, self.hub.now());
        inner.ring_bells();
        answer
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        let inner = &mut *self.hub.lock();
        inner.bells.remove(&self.id);
        inner.club.disconnect(self.id, self.hub.now());
        inner.ring_bells();
    }
}
