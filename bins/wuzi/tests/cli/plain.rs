use std::io::{BufRead, BufReader, Write};

use crate::{Run, User};

const TWO_PEOPLE: [&str; 5] = ["play", "--black", "human:Ada", "--white", "human:小明"];

impl User {
    /// Types lines, given separated by `|`, and expects a clean end.
    pub fn types(&self, args: &[&str], lines: &str) -> Run {
        self.write("settings.toml", "pace_ms = 0");
        let run = self.pipe(args, lines.replace('|', "\r\n") + "\r\n");
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        run
    }
}

/// Checks that the texts come in this order.
fn assert_says(run: &Run, texts: &[&str]) {
    texts.iter().fold(run.out.as_str(), |rest, text| {
        rest.split_once(text).unwrap_or_else(|| panic!("no {text:?} in {rest}")).1
    });
}

#[test]
fn five_wins_along_each_edge_of_a_large_board() {
    for edge in ["a20 b20 c20 d20 e20", "t20 t19 t18 t17 t16", "t1 s1 r1 q1 p1", "a1 a2 a3 a4 a5"] {
        let moves =
            edge.split(' ').zip(["c10", "e10", "g10", "i10", "k10"]).flat_map(<[_; 2]>::from);
        let run = User::new().types(
            &[&TWO_PEOPLE[..], &["--size", "20"]].concat(),
            &moves.collect::<Vec<_>>().join("|"),
        );
        assert!(run.out.ends_with("Ada wins · 5 in a row\n"), "{edge}");
        let rows: Vec<_> = run.out.lines().rev().skip(3).take(20).collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len()));
    }
}

#[test]
fn the_menu_leads_through_a_drawn_game_and_its_replay() {
    let run =
        User::new().types(&["play"], "9|x|4|2|3|Ada||2|b2|a1|c1|a3|a2|c2|b1|b3|c3|5||||b|9||0");
    assert_says(
        &run,
        &[
            "from 0 to 5",
            "from 0 to 5",
            "no unfinished game",
            "Player 2 (X) vs Ada (O)",
            "Draw · The board is full",
        ],
    );
    assert_says(
        &run,
        &["Drawn · 9 moves", "Replay> ", "Move 2: a1", "Move 1: b2", "Move 9: c3", "0. Quit"],
    );
}

#[test]
fn a_person_resigns_to_the_computer_in_chinese() {
    let run =
        User::new().types(&["play", "--lang", "zh"], "１|4|2|9x7|10|4|11|5|小明|2|提示|悔棋|0 0|0");
    assert_says(
        &run,
        &[
            "3 到 26",
            "摆不下",
            "1 到 10",
            "第 1 手：e4",
            "建议",
            "没有可悔的棋",
            "电脑 5 级获胜 · 白方认输",
        ],
    );
}

#[test]
fn computers_play_to_the_end_with_no_input_and_repeat_a_seed() {
    let watch = |seed| {
        User::new()
            .types(&["play", "--black", "level:6", "--white", "level:2", "--seed", seed], "")
            .out
    };
    assert!(watch("1").ends_with("level 6 wins · 5 in a row\n"));
    assert!(watch("1") == watch("1") && watch("1") != watch("2"));
    assert_says(&User::new().types(&["play"], "3|3|10|10||0"), &["Draw"]);
}

#[test]
fn each_kind_of_bad_input_has_its_own_message_and_another_try() {
    let user = User::new();
    let lines = "f8|pass|f8|p1|99 99|a1|what|save 9|load 2|g8|a3|h9|a5|h10|a7|8,8|save 1|save 1|y|undo|undo|redo|load 1|help|resign";
    let run = user.types(&[&TWO_PEOPLE[..], &["--rule", "renju"]].concat(), lines);
    assert_says(
        &run,
        &[
            "before the fourth move",
            "f8 is taken",
            "p1 is off the board",
            "99 99 is off the board",
            "\"what\"",
        ],
    );
    assert_says(
        &run,
        &[
            "from 1 to 6",
            "Slot 2 is empty",
            "double three",
            "Saved in slot 1",
            "Replace",
            "Saved in slot 1",
        ],
    );
    assert_says(
        &run,
        &[
            "Replace",
            "Move 6: a5",
            "Move 7: h10",
            "Move 8: a7",
            "save N",
            "小明 wins · Black resigned",
        ],
    );
}

#[test]
fn without_a_display_the_terminal_game_opens_and_continues_what_input_left() {
    let user = User::new();
    user.types(&TWO_PEOPLE, "h8");
    let run = user.pipe(&[], "4\nh9\nquit\n");
    assert!(run.status == 0 && run.err.contains("no display") == cfg!(feature = "gui"));
    assert_says(&run, &["Move 1: h8", "小明 (O)> ", "Move 2: h9"]);
    assert_eq!(user.stored().len(), 1);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_cleanly_with_the_game_stored() {
    let user = User::new();
    let mut child = user.command(&TWO_PEOPLE).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    writeln!(input, "h8").unwrap();
    assert!(output.any(|line| line.unwrap() == "Move 1: h8"));
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(user.stored()[0]["moves"][0], "h8");
}

/// Two copies share the library meanwhile.
#[test]
fn no_kill_loses_a_move_that_was_shown() {
    let user = User::new();
    let points = |color| {
        (0..225)
            .filter(move |i| (i % 15 / 2 + i / 15) % 2 == color)
            .map(|i| format!("{}{}", (b'a' + (i % 15) as u8) as char, i / 15 + 1))
    };
    let moves: Vec<String> = points(0).zip(points(1)).flat_map(<[_; 2]>::from).collect();
    let play_and_kill = |seed: u64| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut child =
            user.command(&["play", "--black", &format!("human:{seed}")]).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all((moves.join("\n") + "\n").as_bytes()).unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut shown = lines.filter(|line| line.starts_with("Move "));
        let before = shown.by_ref().take(rng.usize(..12)).count();
        std::thread::sleep(std::time::Duration::from_micros(rng.u64(..8_000)));
        child.kill().unwrap();
        assert_eq!(child.wait_with_output().unwrap().stderr, b"");
        (seed, before + shown.count())
    };
    let shown: Vec<(u64, usize)> = std::thread::scope(|scope| {
        let copies = [0..30, 30..60]
            .map(|seeds| scope.spawn(|| seeds.map(play_and_kill).collect::<Vec<_>>()));
        copies.into_iter().flat_map(|copy| copy.join().unwrap()).collect()
    });
    let stored = user.stored();
    assert!(shown.iter().filter(|run| run.1 > 0).count() >= 50);
    for (seed, shown) in shown.into_iter().filter(|run| run.1 > 0) {
        let game = stored.iter().find(|game| game["black"] == seed.to_string().as_str()).unwrap();
        assert_eq!(game["moves"].as_array().unwrap()[..shown], moves[..shown]);
    }
}

#[test]
fn completions_and_the_manual_know_the_commands() {
    for args in [&["completions", "bash"][..], &["man"]] {
        assert!(User::new().run(args).out.contains("convert"));
    }
}

#[test]
#[ignore = "needs tmux"]
fn the_full_screen_game_runs_in_a_real_terminal() {
    let user = User::new();
    let tmux = |args: &[&str]| {
        let mut command = std::process::Command::new("tmux");
        command
            .arg("-uS")
            .arg(user.home.path().join("socket"))
            .args(args)
            .env("WUZI_HOME", user.home.path());
        String::from_utf8(
            command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap().stdout,
        )
        .unwrap()
    };
    let step = |args: &[&str], text: &str| {
        tmux(args);
        let appears = |_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            tmux(&["capture-pane", "-p"]).contains(text)
        };
        assert!((0..600).any(appears), "no {text:?} in {}", tmux(&["capture-pane", "-p"]));
    };
    let script = format!("{:?} --lang en; echo status $?; sleep 60", env!("CARGO_BIN_EXE_wuzi"));
    step(&["new-session", "-d", "-x", "80", "-y", "24", &script], "Play the computer");
    step(&["send-keys", "Enter", "Enter", "Enter"], "Move 2:");
    step(&["resize-window", "-x", "20", "-y", "8"], "The window is too");
    step(&["resize-window", "-x", "120", "-y", "40"], "Move 2:");
    step(&["send-keys", "C-c"], "status 0");
    let modes = tmux(&["display", "-p", "#{alternate_on}#{mouse_any_flag}"]);

    user.write("x.sgf", "(;B[aa])(;B[hh];W[hh])(;B[bb])");
    let file = user.home.path().join("x.sgf");
    let script = format!("{:?} --lang en tui {file:?}", env!("CARGO_BIN_EXE_wuzi"));
    step(&["new-window", &script], "occupied");
    step(&["send-keys", "Enter"], "There are 2 games");
    tmux(&["kill-server"]);
    assert_eq!(modes.trim(), "00");
    assert_eq!(user.stored()[0]["moves"][0], "h8");
}

#[test]
#[ignore = "needs tmux"]
#[cfg(target_os = "linux")]
fn the_full_screen_game_ends_when_its_terminal_does() {
    let user = User::new();
    let tmux = |args: &[&str]| {
        let mut command = std::process::Command::new("tmux");
        command
            .arg("-S")
            .arg(user.home.path().join("socket"))
            .env("WUZI_HOME", user.home.path())
            .args(args);
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    let soon = |done: &dyn Fn() -> bool| {
        (0..1_000)
            .inspect(|_| std::thread::sleep(std::time::Duration::from_millis(20)))
            .any(|_| done())
    };
    let pid = tmux(&[
        "new-session",
        "-d",
        "-P",
        "-F",
        "#{pane_pid}",
        env!("CARGO_BIN_EXE_wuzi"),
        "tui",
        "--lang=en",
    ]);
    assert!(soon(&|| tmux(&["capture-pane", "-p"]).contains("Play the computer")));
    tmux(&["kill-server"]);
    assert!(soon(&|| std::fs::read_link(format!("/proc/{}/exe", pid.trim())).is_err()));
}
