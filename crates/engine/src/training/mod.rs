//! What the trainer needs of the engine's insides. It may change in any release.

pub mod network;

use wuzi_rules::{ByColor, Color, Game, Point, Rule, Rules};

use crate::five::combo;
use crate::five::ordering::Policy;
use crate::five::{Board, Cell, Tables};
use crate::{Engine, Network};

pub use crate::five::Tuning;
pub use crate::five::combo::COMBOS;
pub use crate::five::weights::*;
pub use crate::value::PER_LOG_ODDS;

/// The four shapes of each combination, numbered from 0 to 15 and in rising order.
pub fn combo_shapes() -> Vec<[usize; 4]> {
    combo::all().map(|shapes| shapes.map(|shape| shape as usize)).collect()
}

/// An engine that plays `rule` with other weights and constants.
pub fn engine_with(
    rule: Rule,
    weights: ByColor<Weights>,
    network: Option<Network>,
    tuning: Tuning,
) -> Engine {
    let mut engine = Engine::with_network(network);
    engine.tables = Some(Tables::new(rule, weights));
    engine.tuning = Some(tuning);
    engine
}

pub fn retune(engine: &mut Engine, tuning: Tuning) {
    engine.tuning = Some(tuning);
}

/// An opening that is less even than a match's, and takes a small part of a game's time to find.
pub fn rough_opening(engine: &mut Engine, rules: Rules, seed: u64) -> Option<Game> {
    engine.checked_opening(rules, seed, [(60, 0.3), (500, 0.25)])
}

/// The weights that one position uses.
pub struct Features {
    /// The engine's estimate is the sum of these, each as often as its count says.
    pub value: Vec<(u16, u16)>,
    /// The moves that the search would consider, each scored by the sum of its four weights.
    pub moves: Vec<(Point, [u16; 4])>,
    pub estimate: i32,
}

/// Reads features from positions under one rule.
pub struct Extractor(Tables);

impl Extractor {
    pub fn new(rule: Rule, weights: ByColor<Weights>) -> Self {
        Self(Tables::new(rule, weights))
    }

    /// `None` where the search would not ask for an estimate, because play is forced.
    pub fn features(&self, game: &Game) -> Option<Features> {
        let mut board = Board::from_game(&self.0, game);
        let mover: Color = board.to_move();
        if board.is_forced() {
            return None;
        }
        let both = |cell: Cell| {
            [VALUE_OWN + board.combo(cell, mover), VALUE_OPPOSING + board.combo(cell, !mover)]
        };
        let mut used: Vec<usize> = board.empty_cells().flat_map(both).collect();
        used.push(VALUE_SITUATION + board.situation());
        used.sort_unstable();
        let value =
            used.chunk_by(usize::eq).map(|same| (same[0] as u16, same.len() as u16)).collect();

        let defences = board.three_defences();
        let policy = Policy::new(&board, defences.is_some());
        let mut moves = Vec::new();
        board.for_each_move(defences.as_deref(), |board, cell| {
            moves.push((cell.point(), policy.features(board, cell).map(|index| index as u16)));
        });
        Some(Features { value, moves, estimate: board.evaluate() })
    }
}
