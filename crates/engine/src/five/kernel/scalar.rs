use super::CellSet;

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
