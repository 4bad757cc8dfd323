//! A club as its clients see it, with a clock that the tests turn.

mod chaos;
mod limits;
mod pairing;
mod tournaments;

use std::collections::BTreeMap;
use std::net::IpAddr;

use wuzi_club::{ClientId, Club, Config, FinishedGame, Kind, Limits};
use wuzi_online::*;

const LIMITS: Limits = Limits { rooms: 200, rooms_per_address: 100 };

struct Server {
    club: Club,
    limits: Limits,
    rows: BTreeMap<(Kind, String), String>,
    archive: Vec<FinishedGame>,
    now: u64,
    clients: ClientId,
    address: IpAddr,
}

fn empty_club(limits: Limits, now: u64) -> Club {
    let mut rng = fastrand::Rng::with_seed(now);
    let fresh_code = Box::new(move || format!("{:032x}", rng.u128(..)));
    Club::new(Config { limits, owner: None, has_page: false, fresh_code }, now)
}

fn timed() -> Conditions {
    Conditions { clocks: "5+3".parse().unwrap(), ..Conditions::default() }
}

/// Of a client that does not ping, and so counts as looking.
fn hello(name: &str, code: Option<&str>) -> Hello {
    Hello {
        version: VERSION,
        name: name.to_owned(),
        token: format!("{name:t>32}"),
        secret: Some(format!("{name:s>32}")),
        code: code.map(str::to_owned),
        ..Hello::default()
    }
}

impl Server {
    fn new(limits: Limits) -> Self {
        let (rows, archive) = Default::default();
        let address = [192, 0, 2, 1].into();
        Self { club: empty_club(limits, 0), limits, rows, archive, now: 0, clients: 0, address }
    }

    fn store(&mut self) {
        let (rows, games) = self.club.writes();
        for row in rows {
            match row.json {
                Some(json) => self.rows.insert((row.kind, row.key), json),
                None => self.rows.remove(&(row.kind, row.key)),
            };
        }
        self.archive.extend_from_slice(games);
        self.club.mark_stored();
    }

    fn restart(&mut self) {
        self.store();
        self.now += 1;
        self.club = empty_club(self.limits, self.now);
        for ((kind, key), json) in &self.rows {
            self.club.restore(*kind, key, json, self.now).unwrap();
        }
    }

    fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now += 1_000;
            self.club.tick(self.now);
        }
    }

    /// The error is the refusal's cause.
    fn connect(&mut self, first: ClientMessage) -> Result<ClientId, String> {
        self.clients += 1;
        let connected = self.club.connect(self.clients, &first, self.address, self.now);
        connected.map(|_| self.clients).map_err(|refusal| refusal.cause)
    }

    fn enter(&mut self, hello: Hello) -> Result<ClientId, String> {
        self.connect(ClientMessage::Hello(Box::new(hello)))
    }

    fn visit(&mut self, name: &str, tournament: Option<&str>) -> ClientId {
        self.connect(ClientMessage::Visit(Box::new(hello(name, tournament)))).unwrap()
    }

    fn leave(&mut self, client: ClientId) {
        self.club.disconnect(client, self.now);
    }

    fn say(&mut self, client: ClientId, message: ClientMessage) -> Result<(), String> {
        match self.club.hear(client, message, self.now) {
            Some(ServerMessage::Refused(refusal)) => Err(refusal.cause),
            _ => Ok(()),
        }
    }

    fn ask(&mut self, client: ClientId, ask: Ask) -> Result<(), String> {
        self.say(client, ClientMessage::Ask(ask))
    }

    fn seek(&mut self, name: &str, conditions: Conditions) -> ClientId {
        let client = self.visit(name, None);
        self.ask(client, Ask::Seek { conditions: Box::new(conditions), against: 0 }).unwrap();
        client
    }

    fn order(&mut self, client: ClientId, command: Command) -> Result<(), String> {
        let id = self.state(client).you.map_or(1, |you| you.ack + 1);
        self.say(client, ClientMessage::Order(Order { id, command }))
    }

    fn state(&self, client: ClientId) -> State {
        let Ok(ServerMessage::State(state)) = self.club.snapshot(client, self.now) else {
            panic!()
        };
        *state
    }

    fn lobby(&self, client: ClientId) -> Lobby {
        let Ok(ServerMessage::Lobby(lobby)) = self.club.snapshot(client, self.now) else {
            panic!()
        };
        *lobby
    }

    /// Both come to the room and move, and then the second resigns.
    fn play(&mut self, names: [&str; 2], code: &str) {
        let clients = names.map(|name| self.enter(hello(name, Some(code))).unwrap());
        for point in ["h8", "h9"] {
            let revision = self.state(clients[0]).revision;
            let act = Command::Act { action: point.parse().unwrap(), revision };
            assert!(clients.iter().any(|&client| self.order(client, act.clone()).is_ok()));
        }
        self.order(clients[1], Command::Resign).unwrap();
        clients.into_iter().for_each(|client| self.leave(client));
    }

    fn rated_win(&mut self, names: [&str; 2]) {
        let host = self
            .enter(Hello {
                rated: true,
                token: format!("{:032}", self.clients),
                ..hello(names[0], None)
            })
            .unwrap();
        let code = self.state(host).you.unwrap().code;
        self.leave(host);
        self.play(names, &code);
        self.wait(1);
    }
}
