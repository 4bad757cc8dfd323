//! How hard a puzzle is, from which bots solve it and how long the solver searches.

use std::collections::BTreeMap;

use wuzi_coach::{Goal, after, shown_rating};
use wuzi_engine::{Bot, Finding, Limits, Unobserved};
use wuzi_rules::Move;

use super::proving::{Proved, Prover};

const TRIES: u64 = 2;
const BOTS_SHARE: f64 = 0.5;
const EASIEST: f64 = 300.0;
/// For each doubling of the solver's nodes, and each stone of the win and of the position.
const PER_DOUBLING: f64 = 60.0;
const PER_MOVE: f64 = 110.0;
const PER_STONE: f64 = 5.0;

impl Prover {
    /// On the scale that is shown.
    pub fn rate(&mut self, proved: &Proved) -> u32 {
        let puzzle = &proved.puzzle;
        let by_search = PER_DOUBLING * (proved.nodes as f64 + 1.0).log2()
            + PER_MOVE * f64::from(puzzle.moves)
            + PER_STONE * puzzle.position.stones().count() as f64;
        let by_bots = self.rating_by_bots(proved);
        (BOTS_SHARE * by_bots + (1.0 - BOTS_SHARE) * by_search).max(EASIEST).round() as u32
    }

    /// Each bot's failures add their share of the step from the one below it.
    fn rating_by_bots(&mut self, proved: &Proved) -> f64 {
        let game = proved.puzzle.game();
        let mut judged = BTreeMap::new();
        let mut below = EASIEST;
        let mut rating = EASIEST;
        for bot in Bot::all().filter(|&bot| bot < Bot::LAST) {
            let step = f64::from(shown_rating(bot.rating())) - below;
            below += step;
            for seed in 0..TRIES {
                let mv = self.engine.play_as(&game, bot, Limits::default(), seed, &mut Unobserved);
                let mv = mv.unwrap_or(Move::Pass);
                if !*judged.entry(mv.point()).or_insert_with(|| self.is_right(proved, mv)) {
                    rating += step / TRIES as f64;
                }
            }
        }
        rating
    }

    fn is_right(&mut self, proved: &Proved, mv: Move) -> bool {
        let Some(next) = after(&proved.puzzle.game(), mv) else { return false };
        match proved.puzzle.goal {
            _ if next.outcome().is_some() => true,
            Goal::Defend => !matches!(self.solve(&next, None).finding, Finding::Win(_)),
            Goal::Win => self.has_winning_threat(&next, proved.puzzle.moves + 1),
        }
    }
}
