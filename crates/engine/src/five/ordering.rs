//! Which moves are worth searching, and how promising each looks.

use super::board::Board;
use super::cell::Cell;
use super::combo::FOUR;
use super::weights::{
    POLICY, POLICY_LAST, POLICY_LEN, POLICY_OPPOSING, POLICY_OWN, POLICY_SECOND_LAST,
};

/// A score and a cell in one number that sorts by the score.
pub(crate) type Scored = i32;

#[inline]
pub(crate) fn scored(cell: Cell, score: i32) -> Scored {
    score << 11 | i32::from(cell.0)
}

#[inline]
pub(crate) fn unscored(scored: Scored) -> (Cell, i32) {
    (Cell((scored & 2047) as u16), scored >> 11)
}

/// For the difference of two cells, the class of their offset under the board's symmetries.
static OFFSET_CLASSES: [u8; 4096] = {
    let mut classes = [63; 4096];
    let mut index = 0;
    while index < 13 * 13 {
        let (right, up): (i32, i32) = (index % 13 - 6, index / 13 - 6);
        let (x, y) = (right.abs(), up.abs());
        let class = if x < y { x * 8 + y } else { y * 8 + x };
        classes[((up * 32 + right) & 4095) as usize] = class as u8;
        index += 1;
    }
    classes
};

/// The last two moves, near which the next one usually is.
#[derive(Clone, Copy)]
pub(crate) struct Recent([Cell; 2]);

impl Recent {
    #[inline]
    pub fn new(board: &Board) -> Self {
        // A missing move is put where it is far from every cell.
        let recent = [0, 1].map(|ago| board.recent_move(ago));
        Self(recent.map(|cell| if cell == Cell::NONE { Cell(2000) } else { cell }))
    }

    /// The classes of a cell's offsets from them.
    #[inline(always)]
    pub fn offsets(self, cell: Cell) -> [usize; 2] {
        let offset = |from: Cell| OFFSET_CLASSES[usize::from(cell.0.wrapping_sub(from.0)) % 4096];
        [usize::from(offset(self.0[0])), usize::from(offset(self.0[1]))]
    }
}

/// The tables that order one position's moves.
#[derive(Clone, Copy)]
pub(crate) struct Policy {
    start: usize,
    recent: Recent,
}

impl Policy {
    #[inline]
    pub fn new(board: &Board, defending: bool) -> Self {
        Self { start: POLICY + usize::from(defending) * POLICY_LEN, recent: Recent::new(board) }
    }

    /// The weights that add up to a move's score.
    #[inline(always)]
    pub fn features(self, board: &Board, cell: Cell) -> [usize; 4] {
        let [last, second_last] = self.recent.offsets(cell);
        [
            self.start + POLICY_OWN + board.combo(cell, board.to_move()),
            self.start + POLICY_OPPOSING + board.combo(cell, !board.to_move()),
            self.start + POLICY_LAST + last,
            self.start + POLICY_SECOND_LAST + second_last,
        ]
    }

    #[inline(always)]
    pub fn score(self, board: &Board, cell: Cell) -> i32 {
        let weights = &board.tables.weights[board.to_move()].0;
        self.features(board, cell).into_iter().map(|index| i32::from(weights[index])).sum()
    }
}

impl Board<'_> {
    /// Visits the moves that matter when no five is in play, fouls among them: against an open three
    /// its `defences` and our fours, otherwise every cell near a stone.
    #[inline(always)]
    pub fn for_each_move(&mut self, defences: Option<&[Cell]>, mut visit: impl FnMut(&Self, Cell)) {
        let mover = self.to_move();
        let Some(defences) = defences else {
            return self.candidates().for_each(|cell| visit(self, cell));
        };
        for &cell in defences.iter().filter(|&&cell| self.threats(cell, mover) & FOUR == 0) {
            visit(self, cell);
        }
        if self.has(mover, FOUR) {
            self.cells_with(mover, FOUR).for_each(|cell| visit(self, cell));
        }
    }
}
