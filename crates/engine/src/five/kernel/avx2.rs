use std::arch::x86_64::*;

use super::CellSet;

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
