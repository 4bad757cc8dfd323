use std::arch::wasm32::*;

use super::CellSet;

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
