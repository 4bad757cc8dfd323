use std::arch::x86_64::*;

use bytemuck::must_cast;

use super::CellSet;
use super::lanes::{GATE_SHIFT, LANES, Lanes, Pairs, Row, Task};

#[target_feature(enable = "avx2")]
pub(super) fn cells_with(blocks: &[[u8; 64]], mask: u8) -> CellSet {
    let mask = _mm256_set1_epi8(mask as i8);
    let row = |bytes: &[u8; 32]| {
        // SAFETY: the reference covers the 32 bytes read, and the load needs no alignment.
        let bytes = unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) };
        let lacking = _mm256_cmpeq_epi8(_mm256_and_si256(bytes, mask), _mm256_setzero_si256());
        u64::from(!_mm256_movemask_epi8(lacking) as u32)
    };
    let mut cells = CellSet::default();
    for (index, block) in blocks.iter().enumerate() {
        let rows = block.as_chunks().0;
        cells.set_word(index, row(&rows[0]) | row(&rows[1]) << 32);
    }
    cells
}

#[target_feature(enable = "avx2")]
pub(super) fn largest(numbers: &[i32]) -> usize {
    let Some(tail) = numbers.last_chunk() else { return super::scalar::largest(numbers) };
    // SAFETY: the reference covers the 32 bytes read, and the load needs no alignment.
    let load = |eight: &[i32; 8]| unsafe { _mm256_loadu_si256(eight.as_ptr().cast()) };
    let chunks = numbers.as_chunks().0;
    let mut largest = load(tail);
    for chunk in chunks {
        largest = _mm256_max_epi32(largest, load(chunk));
    }
    largest = _mm256_max_epi32(largest, _mm256_permute2x128_si256::<1>(largest, largest));
    largest = _mm256_max_epi32(largest, _mm256_shuffle_epi32::<0b0100_1110>(largest));
    largest = _mm256_max_epi32(largest, _mm256_shuffle_epi32::<0b1011_0001>(largest));
    let matches = |eight| _mm256_movemask_epi8(_mm256_cmpeq_epi32(load(eight), largest));
    for (index, chunk) in chunks.iter().enumerate() {
        if matches(chunk) != 0 {
            return index * 8 + matches(chunk).trailing_zeros() as usize / 4;
        }
    }
    numbers.len() - 8 + matches(tail).trailing_zeros() as usize / 4
}

#[target_feature(enable = "avx2")]
pub(super) fn run<T: Task>(task: T) -> T::Output {
    task.run(Avx2::new())
}

/// Having one shows that the machine has AVX2.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn new() -> Self {
        Self(())
    }

    #[inline(always)]
    pub fn total(self, eight: __m256i) -> i32 {
        // SAFETY: `self` shows that the machine has AVX2.
        unsafe {
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
            let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b0100_1110>(four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<0b1011_0001>(two)))
        }
    }
}

impl Lanes for Avx2 {
    type Bytes = __m256i;
    /// The low and the high halves of each sixteen lanes.
    type Sums = [__m256i; 2];

    #[inline(always)]
    fn load(self, row: &Row) -> __m256i {
        must_cast(row.0)
    }

    #[inline(always)]
    fn store(self, bytes: __m256i, row: &mut Row) {
        row.0 = must_cast(bytes);
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` shows that the machine has AVX2.
        unsafe { _mm256_adds_epi8(a, b) }
    }

    #[inline(always)]
    fn rectify(self, bytes: __m256i) -> __m256i {
        // SAFETY: `self` shows that the machine has AVX2.
        unsafe { _mm256_max_epi8(bytes, _mm256_setzero_si256()) }
    }

    #[inline(always)]
    fn gate(self, [a, b, c, d]: [__m256i; 4], [e, f, g, h]: [__m256i; 4]) -> __m256i {
        // SAFETY: `self` shows that the machine has AVX2.
        unsafe {
            let low = _mm256_add_epi16(
                _mm256_maddubs_epi16(_mm256_unpacklo_epi8(a, b), _mm256_unpacklo_epi8(e, f)),
                _mm256_maddubs_epi16(_mm256_unpacklo_epi8(c, d), _mm256_unpacklo_epi8(g, h)),
            );
            let high = _mm256_add_epi16(
                _mm256_maddubs_epi16(_mm256_unpackhi_epi8(a, b), _mm256_unpackhi_epi8(e, f)),
                _mm256_maddubs_epi16(_mm256_unpackhi_epi8(c, d), _mm256_unpackhi_epi8(g, h)),
            );
            let shift = _mm256_set1_epi16(1 << (15 - GATE_SHIFT));
            _mm256_packs_epi16(_mm256_mulhrs_epi16(low, shift), _mm256_mulhrs_epi16(high, shift))
        }
    }

    #[inline(always)]
    fn dot(self, signals: [&Row; 2], weights: &[Row; 2]) -> i32 {
        let [a, b, c, d] = [
            self.load(signals[0]),
            self.load(signals[1]),
            self.load(&weights[0]),
            self.load(&weights[1]),
        ];
        // SAFETY: `self` shows that the machine has AVX2.
        unsafe {
            let ones = _mm256_set1_epi16(1);
            self.total(_mm256_add_epi32(
                _mm256_madd_epi16(_mm256_maddubs_epi16(a, c), ones),
                _mm256_madd_epi16(_mm256_maddubs_epi16(b, d), ones),
            ))
        }
    }

    #[inline(always)]
    fn no_sums(self) -> Self::Sums {
        must_cast([0i16; LANES])
    }

    #[inline(always)]
    fn accumulate(self, [low, high]: Self::Sums, signals: __m256i) -> Self::Sums {
        // SAFETY: `self` shows that the machine has AVX2.
        unsafe {
            let zero = _mm256_setzero_si256();
            [
                _mm256_adds_epi16(low, _mm256_unpacklo_epi8(signals, zero)),
                _mm256_adds_epi16(high, _mm256_unpackhi_epi8(signals, zero)),
            ]
        }
    }

    #[inline(always)]
    fn store_sums(self, sums: Self::Sums, words: &mut [i16; LANES]) {
        let [first, third, second, fourth]: [__m128i; 4] = must_cast(sums);
        *words = must_cast([first, second, third, fourth]);
    }

    #[inline(always)]
    fn multiply(self, weights: &[Pairs], inputs: &[[i16; 2]]) -> [i32; LANES] {
        let mut sums: [__m256i; 4] = must_cast([0i32; LANES]);
        for (pairs, &input) in weights.iter().zip(inputs) {
            let pairs: [__m256i; 4] = must_cast(pairs.0);
            for (sum, pairs) in sums.iter_mut().zip(pairs) {
                // SAFETY: `self` shows that the machine has AVX2.
                *sum = unsafe {
                    let input = _mm256_set1_epi32(must_cast(input));
                    _mm256_add_epi32(*sum, _mm256_madd_epi16(pairs, input))
                };
            }
        }
        must_cast(sums)
    }
}
