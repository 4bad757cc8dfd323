use fastrand::Rng;
use wuzi_rules::{Game, Move, Rules};

use crate::{Engine, Limits, Unobserved};

/// Ever longer searches, each with how far from even it lets the chances be.
pub(crate) type Checks = [(u64, f64); 2];

const CHECKS: Checks = [(1_000, 0.2), (20_000, 0.1)];
const ATTEMPTS: usize = 400;

impl Engine {
    /// A few random stones that leave the chances near even, the same for the same `seed`.
    /// `None` if there seem to be no such openings, as on the smallest boards.
    pub fn balanced_opening(&mut self, rules: Rules, seed: u64) -> Option<Game> {
        self.checked_opening(rules, seed, CHECKS)
    }

    pub(crate) fn checked_opening(
        &mut self,
        rules: Rules,
        seed: u64,
        checks: Checks,
    ) -> Option<Game> {
        let mut rng = Rng::with_seed(seed);
        self.clear();
        let opening = (0..ATTEMPTS).filter_map(|_| scatter(rules, &mut rng)).find(|game| {
            checks.into_iter().all(|(nodes, tolerance)| {
                let analysis = self.analyze(game, Limits::nodes(nodes), &mut Unobserved);
                let best = analysis.lines.first();
                best.is_some_and(|line| (line.score.win_chance() - 0.5).abs() <= tolerance)
            })
        });
        self.clear();
        opening
    }
}

/// A cluster of stones, more often near the middle than at an edge.
fn scatter(rules: Rules, rng: &mut Rng) -> Option<Game> {
    let size = rules.size();
    let mut middling = |side: i32| (rng.i32(0..side) + rng.i32(0..=side)) / 2;
    let (column, row) = (middling(size.width()), middling(size.height()));
    let spread = rng.i32(2..=4);
    let mut game = Game::new(rules);
    for _ in 0..rng.u32(3..=7) {
        let point =
            size.point(column + rng.i32(-spread..=spread), row + rng.i32(-spread..=spread))?;
        game.play(Move::Place(point)).ok()?;
    }
    Some(game)
}
