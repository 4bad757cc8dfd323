use std::arch::x86_64::*;

use bytemuck::must_cast;

use super::super::rows::Rows;
use super::avx2::Avx2;
use super::lanes::{GATE_SHIFT, LANES, Lanes, PLACES, Pairs, Row, Task};

/// Asking for VBMI2 also leaves out the first processors with AVX-512, which slow down to use it.
pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512vbmi2")
        && is_x86_feature_detected!("avx512vnni")
        && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi2,avx512vnni,popcnt")]
pub(super) fn run<T: Task>(task: T) -> T::Output {
    task.run(Avx512(Avx2::new()))
}

/// Made only by [`run`], so that having one shows that the machine has those instructions.
#[derive(Clone, Copy)]
struct Avx512(Avx2);

impl Lanes for Avx512 {
    const POINTS: usize = 2;

    type Bytes = __m512i;
    /// The low and the high halves of each sixteen lanes.
    type Sums = [__m512i; 2];

    #[inline(always)]
    fn load(self, row: &Row) -> __m512i {
        // SAFETY: `self` shows that the machine has AVX-512.
        unsafe { _mm512_castsi256_si512(self.0.load(row)) }
    }

    #[inline(always)]
    fn store(self, bytes: __m512i, row: &mut Row) {
        self.0.store(must_cast::<_, [__m256i; 2]>(bytes)[0], row);
    }

    #[inline(always)]
    fn load_points(self, rows: &[Row]) -> __m512i {
        // SAFETY: `self` shows that the machine has AVX-512, and two rows are the 64 bytes read.
        unsafe { _mm512_loadu_si512(rows[..2].as_ptr().cast()) }
    }

    #[inline(always)]
    fn gather(self, [first, second]: [&Row; 2]) -> __m512i {
        // SAFETY: `self` shows that the machine has AVX-512.
        unsafe { _mm512_inserti64x4::<1>(self.load(first), self.0.load(second)) }
    }

    #[inline(always)]
    fn store_points(self, bytes: __m512i, rows: &mut [Row]) {
        // SAFETY: `self` shows that the machine has AVX-512, and two rows are the 64 bytes written.
        unsafe { _mm512_storeu_si512(rows[..2].as_mut_ptr().cast(), bytes) }
    }

    #[inline(always)]
    fn list<'a>(self, rows: &Rows, height: usize, list: &'a mut [u16; PLACES]) -> &'a [u16] {
        let mut places: __m512i = must_cast(std::array::from_fn::<_, 32, _>(|bit| bit as u16));
        let mut count = 0;
        for &bits in &rows.0[..height] {
            // SAFETY: `self` shows that the machine has AVX-512 with VBMI2.
            let found: [u16; 32] = must_cast(unsafe { _mm512_maskz_compress_epi16(bits, places) });
            list[count..count + 32].copy_from_slice(&found);
            count += bits.count_ones() as usize;
            // SAFETY: `self` shows that the machine has AVX-512.
            places = unsafe { _mm512_add_epi16(places, _mm512_set1_epi16(32)) };
        }
        &list[..count]
    }

    #[inline(always)]
    fn add(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` shows that the machine has AVX-512.
        unsafe { _mm512_adds_epi8(a, b) }
    }

    #[inline(always)]
    fn rectify(self, bytes: __m512i) -> __m512i {
        // SAFETY: `self` shows that the machine has AVX-512.
        unsafe { _mm512_max_epi8(bytes, _mm512_setzero_si512()) }
    }

    #[inline(always)]
    fn gate(self, [a, b, c, d]: [__m512i; 4], [e, f, g, h]: [__m512i; 4]) -> __m512i {
        // SAFETY: `self` shows that the machine has AVX-512.
        unsafe {
            let low = _mm512_add_epi16(
                _mm512_maddubs_epi16(_mm512_unpacklo_epi8(a, b), _mm512_unpacklo_epi8(e, f)),
                _mm512_maddubs_epi16(_mm512_unpacklo_epi8(c, d), _mm512_unpacklo_epi8(g, h)),
            );
            let high = _mm512_add_epi16(
                _mm512_maddubs_epi16(_mm512_unpackhi_epi8(a, b), _mm512_unpackhi_epi8(e, f)),
                _mm512_maddubs_epi16(_mm512_unpackhi_epi8(c, d), _mm512_unpackhi_epi8(g, h)),
            );
            let shift = _mm512_set1_epi16(1 << (15 - GATE_SHIFT));
            _mm512_packs_epi16(_mm512_mulhrs_epi16(low, shift), _mm512_mulhrs_epi16(high, shift))
        }
    }

    #[inline(always)]
    fn no_sums(self) -> Self::Sums {
        must_cast([0i16; 2 * LANES])
    }

    #[inline(always)]
    fn accumulate(self, [low, high]: Self::Sums, signals: __m512i) -> Self::Sums {
        // SAFETY: `self` shows that the machine has AVX-512.
        unsafe {
            let zero = _mm512_setzero_si512();
            [
                _mm512_adds_epi16(low, _mm512_unpacklo_epi8(signals, zero)),
                _mm512_adds_epi16(high, _mm512_unpackhi_epi8(signals, zero)),
            ]
        }
    }

    #[inline(always)]
    fn store_sums(self, sums: Self::Sums, words: &mut [i16; LANES]) {
        let [a, b, c, d]: [__m256i; 4] = must_cast(sums);
        // SAFETY: `self` shows that the machine has AVX2.
        self.0.store_sums(unsafe { [_mm256_adds_epi16(a, b), _mm256_adds_epi16(c, d)] }, words);
    }

    #[inline(always)]
    fn dot(self, signals: [&Row; 2], weights: &[Row; 2]) -> i32 {
        let [a, b] = [self.0.load(signals[0]), self.0.load(signals[1])];
        // SAFETY: `self` shows that the machine has AVX-512 with VNNI.
        unsafe {
            let eight = _mm256_dpbusd_epi32(_mm256_setzero_si256(), a, self.0.load(&weights[0]));
            self.0.total(_mm256_dpbusd_epi32(eight, b, self.0.load(&weights[1])))
        }
    }

    #[inline(always)]
    fn multiply(self, weights: &[Pairs], inputs: &[[i16; 2]]) -> [i32; LANES] {
        let mut sums: [__m512i; 2] = must_cast([0i32; LANES]);
        for (pairs, &input) in weights.iter().zip(inputs) {
            let pairs: [__m512i; 2] = must_cast(pairs.0);
            for (sum, pairs) in sums.iter_mut().zip(pairs) {
                // SAFETY: `self` shows that the machine has AVX-512.
                *sum = unsafe {
                    let input = _mm512_set1_epi32(must_cast(input));
                    _mm512_add_epi32(*sum, _mm512_madd_epi16(pairs, input))
                };
            }
        }
        must_cast(sums)
    }
}
