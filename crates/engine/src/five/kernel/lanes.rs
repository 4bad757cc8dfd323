//! The few steps that the network is written in, which each instruction set supplies.

use bytemuck::Zeroable;

use super::super::rows::Rows;

/// The width of every layer.
pub const LANES: usize = 32;
/// The sum of a gated product is divided by 2 to this power, and rounded.
pub const GATE_SHIFT: i32 = 6;

/// One byte for each lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Zeroable)]
#[repr(align(32))]
pub(crate) struct Row(pub [i8; LANES]);

/// The weights of two inputs for each output, side by side as the multiplying instructions want them.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Pairs(pub [[i16; 2]; LANES]);

/// The places that a bit of [`Rows`] can have.
pub(crate) const PLACES: usize = 1024;

pub(crate) trait Lanes: Copy {
    /// How many rows that lie side by side `Bytes` can hold: one or two.
    const POINTS: usize = 1;

    type Bytes: Copy;
    /// Sixteen bits for each lane, in any order.
    type Sums: Copy;

    /// A kernel that is short of registers takes a row in parts. `Bytes` and `Sums` then hold the
    /// lanes of one part, and loading and storing touch no others.
    #[inline(always)]
    fn each_part(self, mut work: impl FnMut(Self)) {
        work(self);
    }

    fn load(self, row: &Row) -> Self::Bytes;
    fn store(self, bytes: Self::Bytes, row: &mut Row);

    /// The first [`Lanes::POINTS`] of the rows.
    #[inline(always)]
    fn load_points(self, rows: &[Row]) -> Self::Bytes {
        self.load(&rows[0])
    }

    /// The same for rows that lie apart.
    #[inline(always)]
    fn gather(self, rows: [&Row; 2]) -> Self::Bytes {
        self.load(rows[0])
    }

    #[inline(always)]
    fn store_points(self, bytes: Self::Bytes, rows: &mut [Row]) {
        self.store(bytes, &mut rows[0]);
    }

    /// The places of the bits that are set in the first `height` rows.
    #[inline(always)]
    fn list<'a>(self, rows: &Rows, height: usize, list: &'a mut [u16; PLACES]) -> &'a [u16] {
        let mut count = 0;
        for (index, mut bits) in rows.words().into_iter().enumerate().take(height.div_ceil(2)) {
            while bits != 0 {
                list[count % PLACES] = 64 * index as u16 + bits.trailing_zeros() as u16;
                (bits, count) = (bits & (bits - 1), count + 1);
            }
        }
        &list[..count]
    }

    /// Saturates.
    fn add(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;
    /// Makes negative lanes zero.
    fn rectify(self, bytes: Self::Bytes) -> Self::Bytes;
    /// The four products added, shifted by [`GATE_SHIFT`] and saturated. No signal may be negative
    /// and no gate beyond ±63, so that the sum fits sixteen bits.
    fn gate(self, signals: [Self::Bytes; 4], gates: [Self::Bytes; 4]) -> Self::Bytes;

    fn no_sums(self) -> Self::Sums;
    /// Saturates. No signal may be negative.
    fn accumulate(self, sums: Self::Sums, signals: Self::Bytes) -> Self::Sums;
    fn store_sums(self, sums: Self::Sums, words: &mut [i16; LANES]);

    /// The sum of all products of whole rows. No signal may be negative.
    fn dot(self, signals: [&Row; 2], weights: &[Row; 2]) -> i32;
    /// A matrix times a vector. The sums wrap.
    fn multiply(self, weights: &[Pairs], inputs: &[[i16; 2]]) -> [i32; LANES];
}

/// Work that is compiled once for each instruction set. `run` must be inlined, with all that it
/// calls, or the instructions that the caller enabled do not reach it.
pub(crate) trait Task {
    type Output;

    fn run(self, lanes: impl Lanes) -> Self::Output;
}
