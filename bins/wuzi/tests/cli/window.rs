//! The real window on a virtual screen.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::User;

pub struct Killed(pub Child);

impl Drop for Killed {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Screen {
    display: String,
    _server: Killed,
}

impl Screen {
    fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"])
            .stdout(Stdio::piped());
        let mut server = Killed(server.spawn().expect("Xvfb is installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: server }
    }

    fn xdotool(&self, args: &str) -> String {
        let output = Command::new("timeout")
            .args(["60", "xdotool"])
            .args(args.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        assert!(output.status.success(), "xdotool {args}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn open(&self, user: &User, args: &[&str]) -> Killed {
        let window = Killed(user.command(args).env("DISPLAY", &self.display).spawn().unwrap());
        self.xdotool("search --sync --onlyvisible --name Wuzi windowfocus --sync");
        std::thread::sleep(Duration::from_secs(1));
        window
    }

    fn press(&self, keys: &str) {
        keys.split(' ').for_each(|key| _ = self.xdotool(&format!("key {key} sleep 0.5")));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_real_window_plays_and_quits_without_a_word() {
    let (user, screen) = (User::new(), Screen::new());
    let mut window = screen.open(&user, &["gui", "--black", "human", "--white", "level:6"]);
    screen.press("Return n Escape Escape Return");
    let status = (0..300).find_map(|_| {
        std::thread::sleep(Duration::from_millis(100));
        window.0.try_wait().unwrap()
    });
    assert!(status.is_some_and(|status| status.success()));
    assert_eq!(std::io::read_to_string(window.0.stderr.take().unwrap()).unwrap(), "");
    let settings = std::fs::read_to_string(user.home.path().join("settings.toml")).unwrap();
    assert!(settings.contains("move_numbers = true"));
    assert_eq!(user.stored()[0]["moves"][0], "h8");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_begun_in_the_terminal_is_continued_in_the_window() {
    let (user, screen) = (User::new(), Screen::new());
    user.types(&["play", "--black", "human:Ada"], "a1|a2");
    let _window = screen.open(&user, &[]);
    screen.press("Return Return Up Return");
    let games = user.stored();
    assert_eq!(
        (games.len(), &games[0]["moves"]),
        (1, &serde_json::json!(["a1", "a2", "h8", "h9"]))
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_comes_back_at_its_size_and_place() {
    let (user, screen) = (User::new(), Screen::new());
    let mut window = screen.open(&user, &[]);
    screen.xdotool("getwindowfocus windowsize 900 640 windowmove 120 70 sleep 1");
    screen.press("Escape Return");
    window.0.wait().unwrap();
    let _window = screen.open(&user, &[]);
    let geometry = screen.xdotool("getwindowfocus getwindowgeometry");
    assert!(geometry.contains("120,70") && geometry.contains("900x640"), "{geometry}");
}
