//! Real clients and a real server, on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::User;

struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    fn start(user: &User, args: &[&str]) -> Self {
        Self::of(user.command(args))
    }

    fn of(mut command: Command) -> Self {
        let (mut child, (sender, lines)) = (command.spawn().unwrap(), channel());
        let output = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// Lines separated by commas.
    fn send(&mut self, lines: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{}", lines.replace(',', "\n")).unwrap();
    }

    /// What follows the text in the next line that has it.
    fn expect(&self, text: &str) -> String {
        let mut seen = String::new();
        while let Ok(line) = self.lines.recv_timeout(Duration::from_secs(60)) {
            match line.split_once(text) {
                Some((_, rest)) => return rest.to_owned(),
                None => seen = seen + &line + "\n",
            }
        }
        panic!("no {text} in\n{seen}");
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// Stands between the clients and the server, whose port changes when it is restarted.
#[derive(Clone, Default)]
struct Proxy(Arc<Mutex<(String, Vec<TcpStream>)>>);

impl Proxy {
    fn listen(&self) -> String {
        let (listener, proxy) = (TcpListener::bind("127.0.0.1:0").unwrap(), self.clone());
        let address = listener.local_addr().unwrap().to_string();
        std::thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let (target, streams) = &mut *proxy.0.lock().unwrap();
                let Ok(server) = TcpStream::connect(&*target) else { continue };
                for (from, to) in [(&client, &server), (&server, &client)] {
                    let [mut from, mut to] = [from, to].map(|stream| stream.try_clone().unwrap());
                    std::thread::spawn(move || {
                        (std::io::copy(&mut from, &mut to), to.shutdown(Shutdown::Both))
                    });
                }
                streams.push(client);
            }
        });
        address
    }

    fn serve(&self, admin: &User) -> Process {
        let server = Process::start(admin, &["serve", "--listen", "127.0.0.1:0"]);
        self.0.lock().unwrap().0 = server.expect("ws://").replace('/', "");
        server
    }

    fn cut(&self) {
        self.0.lock().unwrap().1.drain(..).for_each(|stream| _ = stream.shutdown(Shutdown::Both));
    }
}

#[test]
fn two_players_finish_two_games_through_a_cut_a_server_kill_and_a_restart_of_their_own() {
    let ([admin, ada_user, bo_user, fan_user], proxy) =
        ([(); 4].map(|()| User::new()), Proxy::default());
    let (server, address) = (proxy.serve(&admin), proxy.listen());
    let mut ada = Process::start(
        &ada_user,
        &["join", &address, "--name=Ada", "--opening=swap2", "--clock=10+5", "--rule=standard"],
    );
    let (invitation, watch_link) = (ada.expect("Invitation: "), ada.expect("For spectators: "));
    let mut bo = Process::start(&bo_user, &["join", &invitation, "--name=小\u{1b}[31m明"]);
    let fan = Process::start(&fan_user, &["join", &watch_link]);

    ada.send("a1,o1,a2");
    bo.send("say good luck,2");
    ada.expect("小 [31m明: good luck");
    ada.send("o2");
    bo.send("h8");
    ada.expect("Move 5: h8");
    ada.send("o3");
    bo.expect("Move 6: o3");
    bo.send("undo");
    ada.expect("asks to take a move back");
    ada.send("y");
    bo.expect("Move 4: o2");

    proxy.cut();
    bo.send("a3");
    ada.expect("Move 5: a3");
    drop(server);
    ada.send("o3");
    let _server = proxy.serve(&admin);
    bo.expect("Move 6: o3");
    drop(bo);
    let mut bo = Process::start(&bo_user, &["join", &invitation]);
    bo.send("a4,a5,rematch");
    ada.send("o4");
    bo.expect("You win!");
    fan.expect("明 wins");

    ada.expect("would like a rematch");
    ada.send("y,1,i9");
    bo.send("h8,h9,j10,resign,y");
    ada.expect("Black resigned");
    bo.expect("Black resigned");
    for user in [ada_user, bo_user] {
        let games = user.run(&["library", "list", "--json"]).json();
        let [second, first] = &games[..] else { panic!("{games:?}") };
        assert_eq!(
            first["moves"],
            serde_json::json!(["a1", "o1", "a2", "o2", "a3", "o3", "a4", "o4", "a5"])
        );
        assert_eq!(
            [&first["white"], &first["winner"], &second["white"], &second["winner"]],
            ["Ada", "black", "Ada", "white"]
        );
    }
    assert!(fan_user.run(&["library", "list", "--json"]).json().is_empty());
}

#[test]
fn a_wrong_invitation_is_an_error_that_names_the_cause() {
    let (admin, proxy) = (User::new(), Proxy::default());
    let (_server, address) = (proxy.serve(&admin), proxy.listen());
    for (url, cause) in [
        (format!("ws://{address}/#abc"), "no such game"),
        ("two words".to_owned(), "not an invitation"),
    ] {
        let run = User::new().run(&["join", &url]);
        assert!(
            run.status == 1 && run.err.contains(cause) && run.err.lines().count() == 1,
            "{}",
            run.err
        );
    }
}

#[test]
fn an_operator_lists_players_removes_them_and_restores_a_backup() {
    let ([admin, ada_user, other], proxy) = ([(); 3].map(|()| User::new()), Proxy::default());
    assert!(admin.run(&["admin", "players"]).err.contains("no server has run here"));
    let (_server, address) = (proxy.serve(&admin), proxy.listen());
    let ada = Process::start(&ada_user, &["join", &address, "--name=Ada"]);
    ada.expect("Invitation: ");
    assert_eq!(admin.run(&["admin", "players", "ad"]).out, "1\t1500\t0\tAda\n");
    let copy = other.home.path().join("server.sqlite3");
    assert_eq!(admin.run(&["admin", "backup", copy.to_str().unwrap()]).status, 0);

    assert!(admin.run(&["admin", "remove-name", "ADA"]).out.ends_with("had it: 1\n"));
    assert_eq!(admin.run(&["admin", "players"]).out, "1\t1500\t0\t\n");
    assert!(admin.run(&["admin", "remove-player", "2"]).err.contains("there is no player 2"));
    assert!(admin.run(&["admin", "remove-player", "1"]).out.starts_with("Removed player 1"));
    assert!(ada_user.run(&["join", &address]).err.contains("has removed you"));
    assert_eq!(other.run(&["admin", "players"]).out, "1\t1500\t0\tAda\n");
}

#[cfg(unix)]
#[test]
fn a_server_that_is_told_to_stop_says_so_and_has_logged_no_secret() {
    let [admin, ada_user, bo_user] = [(); 3].map(|()| User::new());
    let log = admin.home.path().join("log");
    let mut command = admin.command(&["serve", "--listen=127.0.0.1:0"]);
    command.env("WUZI_LOG", "trace").stderr(std::fs::File::create(&log).unwrap());
    let mut server = Process::of(command);
    let mut ada = Process::start(&ada_user, &["join", &server.expect("Serving at ")]);
    let bo = Process::start(&bo_user, &["join", &ada.expect("Invitation: ")]);
    ada.send("say between ourselves,h8");
    bo.expect("between ourselves");

    Command::new("kill").arg(server.child.id().to_string()).status().unwrap();
    bo.expect("The server has been stopped");
    assert!(server.child.wait().unwrap().success());
    let log = std::fs::read_to_string(log).unwrap();
    assert!(log.contains("stopped") && !log.contains("between ourselves"), "{log}");
    // Every code, token and secret is 32 of these.
    assert!(log.split(|c: char| !c.is_ascii_hexdigit()).all(|run| run.len() < 32), "{log}");
}
