//! Reads the main line out of a proof.

use super::super::cell::Cell;
use super::super::combo::FIVE;
use super::numbers::Node;
use super::{LONGEST, Solver};

impl Solver<'_> {
    /// Plays the line out, so the solver is of no more use.
    pub(super) fn main_line(&mut self) -> Vec<Cell> {
        // What is left to find is known to be there, and a limit must not cut the line short.
        self.budget.lift();
        (self.last_node, self.thorough) = (u64::MAX, true);
        let (mut line, mut most) = (Vec::new(), LONGEST);
        loop {
            let mover = self.board.to_move();
            let known = self.wins.get(&self.board.hash()).copied().filter(|win| win.moves <= most);
            let cell = if mover == self.attacker {
                let most_by_fours = known.map_or(most, |win| win.moves - 1);
                let win = (1..=most_by_fours.min(4)).find_map(|moves| self.by_fours(moves));
                let Some(win) = win.or(known).or_else(|| self.by_fours(most)) else { return line };
                most = win.moves - 1;
                win.cell
            } else {
                let Some(cell) = self.longest_defence(known.map(|win| win.cell), most) else {
                    return line;
                };
                cell
            };
            line.push(cell);
            if self.board.threats(cell, mover) & FIVE != 0 || !self.board.is_legal(cell, mover) {
                return line;
            }
            self.board.play(cell);
        }
    }

    /// A foul if that is the only block to a five.
    fn longest_defence(&mut self, known: Option<Cell>, most: u8) -> Option<Cell> {
        let attacker = self.attacker;
        // What refuted the search for a shorter win is the one that truly takes longest.
        let stubborn = match self.nodes.get(&self.board.hash()) {
            Some(&Node::Refuted(cell)) if self.wins.contains_key(&self.board.hash_after(cell)) => {
                Some(cell)
            }
            _ => None,
        };
        if let Some(cell) = stubborn.into_iter().chain(known).find(|&cell| cell != Cell::NONE) {
            return Some(cell);
        }
        // No move delays the end, so the defender does what a player would, and blocks something.
        let mut cells = Vec::new();
        if self.board.has(attacker, FIVE) {
            cells.extend(
                self.board.blocks().iter().copied().chain(self.board.cells_with(attacker, FIVE)),
            );
            return cells
                .iter()
                .copied()
                .find(|&cell| self.board.is_legal(cell, !attacker))
                .or(cells.first().copied());
        }
        cells.extend(
            self.after_pass(|solver| (2..=most).find_map(|moves| solver.by_fours(moves)))
                .map(|win| win.cell),
        );
        cells.extend(self.board.candidates().chain(self.board.empty_cells()));
        cells.into_iter().find(|&cell| self.board.is_legal(cell, !attacker))
    }
}
