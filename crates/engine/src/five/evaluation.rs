//! Where a search gets its estimates and its move scores.

use super::board::Board;
use super::network::{Evaluator, Network};
use super::ordering::{Policy, Scored, scored, unscored};
use crate::transposition::Transpositions;
use crate::value::Value;

pub(crate) enum Evaluation<'a> {
    Tables,
    Network(Box<Evaluator<'a>>),
}

impl<'a> Evaluation<'a> {
    pub fn new(network: Option<&'a Network>, board: &Board) -> Self {
        network
            .map_or(Self::Tables, |network| Self::Network(Box::new(Evaluator::new(network, board))))
    }

    /// For the side to move.
    #[inline]
    pub fn estimate(&mut self, board: &mut Board, table: &Transpositions) -> Value {
        match self {
            Self::Tables => board.evaluate(),
            Self::Network(evaluator) => table.estimate(board.hash(), || evaluator.estimate(board)),
        }
    }

    /// Adds each move's promise to its score.
    #[inline]
    pub fn score(&mut self, board: &mut Board, defending: bool, moves: &mut [Scored]) {
        match self {
            Self::Tables => {
                let policy = Policy::new(board, defending);
                for mv in moves {
                    let (cell, earlier) = unscored(*mv);
                    *mv = scored(cell, earlier + policy.score(board, cell));
                }
            }
            Self::Network(evaluator) => evaluator.score(board, moves),
        }
    }
}
