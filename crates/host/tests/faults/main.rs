//! Whole programs play each other through a bad network. No move or line of chat may be lost or
//! doubled, and both libraries and the server must end with the same game, once.

mod proxy;

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;
use serde_json::json;
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message};
use wuzi_app::{Event, OnlineEvent, PlayEvent, Room, RoomEvent, Route, Session};
use wuzi_host::{Home, Launch};
use wuzi_library::Filter;
use wuzi_online::{Conditions, Invitation, ServerMessage, State};
use wuzi_record::Record;
use wuzi_rules::{Action, Color, Ending, Move, Outcome, Seat, Size};
use wuzi_server::{Config, Limits, Server};

const MOVES: usize = 12;
/// Only so that a test which has failed ends.
const PATIENCE: Duration = Duration::from_secs(300);

struct Player {
    session: Session,
    folder: TempDir,
}

impl Player {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { session: Launch::new(Home::at(folder.path())).start(), folder }
    }

    fn room(&self) -> Option<&Room> {
        self.session.app().room()
    }

    fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        loop {
            while self.session.poll() {}
            if is_so(self) {
                return;
            }
            assert!(began.elapsed() < PATIENCE, "stuck: {:?}", self.session.view().alert);
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    fn wait_for_room(&mut self, is_so: impl Fn(&Room) -> bool) {
        self.wait_until(|player| player.room().is_some_and(&is_so));
    }

    /// A first connection that fails is an error, after which a person tries again.
    fn enter(&mut self, event: OnlineEvent) {
        loop {
            self.session.send(event.clone());
            self.wait_until(|player| player.room().is_none_or(|room| room.state().is_some()));
            if self.room().is_some() {
                return;
            }
        }
    }

    fn restart(&mut self) {
        self.wait_for_room(Room::is_settled);
        self.session.send(Event::QuitAnyway);
        self.session = Launch::new(Home::at(self.folder.path())).start();
        self.enter(OnlineEvent::Rejoin);
    }

    /// Latest first.
    fn library(&self) -> Vec<Record> {
        let mut library = Home::at(self.folder.path()).library();
        let listing = library.list(&Filter::default(), 0..usize::MAX).unwrap();
        listing.entries.iter().map(|entry| library.game(entry.id).unwrap().record).collect()
    }
}

/// Asked of the server itself, past the proxy.
fn archived(server: SocketAddr, link: &str) -> State {
    let (mut socket, _) = tungstenite::connect(format!("ws://{server}/")).unwrap();
    let hello =
        json!({"type": "hello", "version": 1, "token": wuzi_server::secret(), "code": link});
    socket.send(Message::text(hello.to_string())).unwrap();
    match serde_json::from_slice(&socket.read().unwrap().into_data()).unwrap() {
        ServerMessage::State(state) => *state,
        other => panic!("{other:?}"),
    }
}

/// Returns the moves that were made, and the game's lasting code.
fn play(players: &mut [Player; 2], proxy: SocketAddr, rng: &mut Rng) -> (Vec<Action>, String) {
    let server = Invitation { address: format!("ws://{proxy}/"), code: None };
    let conditions =
        Box::new(Conditions { clocks: "60".parse().unwrap(), ..Conditions::default() });
    players[0].enter(OnlineEvent::Connect(server, "Ada".to_owned(), conditions));
    let [invitation, _] = players[0].room().unwrap().invitations().unwrap();
    players[1].enter(OnlineEvent::Join(invitation));

    // No two are neighbours, so nobody makes a row.
    let apart = Size::default().points().filter(|at| at.column() % 2 == 0 && at.row() % 2 == 0);
    let mut points = Vec::from_iter(apart);
    rng.shuffle(&mut points);
    let mut said = Vec::new();
    for (turn, &point) in points[..MOVES].iter().enumerate() {
        let player = &mut players[turn % 2];
        if rng.u32(..25) == 0 {
            player.restart();
        }
        player.wait_for_room(Room::may_act);
        player.session.send(PlayEvent::Move(Move::Place(point)));
        if rng.u32(..4) == 0 {
            player.session.send(RoomEvent::TypeChat(turn.to_string()));
            player.session.send(RoomEvent::SendChat);
            said.push((turn % 2, turn.to_string()));
        }
    }
    players[1].wait_for_room(Room::is_settled);
    players[0].wait_for_room(Room::may_act);
    players[0].session.send(PlayEvent::Resign);
    players[0].session.send(PlayEvent::ResignFor(Seat::ALL[0]));
    said.sort();
    let mut link = None;
    for player in players {
        player.wait_for_room(Room::is_over);
        let state = player.room().unwrap().state().unwrap().clone();
        let mut heard = state.chat;
        heard.sort();
        assert_eq!(heard, said);
        link = state.link;
        player.session.send(Route::Home);
    }
    (points[..MOVES].iter().map(|&point| Action::Move(Move::Place(point))).collect(), link.unwrap())
}

fn play_through_faults(pairs: u64, games_each: usize) -> Arc<proxy::Faults> {
    rlimit::increase_nofile_limit(64 * pairs + 256).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let config = Config {
        limits: Limits { rooms: 9_999, rooms_per_address: 9_999 },
        most_connections_per_address: 9_999,
        ..Config::new(folder.path().join("server.sqlite3"))
    };
    let server = Server::start(TcpListener::bind("127.0.0.1:0").unwrap(), config).unwrap();
    let faults = Arc::new(proxy::Faults::default());
    let (address, proxy) = (server.address(), proxy::start(server.address(), faults.clone()));
    let result = Some(Outcome::win(Color::White, Ending::Resignation));
    let series = |seed| {
        let mut rng = Rng::with_seed(seed);
        let mut players = [Player::new(), Player::new()];
        for played in 1..=games_each {
            let (moves, link) = play(&mut players, proxy, &mut rng);
            let sheet = archived(address, &link).sheet;
            assert_eq!(Vec::from_iter(sheet.log.iter().map(|entry| entry.0)), moves);
            assert_eq!(sheet.outcome(), result);
            for library in players.each_ref().map(Player::library) {
                let game = &library[0];
                let entry =
                    |node| Some(wuzi_online::Entry(game.action(node)?, game.notes(node).millis?));
                assert_eq!(Vec::from_iter(game.nodes().filter_map(entry)), sheet.log);
                assert_eq!((library.len(), game.header.result), (played, result));
            }
        }
    };
    std::thread::scope(|scope| {
        for seed in 0..pairs {
            scope.spawn(move || series(seed));
        }
    });
    faults
}

#[test]
fn a_few_games_come_whole_through_a_bad_network() {
    play_through_faults(8, 1);
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_games_come_whole_through_a_bad_network() {
    let faults = play_through_faults(125, 8);
    println!("{faults:?}");
    for count in [&faults.delays, &faults.drops, &faults.stalls, &faults.cuts] {
        assert!(count.load(std::sync::atomic::Ordering::Relaxed) > 100, "{faults:?}");
    }
}
