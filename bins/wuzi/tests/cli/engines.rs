//! Outside engines that misbehave, in a match and in a game.

use std::process::Command;

use crate::User;

const FAULTS: [(&str, &str); 5] = [
    ("crashes", "exited without an answer"),
    ("hangs", "did not answer in time"),
    ("floods", "without an answer"),
    ("cheats", "99,99 is off the board"),
    ("repeats", "a15 is occupied"),
];

impl User {
    pub fn install(&self, name: &str) -> String {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fake-engine.sh");
        std::os::unix::fs::symlink(script, self.home.path().join(name)).unwrap();
        format!("engine:{name}")
    }

    /// Returns how many processes there were.
    fn assert_none_left(&self, name: &str) -> usize {
        let pids = std::fs::read_to_string(self.home.path().join(format!("{name}.pids"))).unwrap();
        for pid in pids.lines() {
            // A process that has ended but is not yet reaped still has a folder, and no program.
            let running = || match cfg!(target_os = "linux") {
                true => std::fs::read_link(format!("/proc/{pid}/exe")).is_ok(),
                false => Command::new("kill").args(["-0", pid]).output().unwrap().status.success(),
            };
            let pause = |_: &i32| std::thread::sleep(std::time::Duration::from_millis(10));
            assert!((0..500).inspect(pause).any(|_| !running()), "{name} is still running");
        }
        pids.lines().count()
    }
}

#[test]
fn in_a_match_a_faulty_engine_loses_with_the_reason_and_is_ended() {
    for (fault, reason) in FAULTS {
        let user = User::new();
        let engine = user.install(fault);
        let time = if fault == "hangs" { "--time=100" } else { "--time=60000" };
        let run = user.run(&[
            "match",
            &engine,
            "level:4",
            "--games=2",
            "--concurrency=2",
            time,
            "--json",
        ]);
        assert_eq!(run.json()[0]["losses"], 2, "{fault}");
        assert_eq!(run.err.matches(reason).count(), 2, "{}", run.err);
        user.assert_none_left(fault);
    }
}

#[test]
fn in_a_game_a_faulty_engine_loses_with_the_reason_and_is_ended() {
    for (fault, reason) in FAULTS {
        let user = User::new();
        let think_ms = if fault == "hangs" { 100 } else { 60_000 };
        std::fs::write(user.home.path().join("settings.toml"), format!("think_ms = {think_ms}"))
            .unwrap();
        let run =
            user.pipe(&["play", "--black", "human", "--white", &user.install(fault)], "h8\nh9\n");
        assert!((run.out.clone() + &run.err).contains(reason), "{}", run.out);
        assert_eq!(user.run(&["library", "list", "--json"]).json()[0]["winner"], "black");
        user.assert_none_left(fault);
    }
}

#[test]
fn one_process_plays_a_whole_game_and_ends_when_the_player_leaves() {
    let user = User::new();
    let engine = user.install("plods");
    let run = user.pipe(&["play", "--black", &engine, "--white", "human"], "a1\nc1\ne1\ng1\n");
    assert!(run.out.contains("plods wins"), "{}", run.out);
    assert_eq!(user.assert_none_left("plods"), 1);
    user.pipe(&["play", "--black", &engine, "--white", "human"], "a1\nquit\n");
    assert_eq!(user.assert_none_left("plods"), 2);
}

#[test]
fn a_missing_program_is_an_error_and_not_a_win() {
    let run = User::new().pipe(&["play", "--white", "engine:absent"], "h8\n");
    assert!(
        run.status == 1 && run.out.is_empty() && run.err.contains("no program absent"),
        "{}",
        run.err
    );
    let run = User::new().run(&["match", "engine:./absent", "level:1"]);
    assert!(
        run.status == 1 && run.out.is_empty() && run.err.contains("absent cannot play"),
        "{}",
        run.err
    );
}

#[test]
fn an_outside_engine_analyses_or_says_why_not_and_is_ended() {
    let user = User::new();
    for name in ["plain", "crashes"] {
        user.install(name);
    }
    let [best] =
        &user.run(&["analyze", "h8i9", "--engine=./plain", "--lines=3", "--json"]).json()[..]
    else {
        panic!()
    };
    assert_eq!((&best["move"], &best["win_chance"]), (&"a15".into(), &serde_json::Value::Null));
    let run = user.run(&["analyze", "h8i9", "--engine=./crashes"]);
    assert!(run.status == 1 && run.err.contains("exited without an answer"), "{}", run.err);
    assert_eq!(user.assert_none_left("plain"), 1);
}
