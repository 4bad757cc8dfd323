//! The real server, on loopback, with 1,000 games at a move a second each.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};
use wuzi_online::{ClientMessage, Hello, Order, ServerMessage, State, VERSION};
use wuzi_rules::{Action, Move, Size};

const GAMES: u32 = 1_000;
const MOVES: u64 = 60;

struct Client(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Client {
    async fn enter(address: &str, code: Option<String>) -> (Self, State) {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let mut client = Self(
            tokio_tungstenite::connect_async_with_config(address, Some(config), true)
                .await
                .unwrap()
                .0,
        );
        client
            .send(ClientMessage::Hello(Box::new(Hello {
                version: VERSION,
                token: wuzi_server::secret(),
                code,
                ..Hello::default()
            })))
            .await;
        let state = client.state_at(0).await;
        (client, state)
    }

    async fn send(&mut self, message: ClientMessage) {
        self.0.send(Message::text(serde_json::to_string(&message).unwrap())).await.unwrap();
    }

    async fn state_at(&mut self, revision: u64) -> State {
        loop {
            match serde_json::from_slice(&self.0.next().await.unwrap().unwrap().into_data()) {
                Ok(ServerMessage::State(state)) if state.revision == revision => return *state,
                Ok(ServerMessage::Refused { detail, .. }) => panic!("refused: {detail}"),
                _ => {}
            }
        }
    }
}

/// How long after it was due each move reached the opponent.
async fn play(mut clients: [Client; 2], start: Instant) -> Vec<Duration> {
    let of = |color| {
        Size::default().points().filter(move |at| (at.column() / 2 + at.row()) % 2 == color)
    };
    let mut delays = Vec::new();
    for (revision, point) in (0..MOVES).zip(of(0).zip(of(1)).flat_map(<[_; 2]>::from)) {
        let (mover, due, action) = (
            revision as usize % 2,
            start + Duration::from_secs(revision),
            Action::Move(Move::Place(point)),
        );
        sleep_until(due).await;
        clients[mover]
            .send(ClientMessage::Order(Order {
                id: revision + 1,
                command: wuzi_online::Command::Act { action, revision },
            }))
            .await;
        assert_eq!(
            clients[1 - mover].state_at(revision + 1).await.sheet.log[revision as usize].0,
            action
        );
        delays.push(due.elapsed());
    }
    delays
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(4 * u64::from(GAMES)).unwrap();
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_wuzi"));
    let mut server = command
        .args(["serve", "--listen", "127.0.0.1:0"])
        .env("WUZI_HOME", home.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let greeting = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (address, mut pairs) = (greeting.rsplit(' ').next().unwrap(), Vec::new());
    for _ in 0..GAMES {
        let (first, state) = Client::enter(address, None).await;
        pairs.push([first, Client::enter(address, state.you.map(|you| you.code)).await.0]);
    }
    let start = Instant::now() + Duration::from_secs(1);
    let games: Vec<_> = pairs
        .into_iter()
        .zip(0..)
        .map(|(pair, number)| {
            tokio::spawn(play(pair, start + Duration::from_secs(1) * number / GAMES))
        })
        .collect();
    let mut delays = Vec::new();
    for game in games {
        delays.extend(game.await.unwrap());
    }
    delays.sort();
    let [median, late, slowest] =
        [50, 99, 100].map(|percent| delays[(delays.len() - 1) * percent / 100]);
    println!(
        "{} of {} moves relayed: median {median:.1?}, 99% within {late:.1?}, slowest {slowest:.1?}",
        delays.len(),
        u64::from(GAMES) * MOVES
    );
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
    status
        .lines()
        .filter_map(|line| line.strip_prefix("VmHWM:"))
        .for_each(|peak| println!("the server's peak memory: {}", peak.trim()));
    server.kill().and_then(|()| server.wait()).unwrap();
}
