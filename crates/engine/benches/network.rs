//! The network's speed with this machine's vector instructions and with the scalar kernel.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use wuzi_engine::training::network::Reader;
use wuzi_engine::{Network, bench_games, instruction_set};

/// Estimates the position after every move near a stone, as a search's last ply does. The time
/// includes making and taking back the moves.
#[divan::bench(args = [instruction_set(), "scalar"])]
fn estimates(bencher: Bencher, kernel: &str) {
    let reader = if kernel == "scalar" { Reader::scalar() } else { Reader::default() };
    let (network, games) = (Network::built_in(), bench_games());
    let estimators = || {
        Vec::from_iter(games.iter().map(|game| {
            let mut replay = reader.start(game.rules());
            assert!(game.moves().iter().all(|&mv| replay.play(mv)));
            replay.estimator(&network)
        }))
    };
    bencher
        .counter(ItemsCount::new(run(&mut estimators())))
        .with_inputs(estimators)
        .bench_local_refs(|estimators| run(estimators));
}

fn run(estimators: &mut [impl FnMut() -> Vec<i32>]) -> usize {
    estimators.iter_mut().map(|estimates| black_box(estimates()).len()).sum()
}

fn main() {
    divan::main();
}
