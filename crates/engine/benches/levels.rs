//! How long each level and bot takes over a move, setting up included. The slowest is what a player feels.

use divan::Bencher;
use wuzi_engine::{Bot, Engine, Level, Limits, Unobserved, bench_games};

#[divan::bench(args = 1..=9)]
fn answer(bencher: Bencher, level: u8) {
    let games = bench_games();
    let mut turns = games.iter().cycle().zip(0..);
    bencher.with_inputs(|| turns.next().unwrap()).bench_local_values(|(game, seed)| {
        Engine::new().play(
            game,
            Level::new(level).unwrap(),
            Limits::default(),
            seed,
            &mut Unobserved,
        )
    });
}

#[divan::bench(args = 1..=11)]
fn bot(bencher: Bencher, number: u8) {
    let (games, bot) = (bench_games(), Bot::new(number).unwrap());
    let mut turns = games.iter().cycle().zip(0..);
    bencher.with_inputs(|| turns.next().unwrap()).bench_local_values(|(game, seed)| {
        Engine::new().play_as(game, bot, Limits::default(), seed, &mut Unobserved)
    });
}

fn main() {
    divan::main();
}
