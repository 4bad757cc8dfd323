//! Yixin's `.db`: positions without a move order, each with a value and a comment.

mod entry;
mod notes;
mod positions;
mod tree;

use std::collections::BTreeMap;
use std::io::Read;

use wuzi_rules::{Rule, Size};

use self::entry::{Entry, entries};
use crate::encoding::Charset;
use crate::read::Sink;
use crate::{Cause, Encoding, MAX_BYTES, Place, ReadError};

const LZ4_SIGNATURE: [u8; 4] = [0x04, 0x22, 0x4d, 0x18];
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
/// The key of the entry that names the character set.
const ABOUT_THE_FILE: [u8; 3] = [0; 3];

pub(crate) fn recognises(bytes: &[u8]) -> bool {
    let is_plausible = |first: Entry| first.board == ABOUT_THE_FILE || board(first.board).is_ok();
    // No text has a zero where the count of entries ends.
    bytes.starts_with(&LZ4_SIGNATURE)
        || (bytes.get(3).is_some_and(|&high| high < 4)
            && entries(bytes).next().is_some_and(|first| first.is_ok_and(is_plausible)))
}

fn board([rule, width, height]: [u8; 3]) -> Result<(Size, Rule), Cause> {
    let unknown = || Cause::expected("a rule from 0 to 2", &rule.to_string());
    Ok((
        Size::new(width.into(), height.into())?,
        *RULES.get(usize::from(rule)).ok_or_else(unknown)?,
    ))
}

/// Each rule and size makes one tree.
pub(crate) fn read(bytes: &[u8], sink: &mut Sink) -> Result<(), ReadError> {
    let mut unpacked = Vec::new();
    let is_packed = bytes.starts_with(&LZ4_SIGNATURE);
    if is_packed {
        let frame = lz4_flex::frame::FrameDecoder::new(bytes);
        match frame.take(MAX_BYTES as u64 + 1).read_to_end(&mut unpacked) {
            Ok(length) if length > MAX_BYTES => return Err(Cause::TooLarge.at(Place::Whole)),
            Ok(_) => {}
            Err(_) => sink.game(Err(Cause::BadCompression.at(Place::Whole)), 0.0),
        }
    }
    let bytes = if is_packed { &unpacked } else { bytes };
    let mut boards: BTreeMap<[u8; 3], Vec<Entry>> = BTreeMap::new();
    for entry in entries(bytes) {
        match entry {
            Ok(entry) => boards.entry(entry.board).or_default().push(entry),
            Err(error) => sink.game(Err(error), 0.0),
        }
    }
    let declares_utf8 = |entry: &Entry| entry.text.eq_ignore_ascii_case(br#"charset="UTF-8""#);
    let declared = boards.remove(&ABOUT_THE_FILE).filter(|about| about.iter().any(declares_utf8));
    let texts = boards.values().flatten().map(|entry| entry.text);
    let encoding = sink.options.encoding.or(declared.map(|_| Encoding::UTF_8));
    let charset = encoding.map_or_else(|| Charset::of_texts(texts), Charset::known);

    // The largest comes first, since it is the one that opens.
    let mut boards: Vec<_> = boards.into_iter().collect();
    boards.sort_by_key(|(_, entries)| std::cmp::Reverse(entries.len()));
    for (index, (key, entries)) in boards.iter().enumerate() {
        let rules = board(*key).and_then(|(size, rule)| sink.rules(Some(size), Some(rule)));
        let tree = rules.and_then(|rules| tree::grow(entries, rules, charset, sink));
        let share = (index + 1) as f32 / boards.len() as f32;
        sink.game(tree.map_err(|cause| cause.at(Place::Whole)), share);
    }
    Ok(())
}
