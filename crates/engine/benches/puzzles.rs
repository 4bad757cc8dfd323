//! How many known wins the search and the solver find, and how fast.

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::{Duration, Instant};

use common::problems;
use wuzi_engine::{Engine, Limits, Score, Stopwatch};
use wuzi_rules::Game;

/// Each problem gets a new engine, as it would on the command line.
fn report(name: &str, games: Vec<Game>, seconds: u64, wins: fn(&Game, Limits) -> bool) {
    let timed = |game| {
        let start = Instant::now();
        wins(game, Limits::time(Duration::from_secs(seconds))).then(|| start.elapsed())
    };
    let mut times: Vec<Duration> = games.iter().filter_map(timed).collect();
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "{name}: {} of {} within {seconds} s; median {median:.1?}, slowest {slowest:.1?}",
        times.len(),
        games.len()
    );
}

fn main() {
    let analyze = |game: &Game, limits| {
        matches!(
            Engine::new().analyze(game, limits, &mut Stopwatch::start()).lines[0].score,
            Score::WinIn(_)
        )
    };
    let solve = |game: &Game, limits| {
        Engine::new().solve_by_any_means(game, limits, &mut Stopwatch::start()).proof().is_some()
    };
    report("analyze forced-wins", problems::forced_wins(), 1, analyze);
    report("solve forced-wins", problems::forced_wins(), 1, solve);
    report("solve short-wins", problems::short_wins(), 1, solve);
    if std::env::args().any(|argument| argument == "shared") {
        report("solve renlib-vcf", problems::shared_wins_by_fours(), 1, solve);
        report("solve composed-problems", problems::shared_composed(), 10, solve);
    }
}
