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

/// Works on half a row at a time: with whole rows, browsers on x86 run out of registers.
#[derive(Clone, Copy, Default)]
pub(super) struct Simd128 {
    half: usize,
}

/// The even and the odd bytes as words. On x86 this is cheaper than widening the low and the high.
#[inline(always)]
fn widen_signed(bytes: v128) -> [v128; 2] {
    [i16x8_shr(i16x8_shl(bytes, 8), 8), i16x8_shr(bytes, 8)]
}

#[inline(always)]
fn widen_unsigned(bytes: v128) -> [v128; 2] {
    [v128_and(bytes, i16x8_splat(0xff)), u16x8_shr(bytes, 8)]
}

#[inline(always)]
fn interleave([even, odd]: [v128; 2]) -> [v128; 2] {
    [
        i16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(even, odd),
        i16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(even, odd),
    ]
}

impl Lanes for Simd128 {
    type Bytes = v128;
    /// The even lanes and the odd ones.
    type Sums = [v128; 2];

    #[inline(always)]
    fn each_part(self, mut work: impl FnMut(Self)) {
        // Not a loop, so that every address is a constant offset.
        work(Self { half: 0 });
        work(Self { half: 1 });
    }

    #[inline(always)]
    fn load(self, row: &Row) -> v128 {
        must_cast(row.0.as_chunks::<16>().0[self.half])
    }

    #[inline(always)]
    fn store(self, bytes: v128, row: &mut Row) {
        row.0.as_chunks_mut::<16>().0[self.half] = must_cast(bytes);
    }

    #[inline(always)]
    fn add(self, a: v128, b: v128) -> v128 {
        i8x16_add_sat(a, b)
    }

    #[inline(always)]
    fn rectify(self, bytes: v128) -> v128 {
        i8x16_max(bytes, i8x16_splat(0))
    }

    #[inline(always)]
    fn gate(self, signals: [v128; 4], gates: [v128; 4]) -> v128 {
        let [mut even, mut odd] = [i16x8_splat(1 << (GATE_SHIFT - 1)); 2];
        for (signal, gate) in signals.into_iter().zip(gates) {
            let (signal, gate) = (widen_unsigned(signal), widen_signed(gate));
            even = i16x8_add(even, i16x8_mul(signal[0], gate[0]));
            odd = i16x8_add(odd, i16x8_mul(signal[1], gate[1]));
        }
        let [low, high] = interleave([even, odd].map(|sums| i16x8_shr(sums, GATE_SHIFT as u32)));
        i8x16_narrow_i16x8(low, high)
    }

    #[inline(always)]
    fn no_sums(self) -> Self::Sums {
        [i16x8_splat(0); 2]
    }

    #[inline(always)]
    fn accumulate(self, sums: Self::Sums, signals: v128) -> Self::Sums {
        let [even, odd] = widen_unsigned(signals);
        [i16x8_add_sat(sums[0], even), i16x8_add_sat(sums[1], odd)]
    }

    #[inline(always)]
    fn store_sums(self, sums: Self::Sums, words: &mut [i16; LANES]) {
        words.as_chunks_mut::<16>().0[self.half] = must_cast(interleave(sums));
    }

    #[inline(always)]
    fn dot(self, signals: [&Row; 2], weights: &[Row; 2]) -> i32 {
        let mut sums = i32x4_splat(0);
        self.each_part(
            #[inline(always)]
            |part| {
                for (signals, weights) in signals.into_iter().zip(weights) {
                    let (a, b) =
                        (widen_unsigned(part.load(signals)), widen_signed(part.load(weights)));
                    let products =
                        i32x4_add(i32x4_dot_i16x8(a[0], b[0]), i32x4_dot_i16x8(a[1], b[1]));
                    sums = i32x4_add(sums, products);
                }
            },
        );
        must_cast::<_, [i32; 4]>(sums).into_iter().sum()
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
