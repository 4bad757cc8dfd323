//! Which of the network's rows a position uses. Nothing here tells a line from its mirror image, or a
//! row from a column, so all eight symmetries of the board give the same outputs.

use wuzi_rules::{Color, Rule};

use super::super::board::Board;
use super::super::cell::Cell;
use super::super::combo::{self, FOUR, OPEN_FOUR};
use super::layout::{FLAGS, PAIRS, PRESSURES, ROLES, TRIOS, WINDOWS};

/// For each combination, the numbers of its three strongest shapes and of its two strongest.
pub(crate) fn trios_and_pairs() -> Vec<[u16; 2]> {
    let numbers = combo::all().map(|shapes| {
        let [_, b, c, d] = shapes.map(|shape| shape as u16);
        [b + c * (c + 1) / 2 + d * (d + 1) * (d + 2) / 6, c + d * (d + 1) / 2]
    });
    numbers.collect()
}

impl Board<'_> {
    #[inline(always)]
    pub fn role(&self) -> usize {
        match (self.tables.rule, self.to_move()) {
            (Rule::Freestyle | Rule::Standard, _) => 0,
            (Rule::Renju, Color::Black) => 1,
            (Rule::Renju, Color::White) => 2,
            (Rule::Caro | Rule::CaroExact, _) => 3,
        }
    }

    #[inline(always)]
    pub fn context(&self) -> usize {
        let mover = self.to_move();
        self.role() * PRESSURES
            + usize::from(self.has(!mover, OPEN_FOUR)) * 4
            + usize::from(self.has(!mover, FOUR)) * 2
            + usize::from(self.has(mover, FOUR))
    }

    #[inline(always)]
    pub fn flags(&self) -> [bool; FLAGS] {
        let bits = (self.situation() << ROLES | 1 << self.role()) as u16;
        std::array::from_fn(|bit| bits & 1 << bit != 0)
    }

    /// The mover's row and the opponent's for one line.
    #[inline(always)]
    pub fn window_rows(&self, cell: Cell, line: usize) -> [usize; 2] {
        let windows = self.tables.windows(self.keys(cell)[line]);
        [windows[self.to_move()].into(), WINDOWS + usize::from(windows[!self.to_move()])]
    }

    /// The mover's trio and pair, and the opponent's.
    #[inline(always)]
    pub fn combo_rows(&self, cell: Cell, role: usize) -> [[usize; 2]; 2] {
        let [own_trio, own_pair] = self.tables.trio_and_pair(self.combo(cell, self.to_move()));
        let [trio, pair] = self.tables.trio_and_pair(self.combo(cell, !self.to_move()));
        let pairs = 2 * TRIOS + role * 2 * PAIRS;
        [[own_trio, pairs + own_pair], [TRIOS + trio, pairs + PAIRS + pair]]
    }
}
