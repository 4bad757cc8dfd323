use std::fs;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use wuzi_server::{Config, Server, Site};

#[test]
fn only_the_listed_files_are_served_under_any_prefix() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("files.txt", "index.html\r\npage.js\r\n"),
        ("index.html", "the page"),
        ("notes.txt", "private"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    assert!(Site::load(folder.path()).err().unwrap().to_string().contains("page.js"));
    fs::write(folder.path().join("page.js"), "the script").unwrap();
    let site = Site::load(folder.path()).unwrap();
    let config = Config { site, ..Config::new(folder.path().join("rooms.sqlite3")) };
    let server = Server::start(TcpListener::bind("127.0.0.1:0").unwrap(), config).unwrap();
    for (path, expected) in [
        ("/", "the page"),
        ("/games/wuzi/?from=chat", "the page"),
        ("/games/wuzi/page.js", "text/javascript"),
        ("/notes.txt", "404"),
        ("/../rooms.sqlite3", "404"),
    ] {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        let mut answer = String::new();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.contains(expected), "{path}: {answer}");
    }
}
