//! What the manager adds to a move: the whole time of a match between engines that answer at once,
//! divided by its moves. The engines are this program again.

use std::io::BufRead;
use std::process::Command;
use std::time::Instant;

const GAMES: u32 = 200;
/// Nobody makes a row in so few, so every game has this many.
const MOVES: u32 = 40;

/// It plays on every other line, so no two stones touch.
fn be_an_engine() {
    let (mut stones, mut is_listing) = (0, false);
    for line in std::io::stdin().lock().lines().map_while(Result::ok) {
        match line.split(' ').next().unwrap_or_default() {
            "START" => println!("OK"),
            "END" => return,
            "BOARD" => is_listing = true,
            word @ ("DONE" | "TURN") => {
                stones += u32::from(word == "TURN");
                println!("MESSAGE depth 1 score 0\n{},{}", stones % 8 * 2, stones / 8 * 2);
                (stones, is_listing) = (stones + 1, false);
            }
            _ => stones += u32::from(is_listing),
        }
    }
}

fn main() {
    if std::env::args().any(|argument| argument == "engine") {
        return be_an_engine();
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("openings.txt"), "o1").unwrap();
    let engine = format!("engine:{}", std::env::current_exe().unwrap().display());
    for more in [&[][..], &["--out=games.sgf", "--log=lines.txt"]] {
        let began = Instant::now();
        let output = Command::new(env!("CARGO_BIN_EXE_wuzi"))
            .args([
                "match",
                &engine,
                &engine,
                "--set=arg=engine",
                "--openings=openings.txt",
                "--json",
            ])
            .args([format!("--games={GAMES}"), format!("--draw-after={}", MOVES + 1)])
            .args(more)
            .current_dir(folder.path())
            .output()
            .unwrap();
        let each = began.elapsed() / (GAMES * MOVES);
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(report["draws"], GAMES, "{}", String::from_utf8_lossy(&output.stderr));
        println!("{each:.0?} a move, starting the engines included, with {more:?}");
    }
}
