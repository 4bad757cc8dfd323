//! The quick search for a win by fours at the leaves. What it finds is sure, but it skips fours
//! that do not follow from each other.

use super::board::Board;
use super::cell::Cell;
use super::combo::{FIVE, FOUR, FOUR_THREE, LINKED_FOUR};
use super::search::Search;
use crate::transposition::{Bound, Entry};
use crate::value::{DECISIVE, Value, win_after};

/// Lets one leaf's many orders of the same fours not hold up the search.
const MOST_NODES: u64 = 400;

impl Search<'_> {
    /// The value where the full search ends: the estimate, unless fours win.
    pub(super) fn leaf(&mut self, beta: Value, ply: usize) -> Value {
        let (rough, margin) = (self.board.evaluate(), self.tuning.lazy_margin);
        if margin > 0 && rough - margin >= beta {
            return rough - margin / 2;
        }
        let estimate = self.estimate();
        if estimate >= beta || ply >= self.horizon || !self.board.has(self.board.to_move(), FOUR) {
            return estimate;
        }
        let hash = self.board.hash();
        match self.table.probe(hash, ply) {
            Some(entry) if entry.value > DECISIVE && entry.bound != Bound::Upper => entry.value,
            Some(_) => estimate,
            None => {
                let fours = (self.tuning.leaf_fours as usize).min((self.horizon - ply) / 2);
                let (win, nodes) = self.board.quick_win(fours);
                let (best, value, bound) = match win {
                    Some((cell, plies)) => (cell.0, win_after(ply + plies), Bound::Lower),
                    None => (0, estimate, Bound::Upper),
                };
                if nodes > 0 {
                    self.budget.count_nodes(nodes);
                    self.table.store(hash, ply, Entry { best, value, depth: 0, bound });
                }
                value
            }
        }
    }
}

impl Board<'_> {
    /// The first move and the plies of a win by at most so many `fours`, and the nodes searched.
    pub fn quick_win(&mut self, fours: usize) -> (Option<(Cell, usize)>, u64) {
        let mut search = Fours { board: self, nodes: 0 };
        (search.attack(Cell::NONE, fours), search.nodes)
    }
}

struct Fours<'s, 'a> {
    board: &'s mut Board<'a>,
    nodes: u64,
}

impl Fours<'_, '_> {
    fn play(&mut self, cell: Cell) {
        self.nodes += 1;
        self.board.play(cell);
    }

    /// A winning four in line with the `previous` one, and the plies to five.
    fn attack(&mut self, previous: Cell, fours: usize) -> Option<(Cell, usize)> {
        let attacker = self.board.to_move();
        if fours == 0 {
            return None;
        }
        if self.board.has(attacker, FOUR_THREE) {
            for cell in self.board.cells_with(attacker, FOUR_THREE) {
                if let Some(plies) = self.try_four(cell, fours) {
                    return Some((cell, plies));
                }
            }
        }
        // Against Black in Renju any four may win, by making the block a foul.
        let useful = if self.board.has_fouls(!attacker) { FOUR } else { LINKED_FOUR };
        for cell in self.board.cells_with(attacker, useful) {
            let follows = previous == Cell::NONE || previous.way_to(cell, 4).is_some();
            if follows
                && self.board.threats(cell, attacker) & FOUR_THREE == 0
                && let Some(plies) = self.try_four(cell, fours)
            {
                return Some((cell, plies));
            }
        }
        None
    }

    fn try_four(&mut self, four: Cell, fours: usize) -> Option<usize> {
        if self.nodes >= MOST_NODES || !self.board.is_legal(four, self.board.to_move()) {
            return None;
        }
        self.play(four);
        let longest = self.board.blocks().iter().try_fold(1, |longest, &block| {
            self.play(block);
            let plies = self.press_on(four, fours - 1);
            self.board.undo();
            Some(plies?.max(longest))
        });
        self.board.undo();
        Some(longest? + 2)
    }

    fn press_on(&mut self, previous: Cell, fours: usize) -> Option<usize> {
        let attacker = self.board.to_move();
        if let Some(plies) = self.board.win_in_hand() {
            Some(plies)
        } else if fours == 0 || !self.board.has(attacker, FOUR) {
            None
        } else if self.board.has(!attacker, FIVE) {
            // The block made a four, so the attack goes on only if blocking that makes one too.
            let blocks = self.board.blocks();
            let counter =
                blocks.iter().find(|&&cell| self.board.threats(cell, attacker) & FOUR != 0);
            self.try_four(*counter?, fours)
        } else {
            self.attack(previous, fours).map(|(_, plies)| plies)
        }
    }
}
