//! A real club and a real connector, with no sockets between them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr};
use std::rc::Rc;

use fastrand::Rng;
use wuzi_club::{ClientId, Club, Config, FinishedGame, Limits};
use wuzi_online::*;

use crate::app::tests::fake_engine::any_action;
use crate::{Connector, Device, Effect, Event, Step, Trouble};

pub const ADDRESS: &str = "ws://wuzi.test/";
const PEER: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// Clones share their contents, which outlast a restart.
#[derive(Clone, Default)]
pub struct Keys(Rc<RefCell<(BTreeMap<String, String>, u64)>>);

impl Device for Keys {
    fn read(&self, name: &str) -> String {
        self.0.borrow().0.get(name).cloned().unwrap_or_default()
    }

    fn write(&self, name: &str, text: &str) {
        self.0.borrow_mut().0.insert(name.to_owned(), text.to_owned());
    }

    fn secret(&self) -> String {
        self.0.borrow_mut().1 += 1;
        format!("{:032x}", self.0.borrow().1)
    }

    fn local_date(&self, millis: u64) -> String {
        let seconds = millis / 1_000;
        format!(
            "2026-12-25 {:02}:{:02}:{:02}",
            seconds / 3_600 % 24,
            seconds / 60 % 60,
            seconds % 60
        )
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Network {
    Up,
    /// Connecting fails at once.
    Down,
    /// Nothing arrives, and nothing closes.
    Silent,
}

pub struct FakeServer {
    pub club: Club,
    pub keys: Keys,
    pub network: Network,
    pub connector: Option<Connector>,
    archive: Vec<FinishedGame>,
    clients: ClientId,
    /// The connection of the player under test, once it has said hello.
    player: Option<ClientId>,
    /// The code of the room that the player was in last.
    room: Option<String>,
    friend: Option<(ClientId, Option<String>)>,
}

impl FakeServer {
    pub fn new() -> Self {
        let mut codes = 0xc0de_0000_u64..;
        let config = Config {
            limits: Limits { rooms: 100, rooms_per_address: 100 },
            owner: None,
            has_page: false,
            fresh_code: Box::new(move || format!("{:032x}", codes.next().unwrap())),
        };
        Self {
            club: Club::new(config, 0),
            keys: Keys::default(),
            network: Network::Up,
            connector: None,
            archive: Vec::new(),
            clients: 0,
            player: None,
            room: None,
            friend: None,
        }
    }

    fn hang_up(&mut self, now: u64) {
        if let Some(id) = self.player.take() {
            self.club.disconnect(id, now);
        }
    }

    pub fn perform(&mut self, effect: Effect, now: u64) {
        match (effect, &mut self.connector) {
            (Effect::Send(message), Some(connector)) => connector.send(message, now),
            (Effect::Connect(connect), _) => {
                let mut connector = Connector::new(*connect, Box::new(self.keys.clone()), now);
                if connector.listen.is_some() {
                    connector.address = ADDRESS.to_owned();
                }
                self.hang_up(now);
                self.connector = Some(connector);
            }
            _ => {
                self.hang_up(now);
                self.connector = None;
            }
        }
    }

    pub fn cut(&mut self, now: u64) {
        self.hang_up(now);
        if let Some(connector) = &mut self.connector {
            connector.closed("cut".to_owned(), now);
        }
    }

    pub fn give_up(&mut self) {
        if let Some(connector) = &mut self.connector {
            connector.fail(Trouble::Silent);
        }
    }

    fn receive(&mut self, text: &str, now: u64) -> Option<ServerMessage> {
        let message: ClientMessage = serde_json::from_str(text).unwrap();
        if let Some(id) = self.player {
            return self.club.hear(id, message, now);
        }
        self.clients += 1;
        let id = self.clients;
        let (ClientMessage::Hello(hello) | ClientMessage::Visit(hello)) = &message else {
            panic!()
        };
        let notice = match self.archive.iter().find(|it| Some(it.link()) == hello.code.as_deref()) {
            Some(game) => {
                self.club.connect_to_archive(id, game.clone(), PEER);
                None
            }
            None => match self.club.connect(id, &message, PEER, now) {
                Ok(notice) => notice,
                Err(refusal) => return Some(ServerMessage::Refused(refusal)),
            },
        };
        if let Some(player) = self.club.wants_finished(id) {
            let own = self.archive.iter().rev().filter(|game| game.players().contains(&player));
            self.club.give_finished(id, own.cloned().collect());
        }
        self.player = Some(id);
        notice.map(ServerMessage::Refused)
    }

    fn tell_player(&mut self, message: &ServerMessage, now: u64) {
        if let ServerMessage::State(state) = message {
            self.room = state.you.as_ref().map(|you| you.code.clone());
        }
        self.connector.as_mut().unwrap().hear(&serde_json::to_string(message).unwrap(), now);
    }

    /// Lets all be said that is to be said by now, and returns what the application hears of it.
    pub fn exchange(&mut self, now: u64) -> Vec<Event> {
        let mut events = Vec::new();
        self.club.tick(now);
        while let Some(connector) = &mut self.connector {
            self.archive.extend_from_slice(self.club.writes().1);
            self.club.mark_stored();
            connector.tick(now);
            match (connector.take_step(), self.network) {
                (Some(Step::Tell(event)), _) => events.push(*event),
                (Some(Step::Close), _) => self.hang_up(now),
                (Some(Step::Open), Network::Up) => connector.opened(now),
                (Some(Step::Open), Network::Down) => connector.closed("down".to_owned(), now),
                (Some(Step::Send(text)), Network::Up) => {
                    if let Some(answer) = self.receive(&text, now) {
                        self.tell_player(&answer, now);
                    }
                }
                (Some(_), _) => {}
                (None, Network::Up)
                    if let Some(id) = self.player
                        && self.club.take_stale().contains(&id) =>
                {
                    let snapshot = self.club.snapshot(id, now);
                    self.tell_player(&snapshot.unwrap_or_else(ServerMessage::Refused), now);
                }
                (None, _) => break,
            }
        }
        events
    }

    pub fn friend_leaves(&mut self, now: u64) {
        if let Some((id, _)) = self.friend.take() {
            self.club.disconnect(id, now);
        }
    }

    /// To a room by its code, or else to the lobby, where a code is a tournament's. The friend's
    /// client does not ping, and so counts as looking.
    fn friend_goes(&mut self, is_room: bool, code: Option<String>, now: u64) -> Option<ClientId> {
        let place = code.clone().filter(|_| is_room);
        if let Some((id, _)) = self.friend.as_ref().filter(|it| is_room && it.1 == place) {
            return Some(*id);
        }
        self.friend_leaves(now);
        let hello = Box::new(Hello {
            version: VERSION,
            name: "Bo".to_owned(),
            token: "b".repeat(32),
            secret: Some("f".repeat(32)),
            code,
            ..Hello::default()
        });
        let first = if is_room { ClientMessage::Hello(hello) } else { ClientMessage::Visit(hello) };
        self.clients += 1;
        self.club.connect(self.clients, &first, PEER, now).ok()?;
        self.friend = Some((self.clients, place));
        Some(self.clients)
    }

    pub fn friend_asks(&mut self, ask: Ask, tournament: Option<String>, now: u64) {
        if let Some(id) = self.friend_goes(false, tournament, now) {
            self.club.hear(id, ClientMessage::Ask(ask), now);
        }
    }

    /// The code of the one that the friend has just opened.
    pub fn friends_tournament(&mut self, now: u64) -> String {
        match self.club.snapshot(self.friend.as_ref().unwrap().0, now) {
            Ok(ServerMessage::Lobby(lobby)) => lobby.tournament.unwrap().code,
            other => panic!("{other:?}"),
        }
    }

    /// The player's last room, as the friend sees it on joining.
    pub fn friends_state(&mut self, now: u64) -> Option<State> {
        let id = self.friend_goes(true, Some(self.room.clone()?), now)?;
        match self.club.snapshot(id, now).ok()? {
            ServerMessage::State(state) => Some(*state),
            _ => None,
        }
    }

    /// The friend joins first, if they have not yet.
    pub fn friend_does(&mut self, command: Command, now: u64) {
        let Some(you) = self.friends_state(now).and_then(|state| state.you) else { return };
        let order = ClientMessage::Order(Order { id: you.ack + 1, command });
        self.club.hear(self.friend.as_ref().unwrap().0, order, now);
    }

    pub fn friend_does_anything(&mut self, rng: &mut Rng, now: u64) {
        let Some(state) = self.friends_state(now) else { return };
        let what = rng.choice([Proposal::Takeback, Proposal::Draw, Proposal::Rematch]).unwrap();
        let command = match (rng.u32(..12), state.proposal) {
            (0, _) => Command::Resign,
            (1, _) => Command::Propose { what },
            (2..7, Some((_, what))) => Command::Answer { what, accept: rng.u32(..4) > 0 },
            _ => Command::Act {
                action: any_action(&state.sheet.referee().unwrap(), rng),
                revision: state.revision,
            },
        };
        self.friend_does(command, now);
    }
}
