//! Sets of cells as one bit each, for work on the whole board at once.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::cell::{Cell, CellSet};

/// A word for each row of the board, and empty ones above it.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Rows(pub [u32; 32]);

/// Some cells around a centre, which is this bit of the middle word.
pub(crate) struct Pattern([u32; 64]);
const CENTRE: i32 = 5;

impl Pattern {
    /// Those within a square, and those further out along the four lines.
    pub const fn star(square: i32, reach: i32) -> Self {
        let (mut words, mut up) = ([0; 64], -reach);
        while up <= reach {
            let across = if up == 0 { reach } else { square };
            let run =
                if up.abs() <= square { ((2 << (2 * across)) - 1) << (CENTRE - across) } else { 0 };
            words[(32 + up) as usize] = run | 1 << (CENTRE - up) | 1 << CENTRE | 1 << (CENTRE + up);
            up += 1;
        }
        Self(words)
    }

    /// It may reach beyond the board.
    #[inline(always)]
    pub fn around(&self, cell: Cell) -> Rows {
        let words = &self.0[32 - cell.row() as usize % 32..];
        Rows(from_fn(|row| words[row] << cell.column() >> CENTRE))
    }
}

impl Rows {
    #[inline(always)]
    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.row() as usize % 32] ^= 1 << cell.column();
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row() as usize % 32] >> cell.column() & 1 == 1
    }

    /// Two rows to a word.
    #[inline(always)]
    pub fn words(&self) -> [u64; 16] {
        bytemuck::must_cast(self.0)
    }

    #[inline(always)]
    pub fn cells(&self) -> CellSet {
        CellSet::of_words(self.words())
    }
}

macro_rules! operator {
    ($operator:ident, $method:ident) => {
        impl $operator for Rows {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|row| self.0[row].$method(other.0[row])))
            }
        }
    };
}
operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);

impl Not for Rows {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(from_fn(|row| !self.0[row]))
    }
}
