//! The real program, from outside.

mod books;
#[cfg(unix)]
mod engines;
mod files;
mod learning;
#[cfg(unix)]
mod manual;
mod matches;
mod online;
mod plain;
mod released;
mod search;
mod show;
mod terms;
#[cfg(unix)]
mod tournaments;
#[cfg(feature = "gui")]
mod window;

use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// A user with a home of their own, which is also the working folder.
struct User {
    home: TempDir,
}

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Vec<serde_json::Value> {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl User {
    fn new() -> Self {
        Self { home: tempfile::tempdir().unwrap() }
    }

    fn command(&self, args: &[&str]) -> Command {
        self.command_of(env!("CARGO_BIN_EXE_wuzi"), args)
    }

    fn command_of(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.home.path()).env("WUZI_HOME", self.home.path());
        if !args.iter().any(|argument| argument.starts_with("--lang")) {
            command.args(["--lang", "en"]);
        }
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, args: &[&str]) -> Run {
        self.pipe(args, "")
    }

    fn pipe(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(args).spawn().unwrap();
        // The program may rightly end before it has read everything.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

#[test]
fn logs_are_written_only_when_asked_for() {
    let play = |log| {
        let user = User::new();
        let output = user.command(&["play"]).env("WUZI_LOG", log).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    assert_eq!(play(""), "");
    assert!(play("debug").contains("the library has answered"));
    assert!(play("wuzi_host=loud").contains("WUZI_LOG=wuzi_host=loud is neither a level"));
}

/// A change that is meant to alter the search changes this count too; any other must not.
#[test]
fn the_bench_counts_the_same_nodes_on_every_machine() {
    assert_eq!(User::new().run(&["bench", "--json"]).json()[0]["nodes"], 646_370);
}
