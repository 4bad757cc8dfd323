//! The server from the outside, on loopback, spoken to in the JSON that the manual gives.

use std::net::{TcpListener, TcpStream};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};
use wuzi_server::{Config, Server, secret};

fn start(
    folder: &TempDir,
    most_rooms: usize,
    most_connections: usize,
    owner: Option<String>,
) -> std::io::Result<Server> {
    let config = Config {
        file: folder.path().join("rooms.sqlite3"),
        site: Default::default(),
        most_rooms,
        most_connections,
        owner,
        report: Box::new(|trouble| panic!("{trouble}")),
    };
    Server::start(TcpListener::bind("127.0.0.1:0")?, config)
}

struct Client(WebSocket<TcpStream>);

impl Client {
    fn connect(server: &Server) -> Self {
        Self(
            tungstenite::client(
                format!("ws://{}/", server.address()),
                TcpStream::connect(server.address()).unwrap(),
            )
            .unwrap()
            .0,
        )
    }

    fn hello(server: &Server, token: &str, code: &Value) -> (Self, Value) {
        let mut client = Self::connect(server);
        client.send(
            json!({"type": "hello", "version": 1, "name": "Ada", "token": token, "code": code}),
        );
        let answer = client.until(|_| true);
        (client, answer)
    }

    fn send(&mut self, message: impl ToString) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let texts = std::iter::repeat_with(|| self.0.read().unwrap()).filter(Message::is_text);
        texts.map(|text| serde_json::from_slice(&text.into_data()).unwrap()).find(wanted).unwrap()
    }

    fn refusal(&mut self) -> Value {
        self.until(|message| message["type"] == "refused")["reason"].take()
    }
}

#[test]
fn each_limit_gives_its_own_refusal() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(&folder, 1, 100, None).unwrap();
    let (mut first, _) = Client::hello(&server, &secret(), &Value::Null);
    assert_eq!(Client::hello(&server, &secret(), &Value::Null).1["reason"], "full");
    assert_eq!(Client::hello(&server, &secret(), &json!("guess")).1["reason"], "no_such_room");
    assert_eq!(Client::hello(&server, "short", &Value::Null).1["reason"], "bad_message");
    for (message, reason) in [
        ("{", "bad_message"),
        (r#"{"type":"hello","version":2}"#, "version"),
        (&"x".repeat(5_000), "too_large"),
    ] {
        let mut client = Client::connect(&server);
        client.send(message);
        assert_eq!(client.refusal(), reason);
    }
    (0..2_000).for_each(|_| _ = first.0.write(Message::Pong(Default::default())));
    first.0.flush().unwrap();
    assert_eq!(first.refusal(), "too_fast");

    let folder = tempfile::tempdir().unwrap();
    let server = start(&folder, 9, 1, None).unwrap();
    let _first = Client::hello(&server, &secret(), &Value::Null);
    assert_eq!(Client::connect(&server).refusal(), "full");
}

#[test]
fn a_hosts_server_makes_rooms_for_nobody_else() {
    let folder = tempfile::tempdir().unwrap();
    let owner = secret();
    let server = start(&folder, 9, 9, Some(owner.clone())).unwrap();
    assert_eq!(Client::hello(&server, &secret(), &Value::Null).1["reason"], "no_such_room");
    assert_eq!(Client::hello(&server, &owner, &Value::Null).1["you"]["player"], 0);
}

#[test]
fn silent_clients_hold_nobody_up_and_a_resent_move_is_played_once() {
    let folder = tempfile::tempdir().unwrap();
    let token = secret();
    let server = start(&folder, 9, 9, None).unwrap();
    let _silent = (TcpStream::connect(server.address()).unwrap(), Client::connect(&server));
    let (mut first, state) = Client::hello(&server, &token, &Value::Null);
    let _second = Client::hello(&server, &secret(), &state["you"]["code"]);
    let (mut spectator, _) = Client::hello(&server, &secret(), &state["you"]["watch_code"]);
    let order = json!({"type": "order", "id": 1, "do": "act", "action": "h8", "revision": 0});
    spectator.send(&order);
    assert_eq!(spectator.refusal(), "not_a_player");
    first.send(&order);
    spectator.until(|state| state["sheet"]["log"][0][0] == "h8");

    drop(server);
    let server = start(&folder, 9, 9, None).unwrap();
    let (mut first, _) = Client::hello(&server, &token, &state["you"]["code"]);
    first.send(&order);
    let state = first.until(|_| true);
    assert_eq!(
        (&state["type"], &state["revision"], &state["you"]["ack"]),
        (&json!("state"), &json!(1), &json!(1))
    );
}

#[test]
fn rooms_stored_by_every_released_version_are_restored() {
    let folder = tempfile::tempdir().unwrap();
    drop(start(&folder, 9, 9, None).unwrap());
    let database = rusqlite::Connection::open(folder.path().join("rooms.sqlite3")).unwrap();
    database
        .execute("INSERT INTO rooms VALUES ('invite', ?)", [include_str!("room-1.json")])
        .unwrap();
    drop(database);
    let (_client, state) =
        Client::hello(&start(&folder, 9, 9, None).unwrap(), &"b".repeat(32), &json!("invite"));
    assert_eq!(
        (&state["you"]["player"], &state["sheet"]["log"][3][0], &state["names"][0]),
        (&json!(1), &json!("swap"), &json!("Ada"))
    );
}
