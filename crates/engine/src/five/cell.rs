//! Points as indices into a padded grid, so that walking along a line needs no edge test.

use std::ops::{Index, IndexMut};

use wuzi_rules::Point;

/// The six columns beyond the widest board are wall to the right of one row and left of the next.
pub(crate) const STRIDE: usize = 32;
/// Rows of wall below the board.
const FIRST_ROW: usize = 6;
pub(crate) const FIRST_CELL: usize = FIRST_ROW * STRIDE;
/// A power of two, so that a mask stands in for the bounds check.
pub const CELLS: usize = 2048;
/// The step along each of the four lines, in the order of `Direction::ALL`.
pub const STEPS: [i32; 4] = [1, STRIDE as i32, STRIDE as i32 + 1, STRIDE as i32 - 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(pub u16);

impl Cell {
    /// A wall cell that stands for no move.
    pub const NONE: Self = Self(0);

    pub fn of(point: Point) -> Self {
        Self((FIRST_CELL + point.row() as usize * STRIDE + point.column() as usize) as u16)
    }

    pub fn point(self) -> Point {
        Point::new(self.column(), self.row()).expect("only cells on the board are named")
    }

    #[inline]
    pub fn column(self) -> i32 {
        i32::from(self.0) % STRIDE as i32
    }

    #[inline]
    pub fn row(self) -> i32 {
        i32::from(self.0) / STRIDE as i32 - FIRST_ROW as i32
    }

    #[inline]
    pub fn along(self, line: usize, steps: i32) -> Self {
        Self((i32::from(self.0) + STEPS[line] * steps) as u16)
    }

    /// The line and the steps along it that lead to `other`, if it is within `reach`.
    #[inline]
    pub fn way_to(self, other: Self, reach: i32) -> Option<(usize, i32)> {
        let (right, up) = (other.column() - self.column(), other.row() - self.row());
        let (line, steps) = match () {
            () if up == 0 => (0, right),
            () if right == 0 => (1, up),
            () if right == up => (2, up),
            () if right == -up => (3, up),
            () => return None,
        };
        (steps.abs() <= reach).then_some((line, steps))
    }
}

/// One value for each cell.
#[derive(Clone, PartialEq)]
#[repr(align(64))]
pub(crate) struct Grid<T>(pub [T; CELLS]);

impl<T: Copy> Grid<T> {
    pub fn filled(value: T) -> Self {
        Self([value; CELLS])
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell.0) % CELLS]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell.0) % CELLS]
    }
}

/// A set of cells on the board, two rows to a word. Iterating empties it.
#[derive(Clone, Default)]
pub(crate) struct CellSet {
    words: [u64; 16],
    /// One bit for each word that is not zero.
    filled: u16,
}

impl CellSet {
    #[inline]
    pub fn set_word(&mut self, index: usize, word: u64) {
        self.words[index % 16] = word;
        self.filled |= u16::from(word != 0) << index;
    }

    #[inline(always)]
    pub fn of_words(words: [u64; 16]) -> Self {
        let mut filled = 0;
        for (index, &word) in words.iter().enumerate() {
            filled |= u16::from(word != 0) << index;
        }
        Self { words, filled }
    }
}

impl Iterator for CellSet {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.filled == 0 {
            return None;
        }
        let index = self.filled.trailing_zeros() as usize;
        let word = &mut self.words[index % 16];
        let bit = word.trailing_zeros() as usize;
        *word &= word.wrapping_sub(1);
        self.filled ^= u16::from(*word == 0) << index;
        Some(Cell((FIRST_CELL + index * 64 + bit) as u16))
    }
}

/// A few cells, kept off the heap.
#[derive(Clone, Copy)]
pub(crate) struct CellList {
    cells: [Cell; Self::CAPACITY],
    len: usize,
}

impl CellList {
    /// Enough for a cell and everything within five steps of it along its lines.
    const CAPACITY: usize = 41;
    pub const EMPTY: Self = Self { cells: [Cell::NONE; Self::CAPACITY], len: 0 };

    #[inline]
    pub fn push(&mut self, cell: Cell) {
        self.cells[self.len] = cell;
        self.len += 1;
    }

    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(Cell) -> bool) {
        for index in 0..std::mem::take(&mut self.len) {
            if keep(self.cells[index]) {
                self.push(self.cells[index]);
            }
        }
    }
}

impl std::ops::Deref for CellList {
    type Target = [Cell];

    #[inline]
    fn deref(&self) -> &[Cell] {
        &self.cells[..self.len]
    }
}
