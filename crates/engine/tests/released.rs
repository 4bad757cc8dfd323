//! The network file of format 1, as it was released.

mod common;

use wuzi_engine::{Engine, Limits, Network, Unobserved};
use wuzi_rules::Rule;

#[test]
fn the_released_network_loads_and_evaluates() {
    let network = Network::read(&include_bytes!("data/network-1.bin")[..]).unwrap();
    // Black has two stones together and White's are in the corners.
    for (moves, is_ahead) in [("h8a1i9o1", true), ("h8a1i9", false)] {
        let game = common::game(Rule::Freestyle, moves);
        assert!(network.serves(game.rules()));
        let chance = |network| {
            let mut limits = Limits::default();
            limits.depth = Some(1);
            let analysis = Engine::with_network(network).analyze(&game, limits, &mut Unobserved);
            analysis.lines[0].score.win_chance()
        };
        let found = chance(Some(network.clone()));
        assert!(if is_ahead { found > 0.9 } else { found < 0.1 }, "{moves}: {found}");
        assert_ne!(found, chance(None), "the tables were used instead");
    }
}
