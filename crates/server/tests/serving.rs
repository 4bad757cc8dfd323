//! The server from the outside, on loopback, spoken to in the JSON that the manual gives.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};
use wuzi_server::{Config, Removal, Server, admin, secret};

fn file(folder: &TempDir) -> PathBuf {
    folder.path().join("rooms.sqlite3")
}

fn start(folder: &TempDir, change: impl FnOnce(&mut Config)) -> std::io::Result<Server> {
    let report = Box::new(|trouble| panic!("{trouble}"));
    let mut config = Config { report, ..Config::new(file(folder)) };
    change(&mut config);
    Server::start(TcpListener::bind("127.0.0.1:0")?, config)
}

fn get(server: &Server, path: &str) -> String {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    std::io::read_to_string(stream).unwrap()
}

struct Client(WebSocket<TcpStream>);

impl Client {
    fn connect(server: &Server) -> Self {
        Self::connect_for(server, None)
    }

    fn connect_for(server: &Server, forwarded: Option<&str>) -> Self {
        let mut request = format!("ws://{}/", server.address()).into_client_request().unwrap();
        if let Some(forwarded) = forwarded {
            request.headers_mut().insert("x-forwarded-for", forwarded.parse().unwrap());
        }
        Self(tungstenite::client(request, TcpStream::connect(server.address()).unwrap()).unwrap().0)
    }

    /// Returns the first answer too.
    fn visit(mut self, name: &str) -> (Self, Value) {
        self.send(
            json!({"type": "visit", "version": 1, "name": name, "secret": format!("{name:s>32}")}),
        );
        let answer = self.until(|_| true);
        (self, answer)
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
    let server = start(&folder, |it| it.limits.rooms = 1).unwrap();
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
    let server = start(&folder, |it| it.most_connections = 1).unwrap();
    let _first = Client::hello(&server, &secret(), &Value::Null);
    assert_eq!(Client::connect(&server).refusal(), "full");
}

#[test]
fn a_hosts_server_makes_rooms_for_nobody_else() {
    let folder = tempfile::tempdir().unwrap();
    let owner = secret();
    let server = start(&folder, |it| it.owner = Some(owner.clone())).unwrap();
    assert_eq!(Client::hello(&server, &secret(), &Value::Null).1["reason"], "no_such_room");
    assert_eq!(Client::hello(&server, &owner, &Value::Null).1["you"]["player"], 0);
}

#[test]
fn silent_clients_hold_nobody_up_and_a_resent_move_is_played_once() {
    let folder = tempfile::tempdir().unwrap();
    let token = secret();
    let server = start(&folder, |_| {}).unwrap();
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
    let server = start(&folder, |_| {}).unwrap();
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
    let database = rusqlite::Connection::open(file(&folder)).unwrap();
    let released = "PRAGMA journal_mode = WAL; PRAGMA user_version = 1;
        CREATE TABLE rooms (code TEXT PRIMARY KEY, json TEXT NOT NULL)";
    database.execute_batch(released).unwrap();
    database
        .execute("INSERT INTO rooms VALUES ('invite', ?)", [include_str!("room-1.json")])
        .unwrap();
    drop(database);
    let (_client, state) =
        Client::hello(&start(&folder, |_| {}).unwrap(), &"b".repeat(32), &json!("invite"));
    assert_eq!(
        (&state["you"]["player"], &state["sheet"]["log"][3][0], &state["names"][0]),
        (&json!(1), &json!("swap"), &json!("Ada"))
    );
}

#[test]
fn a_message_of_an_unknown_type_is_ignored_and_an_unknown_order_refused() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(&folder, |_| {}).unwrap();
    let mut client = Client::connect(&server);
    client.send(json!({"type": "weather", "sky": ["blue"]}));
    client.send(json!({"type": "hello", "version": 1, "token": secret()}));
    client.send(json!({"type": "weather"}));
    client.send(json!({"type": "order", "id": 1, "do": "dance"}));
    assert_eq!(client.until(|it| it["type"] == "refused")["id"], 1);
    client.send(json!({"type": "order", "id": 2, "do": "chat", "text": "still here"}));
    client.until(|state| state["chat"][0][1] == "still here");
}

#[test]
fn only_a_trusted_proxy_is_believed_about_an_address() {
    for (proxies, second) in [(vec![], "refused"), (vec![[127, 0, 0, 1].into()], "lobby")] {
        let folder = tempfile::tempdir().unwrap();
        let server = start(&folder, |config| {
            config.most_connections_per_address = 1;
            config.trusted_proxies = proxies;
        });
        let visit = |from| Client::connect_for(server.as_ref().unwrap(), Some(from)).visit("Ada");
        let _first = visit("192.0.2.1");
        assert_eq!(visit("192.0.2.2").1["type"], second);
        // What the client itself put before the proxy's entry counts for nothing.
        assert_eq!(visit("192.0.2.9, 192.0.2.1").1["cause"], "address-connections");
    }
}

#[test]
fn a_finished_game_has_a_link_that_outlasts_its_room_and_is_in_a_backup() {
    let [folder, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let server = start(&folder, |it| it.limits.rooms = 1).unwrap();
    let (mut first, state) = Client::hello(&server, &secret(), &Value::Null);
    let second = Client::hello(&server, &secret(), &state["you"]["code"]);
    first.send(json!({"type": "order", "id": 1, "do": "act", "action": "h8", "revision": 0}));
    first.send(json!({"type": "order", "id": 2, "do": "resign"}));
    let link = first.until(|state| state["sheet"]["result"][0] == "white")["link"].take();
    admin::back_up(&file(&folder), &file(&other)).unwrap();
    assert!(admin::back_up(&file(&folder), &file(&folder)).is_err());
    drop((first, second, server));

    let restored = start(&other, |it| it.limits.rooms = 1).unwrap();
    let _in_its_place = Client::hello(&restored, &secret(), &Value::Null);
    assert_eq!(
        Client::hello(&restored, &secret(), &state["you"]["code"]).1["cause"],
        "no-such-room"
    );
    let (_, game) = Client::hello(&restored, &secret(), &link);
    assert_eq!((&game["sheet"]["log"][0][0], &game["names"][0]), (&json!("h8"), &json!("Ada")));
}

#[test]
fn an_operator_removes_a_name_or_a_player_whether_the_server_runs_or_not() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(&folder, |_| {}).unwrap();
    assert!(start(&folder, |_| {}).err().unwrap().to_string().contains("another server"));
    let (mut client, lobby) = Client::connect(&server).visit("Rude");
    admin::remove(&file(&folder), &Removal::Name("rude".to_owned())).unwrap();
    client.until(|lobby| lobby["you"]["name"] == "");
    drop(server);
    client.until(|message| message["type"] == "stopping");

    let id = admin::players(&file(&folder)).unwrap()[0].id;
    assert_eq!(lobby["you"]["id"], id);
    admin::remove(&file(&folder), &Removal::Player(id)).unwrap();
    let server = start(&folder, |_| {}).unwrap();
    assert_eq!(Client::connect(&server).visit("Rude").1["cause"], "removed");
}

#[test]
fn health_and_metrics_say_how_the_server_is() {
    let folder = tempfile::tempdir().unwrap();
    let server = start(&folder, |it| it.report = Box::new(drop)).unwrap();
    let _room = Client::hello(&server, &secret(), &Value::Null);
    assert_eq!(Client::hello(&server, &secret(), &json!("guess")).1["reason"], "no_such_room");
    let metrics = get(&server, "/wuzi/metrics");
    for line in ["wuzi_rooms 1", r#"wuzi_refusals_total{cause="no-such-room"} 1"#] {
        assert!(metrics.lines().any(|own| own == line), "{metrics}");
    }
    assert!(get(&server, "/health").contains("200 OK"));

    let database = rusqlite::Connection::open(file(&folder)).unwrap();
    database.execute_batch("ALTER TABLE rooms RENAME TO elsewhere").unwrap();
    let (_client, state) = Client::hello(&server, &secret(), &Value::Null);
    assert!(state["type"] == "state" && get(&server, "/health").contains("503"));
    database.execute_batch("ALTER TABLE elsewhere RENAME TO rooms").unwrap();
    drop(server);
    assert_eq!(database.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0)), Ok(2));
}
