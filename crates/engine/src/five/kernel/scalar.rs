use std::array::from_fn;

use super::CellSet;
use super::lanes::{GATE_SHIFT, LANES, Lanes, Pairs, Row};

const LOW_BITS: u64 = 0x0101_0101_0101_0101;

pub(super) fn cells_with(blocks: &[[u8; 64]], mask: u8) -> CellSet {
    let mut cells = CellSet::default();
    for (index, block) in blocks.iter().enumerate() {
        let mut word = 0;
        for (part, &bytes) in block.as_chunks().0.iter().enumerate() {
            let masked = u64::from_le_bytes(bytes) & (LOW_BITS * u64::from(mask));
            // Sets each byte's top bit if the byte is not zero, then gathers those eight bits.
            let tops =
                (((masked & (0x7f * LOW_BITS)) + 0x7f * LOW_BITS) | masked) & (0x80 * LOW_BITS);
            word |= (tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) << (8 * part);
        }
        cells.set_word(index, word);
    }
    cells
}

#[inline]
pub(super) fn largest(numbers: &[i32]) -> usize {
    let largest = numbers.iter().fold(i32::MIN, |largest, &number| largest.max(number));
    numbers.iter().position(|&number| number == largest).unwrap_or(0)
}

/// The reference that the other versions are tested against.
#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl Lanes for Scalar {
    type Bytes = [i8; LANES];
    type Sums = [i16; LANES];

    #[inline]
    fn load(self, row: &Row) -> Self::Bytes {
        row.0
    }

    #[inline]
    fn store(self, bytes: Self::Bytes, row: &mut Row) {
        row.0 = bytes;
    }

    #[inline]
    fn add(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
        from_fn(|i| a[i].saturating_add(b[i]))
    }

    #[inline]
    fn rectify(self, bytes: Self::Bytes) -> Self::Bytes {
        bytes.map(|byte| byte.max(0))
    }

    #[inline]
    fn gate(self, signals: [Self::Bytes; 4], gates: [Self::Bytes; 4]) -> Self::Bytes {
        from_fn(|i| {
            let sum: i32 = (0..4).map(|n| i32::from(signals[n][i]) * i32::from(gates[n][i])).sum();
            ((sum + (1 << (GATE_SHIFT - 1))) >> GATE_SHIFT).clamp(-128, 127) as i8
        })
    }

    #[inline]
    fn dot(self, signals: [&Row; 2], weights: &[Row; 2]) -> i32 {
        let (signals, weights) = (signals.map(|row| row.0), weights.map(|row| row.0));
        let pairs = signals.as_flattened().iter().zip(weights.as_flattened());
        pairs.map(|(&signal, &weight)| i32::from(signal) * i32::from(weight)).sum()
    }

    #[inline]
    fn no_sums(self) -> Self::Sums {
        [0; LANES]
    }

    #[inline]
    fn accumulate(self, sums: Self::Sums, signals: Self::Bytes) -> Self::Sums {
        from_fn(|i| sums[i].saturating_add(signals[i].into()))
    }

    #[inline]
    fn store_sums(self, sums: Self::Sums, words: &mut [i16; LANES]) {
        *words = sums;
    }

    #[inline]
    fn multiply(self, weights: &[Pairs], inputs: &[[i16; 2]]) -> [i32; LANES] {
        let mut sums = [0i32; LANES];
        for (pairs, input) in weights.iter().zip(inputs) {
            for (sum, pair) in sums.iter_mut().zip(pairs.0) {
                let [first, second] = from_fn(|n| i32::from(pair[n]) * i32::from(input[n]));
                *sum = sum.wrapping_add(first).wrapping_add(second);
            }
        }
        sums
    }
}
