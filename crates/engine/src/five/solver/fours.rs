//! Wins by fours alone, depth first.

use super::super::cell::Cell;
use super::super::combo::{FIVE, FOUR, FOUR_THREE, LINKED_FOUR, OPEN_FOUR};
use super::{Solver, Win};

/// Positions with no win by fours, each with the length that was allowed. Old ones are overwritten.
pub(super) struct Failures(Vec<u64>);

impl Failures {
    const SLOTS: usize = 1 << 17;

    pub fn new() -> Self {
        Self(vec![0; Self::SLOTS])
    }

    fn slot(key: u64) -> usize {
        key as usize % Self::SLOTS
    }

    fn has(&self, key: u64, most: u8) -> bool {
        let entry = self.0[Self::slot(key)];
        entry >> 8 == key >> 8 && entry as u8 >= most
    }

    fn add(&mut self, key: u64, most: u8) {
        self.0[Self::slot(key)] = key & !0xff | u64::from(most);
    }
}

/// The fours played so far, last first.
struct Chain<'c>(Cell, Option<&'c Chain<'c>>);

impl Chain<'_> {
    fn leads_to(&self, cell: Cell) -> bool {
        self.0.way_to(cell, 4).is_some() || self.1.is_some_and(|earlier| earlier.leads_to(cell))
    }
}

impl Solver<'_> {
    /// A win by fours for the side to move, in at most `most` moves.
    pub(super) fn by_fours(&mut self, most: u8) -> Option<Win> {
        self.press(most, None)
    }

    fn press(&mut self, most: u8, chain: Option<&Chain>) -> Option<Win> {
        let (mover, hash) = (self.board.to_move(), self.board.hash());
        if self.board.has(mover, FIVE) {
            let cell = self.board.cells_with(mover, FIVE).next()?;
            return (most >= 1).then_some(Win { cell, moves: 1 });
        } else if most < 2 || !self.board.has(mover, FOUR) {
            return None;
        }
        // A failure counts only for a search that tries no more than the one that failed.
        let breadth = if self.thorough { 0 } else { 1 + u64::from(chain.is_some()) };
        let key = hash ^ breadth.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        if self.failures.has(key, most) {
            return None;
        } else if let Some(&known) = self.fours.get(&hash).filter(|known| known.moves <= most) {
            return Some(known);
        }
        let win = self.try_fours(most, chain);
        match win {
            Some(win) => drop(self.fours.insert(hash, win)),
            None if !self.is_spent() => self.failures.add(key, most),
            None => {}
        }
        win
    }

    fn try_fours(&mut self, most: u8, chain: Option<&Chain>) -> Option<Win> {
        let mover = self.board.to_move();
        if self.board.has(!mover, FIVE) {
            return self.board.blocks().iter().find_map(|&cell| self.try_four(cell, most, chain));
        }
        let mut tried = 0;
        for kind in [OPEN_FOUR, FOUR_THREE, LINKED_FOUR, FOUR] {
            if kind != LINKED_FOUR && !self.board.has(mover, kind) {
                continue;
            }
            for cell in self.board.cells_with(mover, kind) {
                let likely =
                    || kind <= FOUR_THREE || chain.is_none_or(|chain| chain.leads_to(cell));
                if self.board.threats(cell, mover) & tried == 0
                    && (self.thorough || likely())
                    && let Some(win) = self.try_four(cell, most, chain)
                {
                    return Some(win);
                }
            }
            tried |= kind;
        }
        None
    }

    fn try_four(&mut self, cell: Cell, most: u8, chain: Option<&Chain>) -> Option<Win> {
        if self.is_spent() {
            return None;
        }
        let chain = Chain(cell, chain);
        let rest =
            self.against_blocks(cell, |solver| Some(solver.press(most - 1, Some(&chain))?.moves))?;
        Some(Win { cell, moves: rest + 1 })
    }

    /// Plays a four, and gives the longest of what `go_on` finds after each block.
    fn against_blocks(
        &mut self,
        four: Cell,
        mut go_on: impl FnMut(&mut Self) -> Option<u8>,
    ) -> Option<u8> {
        let mover = self.board.to_move();
        if self.board.threats(four, mover) & FOUR == 0 || !self.board.is_legal(four, mover) {
            return None;
        }
        self.after(four, |solver| {
            if solver.board.has(!mover, FIVE) || !solver.board.has(mover, FIVE) {
                return None;
            }
            let blocks = solver.board.blocks();
            blocks
                .iter()
                .try_fold(1, |longest, &block| Some(solver.after(block, &mut go_on)?.max(longest)))
        })
    }

    /// Whether the side to move wins by playing just these fours.
    pub(super) fn wins_with(&mut self, fours: &[Cell]) -> bool {
        self.board.has(self.board.to_move(), FIVE)
            || fours.split_first().is_some_and(|(&four, rest)| {
                self.against_blocks(four, |solver| solver.wins_with(rest).then_some(0)).is_some()
            })
    }

    /// Follows a win that [`Solver::by_fours`] has found. Collects its fours, and the cells where a
    /// stone of the defender's is likely to spoil it.
    pub(super) fn trace_fours(&mut self, fours: &mut Vec<Cell>, spoilers: &mut Vec<Cell>) {
        let mover = self.board.to_move();
        let win = self.fours.get(&self.board.hash()).copied();
        let Some(Win { cell, .. }) = win.filter(|_| !self.board.has(mover, FIVE)) else { return };
        fours.push(cell);
        spoilers.push(cell);
        spoilers.extend(self.board.cells_with(!mover, FOUR));
        self.after(cell, |solver| {
            spoilers.extend(solver.board.cells_with(mover, FIVE));
            if let Some(&block) = solver.board.blocks().first() {
                solver.after(block, |solver| solver.trace_fours(fours, spoilers));
            }
        });
    }
}
