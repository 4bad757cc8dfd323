//! What one search has learnt about moves from the positions in which it met them.

use wuzi_rules::ByColor;

use super::board::Board;
use super::cell::{Cell, Grid};
use super::tuning::Tuning;
use crate::value::Value;

const MAX_SUCCESS: i32 = 1024;
/// A larger error is a tactic, which says little about other positions.
const MAX_ERROR: Value = 300;
/// Errors are kept in sixteenths.
const ERROR_UNIT: i32 = 16;

pub(super) struct History {
    /// How often each move has lately refuted the move before it.
    successes: ByColor<Grid<i16>>,
    /// What last refuted each of the opponent's moves.
    replies: ByColor<Grid<Cell>>,
    /// How far searches have lately come out above their estimates, by the last move and by the one before.
    errors: ByColor<[Grid<i16>; 2]>,
}

impl History {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            successes: ByColor::from_fn(|_| Grid::filled(0)),
            replies: ByColor::from_fn(|_| Grid::filled(Cell::NONE)),
            errors: ByColor::from_fn(|_| [Grid::filled(0), Grid::filled(0)]),
        })
    }

    /// What to add to the score of each of the mover's moves.
    #[inline]
    pub fn bonuses(&self, board: &Board, tuning: &Tuning) -> impl Fn(Cell) -> i32 + use<'_> {
        let successes = &self.successes[board.to_move()];
        let reply = self.replies[board.to_move()][board.recent_move(0)];
        let Tuning { history_weight, reply_weight, .. } = *tuning;
        move |cell| {
            ((i32::from(successes[cell]) * history_weight) >> 8)
                + i32::from(cell == reply) * reply_weight
        }
    }

    pub fn reward(&mut self, board: &Board, refutation: Cell, failures: &[Cell], depth: i32) {
        self.replies[board.to_move()][board.recent_move(0)] = refutation;
        let bonus = (depth * depth / 64 + depth).min(MAX_SUCCESS / 2);
        let successes = &mut self.successes[board.to_move()];
        for (cell, change) in
            failures.iter().map(|&cell| (cell, -bonus)).chain([(refutation, bonus)])
        {
            let old = i32::from(successes[cell]);
            successes[cell] = (old + change - old * bonus / MAX_SUCCESS) as i16;
        }
    }

    /// What to add to the estimate of this position.
    #[inline]
    pub fn correction(&self, board: &Board, tuning: &Tuning) -> Value {
        let [last, second_last] = &self.errors[board.to_move()];
        let sum =
            i32::from(last[board.recent_move(0)]) + i32::from(second_last[board.recent_move(1)]);
        sum * tuning.correction_weight / (64 * ERROR_UNIT)
    }

    /// The deeper the search that found the `error`, the more it counts.
    #[inline]
    pub fn note_error(&mut self, board: &Board, error: Value, depth: i32) {
        let (error, weight) = (error.clamp(-MAX_ERROR, MAX_ERROR) * ERROR_UNIT, depth.min(128));
        for (ago, errors) in self.errors[board.to_move()].iter_mut().enumerate() {
            let mean = &mut errors[board.recent_move(ago)];
            *mean += ((error - i32::from(*mean)) * weight / 512) as i16;
        }
    }
}
