use std::arch::aarch64::*;

use bytemuck::must_cast;

use super::lanes::{GATE_SHIFT, LANES, Lanes, Pairs, Row};

/// This file is compiled only for machines that all have NEON.
#[derive(Clone, Copy)]
pub(super) struct Neon;

impl Lanes for Neon {
    type Bytes = [int8x16_t; 2];
    type Sums = [int16x8_t; 4];

    #[inline(always)]
    fn load(self, row: &Row) -> Self::Bytes {
        must_cast(row.0)
    }

    #[inline(always)]
    fn store(self, bytes: Self::Bytes, row: &mut Row) {
        row.0 = must_cast(bytes);
    }

    #[inline(always)]
    fn add(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes {
        // SAFETY: the target has NEON.
        unsafe { [vqaddq_s8(a[0], b[0]), vqaddq_s8(a[1], b[1])] }
    }

    #[inline(always)]
    fn rectify(self, bytes: Self::Bytes) -> Self::Bytes {
        // SAFETY: the target has NEON.
        unsafe { [vmaxq_s8(bytes[0], vdupq_n_s8(0)), vmaxq_s8(bytes[1], vdupq_n_s8(0))] }
    }

    #[inline(always)]
    fn gate(self, signals: [Self::Bytes; 4], gates: [Self::Bytes; 4]) -> Self::Bytes {
        // SAFETY: the target has NEON.
        std::array::from_fn(|half| unsafe {
            let [mut low, mut high] = [vdupq_n_s16(0); 2];
            for (signal, gate) in signals.iter().zip(&gates) {
                low = vmlal_s8(low, vget_low_s8(signal[half]), vget_low_s8(gate[half]));
                high = vmlal_high_s8(high, signal[half], gate[half]);
            }
            vqrshrn_high_n_s16::<GATE_SHIFT>(vqrshrn_n_s16::<GATE_SHIFT>(low), high)
        })
    }

    #[inline(always)]
    fn dot(self, signals: [&Row; 2], weights: &[Row; 2]) -> i32 {
        let (signals, weights) =
            (signals.map(|row| self.load(row)), weights.map(|row| self.load(&row)));
        // SAFETY: the target has NEON.
        unsafe {
            let mut sums = vdupq_n_s32(0);
            for (&a, &b) in signals.as_flattened().iter().zip(weights.as_flattened()) {
                let products = vmlal_high_s8(vmull_s8(vget_low_s8(a), vget_low_s8(b)), a, b);
                sums = vpadalq_s16(sums, products);
            }
            vaddvq_s32(sums)
        }
    }

    #[inline(always)]
    fn no_sums(self) -> Self::Sums {
        must_cast([0i16; LANES])
    }

    #[inline(always)]
    fn accumulate(self, sums: Self::Sums, signals: Self::Bytes) -> Self::Sums {
        // SAFETY: the target has NEON.
        unsafe {
            [
                vqaddq_s16(sums[0], vmovl_s8(vget_low_s8(signals[0]))),
                vqaddq_s16(sums[1], vmovl_high_s8(signals[0])),
                vqaddq_s16(sums[2], vmovl_s8(vget_low_s8(signals[1]))),
                vqaddq_s16(sums[3], vmovl_high_s8(signals[1])),
            ]
        }
    }

    #[inline(always)]
    fn store_sums(self, sums: Self::Sums, words: &mut [i16; LANES]) {
        *words = must_cast(sums);
    }

    #[inline(always)]
    fn multiply(self, weights: &[Pairs], inputs: &[[i16; 2]]) -> [i32; LANES] {
        // Each output's two products are kept apart until the end.
        let mut halves: [[int32x4_t; 2]; 8] = must_cast([0i32; 2 * LANES]);
        for (pairs, &input) in weights.iter().zip(inputs) {
            let (pairs, input): ([int16x8_t; 8], _) = (must_cast(pairs.0), must_cast([input; 4]));
            for ([low, high], pairs) in halves.iter_mut().zip(pairs) {
                // SAFETY: the target has NEON.
                unsafe {
                    *low = vmlal_s16(*low, vget_low_s16(pairs), vget_low_s16(input));
                    *high = vmlal_high_s16(*high, pairs, input);
                }
            }
        }
        // SAFETY: the target has NEON.
        must_cast(halves.map(|[low, high]| unsafe { vpaddq_s32(low, high) }))
    }
}
