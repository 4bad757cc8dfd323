//! Finds the rows of `records` in a database's bytes. SQLite reaches a row only through the pages
//! above it, so one bad page there would hide every game.
//! The layout is at <https://www.sqlite.org/fileformat2.html#b_tree_pages>.

/// SQLite's default, which the library never changes.
const PAGE: usize = 4096;
const TABLE_LEAF: u8 = 0x0d;
const BEGINS_SGF: &[u8] = b"(;FF[4]";

/// Each game's number and its SGF.
pub(super) fn records(file: &[u8]) -> impl Iterator<Item = (i64, String)> {
    let leaves = file.chunks_exact(PAGE).filter(|page| page[0] == TABLE_LEAF);
    leaves.flat_map(move |page| {
        let count = usize::from(u16::from_be_bytes([page[3], page[4]]));
        let cells = page[8..].as_chunks().0.iter().take(count);
        cells.filter_map(move |&at| record(file, page.get(usize::from(u16::from_be_bytes(at))..)?))
    })
}

fn take_number(bytes: &mut &[u8]) -> Option<usize> {
    let length = bytes.iter().take(4).position(|byte| byte & 0x80 == 0)? + 1;
    Some(bytes.split_off(..length)?.iter().fold(0, |sum, byte| sum << 7 | usize::from(byte & 0x7f)))
}

fn record(file: &[u8], mut cell: &[u8]) -> Option<(i64, String)> {
    let length = take_number(&mut cell).filter(|&length| length < file.len())?;
    let id = take_number(&mut cell)?;
    let row = payload(file, cell, length)?;
    // The row's header is its own length, a null for the id, and the type of the text.
    let (mut header, sgf) = row.split_at_checked(usize::from(*row.first()?))?;
    let [_, id_type, _] = [(); 3].map(|()| take_number(&mut header));
    let is_record = id_type == Some(0) && header.is_empty() && sgf.starts_with(BEGINS_SGF);
    Some((id as i64, str::from_utf8(sgf).ok().filter(|_| is_record)?.to_owned()))
}

/// What does not fit in the cell is in a chain of pages.
fn payload(file: &[u8], cell: &[u8], length: usize) -> Option<Vec<u8>> {
    const MOST: usize = PAGE - 35;
    const LEAST: usize = (PAGE - 12) * 32 / 255 - 23;
    let in_cell = match length {
        ..=MOST => length,
        _ => Some(LEAST + (length - LEAST) % (PAGE - 4))
            .filter(|&even| even <= MOST)
            .unwrap_or(LEAST),
    };
    let (start, mut link) = cell.split_at_checked(in_cell)?;
    let mut row = start.to_vec();
    while row.len() < length {
        let number = u32::from_be_bytes(*link.first_chunk()?) as usize;
        link = file.chunks_exact(PAGE).nth(number.checked_sub(1)?)?;
        row.extend(link[4..].iter().take(length - row.len()));
    }
    Some(row)
}
