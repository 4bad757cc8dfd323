use std::arch::wasm32::*;

use bytemuck::must_cast;

use super::CellSet;
use super::lanes::{GATE_SHIFT, LANES, Lanes, Pairs, Row};

#[inline]
pub(super) fn cells_with(blocks: &[[u8; 64]], mask: u8) -> CellSet {
    let mask = u8x16_splat(mask);
    let mut cells = CellSet::default();
    for (index, block) in blocks.iter().enumerate() {
        let mut word = 0;
        for (part, bytes) in block.as_chunks::<16>().0.iter().enumerate() {
            // SAFETY: the reference covers the 16 bytes read, and the load needs no alignment.
            let bytes = unsafe { v128_load(bytes.as_ptr().cast()) };
            let having = u8x16_ne(v128_and(bytes, mask), u8x16_splat(0));
            word |= u64::from(u8x16_bitmask(having)) << (16 * part);
        }
        cells.set_word(index, word);
    }
    cells
}

#[derive(Clone, Copy)]
pub(super) struct Simd128;

impl Lanes for Simd128 {
    type Bytes = [v128; 2];
    type Sums = [v128; 4];

    #[inline(always)]
    fn load(self, row: &Row) -> Self::Bytes {
        must_cast(row.0)
    }

    #[inline(always)]
    fn store(self, bytes: Self::Bytes) -> Row {
        Row(must_cast(bytes))
    }

    #[inline(always)]
    fn add(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
        [i8x16_add_sat(a[0], b[0]), i8x16_add_sat(a[1], b[1])]
    }

    #[inline(always)]
    fn rectify(self, bytes: Self::Bytes) -> Self::Bytes {
        [i8x16_max(bytes[0], i8x16_splat(0)), i8x16_max(bytes[1], i8x16_splat(0))]
    }

    #[inline(always)]
    fn gate(self, signals: [Self::Bytes; 4], gates: [Self::Bytes; 4]) -> Self::Bytes {
        std::array::from_fn(|half| {
            let [mut low, mut high] = [i16x8_splat(1 << (GATE_SHIFT - 1)); 2];
            for (signal, gate) in signals.iter().zip(&gates) {
                low = i16x8_add(low, i16x8_extmul_low_i8x16(signal[half], gate[half]));
                high = i16x8_add(high, i16x8_extmul_high_i8x16(signal[half], gate[half]));
            }
            let shift = GATE_SHIFT as u32;
            i8x16_narrow_i16x8(i16x8_shr(low, shift), i16x8_shr(high, shift))
        })
    }

    #[inline(always)]
    fn dot(self, signals: [Self::Bytes; 2], weights: [Self::Bytes; 2]) -> i32 {
        let mut sums = i32x4_splat(0);
        for (&a, &b) in signals.as_flattened().iter().zip(weights.as_flattened()) {
            let products = i16x8_add(i16x8_extmul_low_i8x16(a, b), i16x8_extmul_high_i8x16(a, b));
            sums = i32x4_add(sums, i32x4_extadd_pairwise_i16x8(products));
        }
        must_cast::<_, [i32; 4]>(sums).into_iter().sum()
    }

    #[inline(always)]
    fn no_sums(self) -> Self::Sums {
        [i16x8_splat(0); 4]
    }

    #[inline(always)]
    fn accumulate(self, sums: Self::Sums, signals: Self::Bytes) -> Self::Sums {
        [
            i16x8_add_sat(sums[0], i16x8_extend_low_u8x16(signals[0])),
            i16x8_add_sat(sums[1], i16x8_extend_high_u8x16(signals[0])),
            i16x8_add_sat(sums[2], i16x8_extend_low_u8x16(signals[1])),
            i16x8_add_sat(sums[3], i16x8_extend_high_u8x16(signals[1])),
        ]
    }

    #[inline(always)]
    fn store_sums(self, sums: Self::Sums) -> [i16; LANES] {
        must_cast(sums)
    }

    #[inline(always)]
    fn multiply(self, weights: &[Pairs], inputs: &[[i16; 2]]) -> [i32; LANES] {
        let mut sums = [i32x4_splat(0); 8];
        for (pairs, &input) in weights.iter().zip(inputs) {
            let (pairs, input): ([v128; 8], _) =
                (must_cast(pairs.0), i32x4_splat(must_cast(input)));
            for (sum, pairs) in sums.iter_mut().zip(pairs) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(pairs, input));
            }
        }
        must_cast(sums)
    }
}
