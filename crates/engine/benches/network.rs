//! The network's speed with this machine's vector instructions and with the scalar kernel.

use divan::Bencher;
use divan::counter::ItemsCount;
use wuzi_engine::training::network::Reader;
use wuzi_engine::{Network, bench_games, instruction_set};

/// Estimates the position after every move near a stone, as a search's last ply does. The time
/// includes making and taking back the moves.
#[divan::bench(args = [instruction_set(), "scalar"])]
fn estimates(bencher: Bencher, kernel: &str) {
    let reader = if kernel == "scalar" { Reader::scalar() } else { Reader::default() };
    let (network, games) = (Network::built_in(), bench_games());
    let mut replays = Vec::from_iter(games.iter().map(|game| {
        let mut replay = reader.start(game.rules());
        assert!(game.moves().iter().all(|&mv| replay.play(mv)));
        replay
    }));
    let mut run =
        || replays.iter_mut().map(|replay| replay.estimate_moves(&network).len()).sum::<usize>();
    bencher.counter(ItemsCount::new(run())).bench_local(run);
}

fn main() {
    divan::main();
}
