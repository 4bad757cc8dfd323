//! The attacks and defences that a position offers.

use super::super::cell::Cell;
use super::super::combo::{FIVE, FOUR, THREE};
use super::super::ordering::Policy;
use super::super::shape::Shape;
use super::super::weights::POLICY_SCALE;
use super::numbers::{Cost, Edge, Open, UNIT};
use super::{Solver, Win};
use crate::Means;

/// What a first look at a position shows.
pub(super) enum Look {
    Won(Win),
    Refuted,
    Moves(Open),
}

impl Solver<'_> {
    pub(super) fn attacks(&mut self, most: u8) -> Look {
        if let Some(win) = self.by_fours(most) {
            return Look::Won(win);
        } else if self.means == Means::Fours || most < 3 {
            return Look::Refuted;
        }
        let (board, attacker) = (&mut self.board, self.attacker);
        let (in_check, defences) = (board.has(!attacker, FIVE), board.three_defences());
        let forced = in_check || defences.is_some();
        let mut cells = Vec::new();
        if in_check {
            cells.extend_from_slice(&board.blocks());
        } else if forced {
            board.for_each_move(defences.as_deref(), |_, cell| cells.push(cell));
        } else if self.thorough {
            cells.extend(board.empty_cells());
        } else {
            let candidates = board.candidates();
            let makes_three =
                |&cell: &Cell| (0..4).any(|line| board.shape(cell, line, attacker) >= Shape::Three);
            cells.extend(candidates.filter(makes_three));
        }
        cells.retain(|&cell| board.is_legal(cell, attacker));
        let policy = Policy::new(board, forced);
        let best = cells.iter().map(|&cell| policy.score(board, cell)).max().unwrap_or(0);
        let edge = |cell| {
            // Most quiet moves turn out to threaten nothing, which takes no work to show.
            let is_loud = forced || board.threats(cell, attacker) & (FOUR | THREE) != 0;
            let doubt = (best - policy.score(board, cell)) as u32 * UNIT / POLICY_SCALE as u32;
            let cost = if is_loud {
                Cost { prove: UNIT + doubt, refute: UNIT }
            } else {
                Cost { prove: 2 * UNIT + doubt, refute: 1 }
            };
            Edge { cell, cost }
        };
        Look::Moves(Open::new(cells.into_iter().map(edge).collect(), 0, Vec::new()))
    }

    pub(super) fn defences(&mut self, most: u8) -> Look {
        let attacker = self.attacker;
        if self.board.has(!attacker, FIVE) || most == 0 {
            return Look::Refuted;
        } else if self.board.has(attacker, FIVE) {
            let blocks = self.board.blocks();
            return Look::Moves(Open::new(self.defence_edges(blocks.to_vec()), 1, Vec::new()));
        } else if self.means == Means::Fours {
            return Look::Refuted;
        }
        let (mut fours, mut cells) = (Vec::new(), Vec::new());
        let three = self.board.three_defences().filter(|_| most >= 2);
        let moves = if let Some(defences) = three {
            self.board.for_each_move(Some(&defences), |_, cell| cells.push(cell));
            2
        } else {
            let threat = self.after_pass(|solver| {
                solver.by_fours(most).inspect(|_| solver.trace_fours(&mut fours, &mut cells))
            });
            let Some(threat) = threat else { return Look::Refuted };
            cells.sort_unstable_by_key(|cell| cell.0);
            cells.dedup();
            cells.retain(|&cell| self.spoils(cell, &fours));
            threat.moves
        };
        if self.by_fours(most).is_some() {
            return Look::Refuted;
        }
        cells.retain(|&cell| self.board.is_legal(cell, !attacker));
        Look::Moves(Open::new(self.defence_edges(cells), moves, fours))
    }

    /// Every defence against these fours, however unlikely.
    pub(super) fn all_defences(&mut self, fours: &[Cell]) -> Vec<Edge> {
        let cells = self.board.empty_cells().filter(|&cell| self.spoils(cell, fours)).collect();
        self.defence_edges(cells)
    }

    fn spoils(&mut self, cell: Cell, fours: &[Cell]) -> bool {
        self.board.is_legal(cell, !self.attacker)
            && !self.after(cell, |solver| solver.wins_with(fours))
    }

    pub(super) fn defence_edges(&self, mut cells: Vec<Cell>) -> Vec<Edge> {
        let policy = Policy::new(&self.board, true);
        cells.sort_by_key(|&cell| -policy.score(&self.board, cell));
        cells
            .into_iter()
            .map(|cell| Edge { cell, cost: Cost { prove: UNIT, refute: UNIT } })
            .collect()
    }
}
