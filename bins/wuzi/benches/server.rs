//! The real server, on loopback, with every game at a move a second. It is killed in mid-play, and
//! the games then go on from what it has kept. `cargo bench --bench server -- 8000` plays more games.

use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};
use wuzi_online::{ClientMessage, Conditions, Hello, Order, ServerMessage, State, VERSION};
use wuzi_rules::{Action, Move, Size};

const GAMES: u32 = 5_000;
const SECONDS_BEFORE_KILL: u64 = 60;
const MOVES_AFTER_RESTART: u64 = 5;
const SECOND: Duration = Duration::from_secs(1);

struct Server {
    child: Child,
    address: String,
}

impl Server {
    /// The limits for an address are the usual ones: the bench is a proxy for many.
    fn start(home: &Path, games: u32) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_wuzi"))
            .args(["serve", "--listen=127.0.0.1:0", "--trusted-proxy=127.0.0.1"])
            .args([format!("--max-rooms={games}"), format!("--max-connections={}", 2 * games)])
            .env("WUZI_HOME", home)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        let address = lines.next().unwrap().unwrap().rsplit(' ').next().unwrap().to_owned();
        Self { child, address }
    }

    /// Returns its peak memory.
    fn kill(mut self) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()));
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
        let status = status.unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak.unwrap_or("unknown").trim().to_owned()
    }
}

struct Client(WebSocketStream<MaybeTlsStream<TcpStream>>);

/// All that is read of a state in mid-play, since the bench shares the machine with the server.
#[derive(Deserialize)]
struct Revision {
    revision: u64,
}

impl Client {
    async fn enter(address: &str, number: u32, hello: &Hello) -> (Self, State) {
        let mut request = address.into_client_request().unwrap();
        let from = Ipv4Addr::from_bits((10 << 24) + number).to_string();
        request.headers_mut().insert("x-forwarded-for", from.parse().unwrap());
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let connecting = tokio_tungstenite::connect_async_with_config(request, Some(config), true);
        let mut client = Self(connecting.await.unwrap().0);
        client.send(ClientMessage::Hello(Box::new(hello.clone()))).await.unwrap();
        match serde_json::from_slice(&client.0.next().await.unwrap().unwrap().into_data()).unwrap()
        {
            ServerMessage::State(state) => (client, *state),
            other => panic!("{other:?}"),
        }
    }

    async fn send(&mut self, message: ClientMessage) -> Option<()> {
        self.0.send(Message::text(serde_json::to_string(&message).unwrap())).await.ok()
    }

    /// `None` if the server has gone.
    async fn reach(&mut self, revision: u64) -> Option<()> {
        loop {
            if let Message::Text(text) = self.0.next().await?.ok()?
                && serde_json::from_str::<Revision>(&text).expect(&text).revision == revision
            {
                return Some(());
            }
        }
    }
}

/// A pattern without a row of five.
fn moves() -> Vec<Action> {
    let of = |color| {
        Size::default().points().filter(move |at| (at.column() / 2 + at.row()) % 2 == color)
    };
    of(0).zip(of(1)).flat_map(<[_; 2]>::from).map(|at| Action::Move(Move::Place(at))).collect()
}

/// Rated, with a clock, between two identities.
struct Game {
    hellos: [Hello; 2],
    /// How many moves the opponent has seen.
    relayed: u64,
    /// How long after it was due each did.
    delays: Vec<Duration>,
}

impl Game {
    fn new() -> Self {
        let hello = |name: &str| Hello {
            version: VERSION,
            name: name.to_owned(),
            token: wuzi_server::secret(),
            secret: Some(wuzi_server::secret()),
            conditions: Conditions { clocks: "10+5".parse().unwrap(), ..Conditions::default() },
            rated: true,
            listed: true,
            ..Hello::default()
        };
        Self { hellos: ["Ada", "小明"].map(hello), relayed: 0, delays: Vec::new() }
    }

    /// With the moves that the server has.
    async fn enter(&mut self, address: &str, number: u32) -> ([Client; 2], Vec<Action>) {
        let (first, state) = Client::enter(address, 2 * number, &self.hellos[0]).await;
        for hello in &mut self.hellos {
            hello.code = state.you.as_ref().map(|you| you.code.clone());
        }
        let (second, _) = Client::enter(address, 2 * number + 1, &self.hellos[1]).await;
        ([first, second], state.sheet.log.iter().map(|entry| entry.0).collect())
    }

    async fn play(&mut self, mut clients: [Client; 2], mut due: Instant, count: u64) -> Option<()> {
        let moves = moves();
        for revision in self.relayed..self.relayed + count {
            let mover = revision as usize % 2;
            let command = wuzi_online::Command::Act { action: moves[revision as usize], revision };
            sleep_until(due).await;
            clients[mover].send(ClientMessage::Order(Order { id: revision + 1, command })).await?;
            clients[1 - mover].reach(revision + 1).await?;
            self.delays.push(due.elapsed());
            self.relayed += 1;
            due += SECOND;
        }
        Some(())
    }
}

/// Each game begins as soon as its players are in, at its own moment of the second.
async fn start_all(
    games: Vec<Game>,
    address: &str,
    moves_each: u64,
) -> Vec<tokio::task::JoinHandle<Game>> {
    let (count, origin, pattern) = (games.len() as u32, Instant::now(), moves());
    let mut playing = Vec::new();
    for (mut game, number) in games.into_iter().zip(0..) {
        let (clients, kept) = game.enter(address, number).await;
        assert!(kept.len() as u64 >= game.relayed && pattern.starts_with(&kept), "a move is lost");
        game.relayed = kept.len() as u64;
        let due =
            origin + SECOND * (origin.elapsed().as_secs() as u32 + 1) + SECOND * number / count;
        playing.push(tokio::spawn(async move {
            game.play(clients, due, moves_each).await;
            game
        }));
    }
    playing
}

/// Returns the games, and how many moves they have relayed.
async fn report(what: &str, playing: Vec<tokio::task::JoinHandle<Game>>) -> (Vec<Game>, usize) {
    let mut games = Vec::new();
    for game in playing {
        games.push(game.await.unwrap());
    }
    let mut delays = Vec::from_iter(games.iter_mut().flat_map(|game| game.delays.drain(..)));
    delays.sort();
    let [median, late, slowest] =
        [50, 99, 100].map(|percent| delays[(delays.len() - 1) * percent / 100]);
    let count = delays.len();
    println!(
        "{what}: {count} moves, median {median:.1?}, 99% within {late:.1?}, slowest {slowest:.1?}"
    );
    (games, count)
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let count = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(GAMES);
    rlimit::increase_nofile_limit(3 * u64::from(count)).unwrap();
    let home = tempfile::tempdir().unwrap();
    let server = Server::start(home.path(), count);
    let games = Vec::from_iter((0..count).map(|_| Game::new()));
    let playing = start_all(games, &server.address, moves().len() as u64).await;
    tokio::time::sleep(Duration::from_secs(SECONDS_BEFORE_KILL)).await;
    // On another thread, so that moves are on their way at that moment.
    let peak = tokio::task::spawn_blocking(|| server.kill()).await.unwrap();
    let (games, _) = report(&format!("{count} games until the kill"), playing).await;
    println!("the server's peak memory: {peak}");

    let killed = Instant::now();
    let server = Server::start(home.path(), count);
    println!("it serves again after {:.1?}", killed.elapsed());
    let playing = start_all(games, &server.address, MOVES_AFTER_RESTART).await;
    println!("every game has all its moves, and its players, after {:.1?}", killed.elapsed());
    let (_, relayed) = report("after the restart", playing).await;
    println!("the server's peak memory: {}", server.kill());
    assert_eq!(relayed as u64, MOVES_AFTER_RESTART * u64::from(count));
}
