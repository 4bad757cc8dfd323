//! The file's entries: a count, and then each key and value after its length.

use crate::{Cause, Place, ReadError};

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub offset: usize,
    /// The rule, the width and the height.
    pub board: [u8; 3],
    /// Columns and rows from the bottom left: Black's, then White's.
    pub stones: &'a [[u8; 2]],
    /// What the move that led here does: `w` wins, `l` loses and so on.
    pub label: Option<char>,
    pub value: Option<Value>,
    pub text: &'a [u8],
}

#[derive(Clone, Copy)]
pub(super) struct Value {
    /// For the side to move.
    pub score: i32,
    pub depth: i32,
    pub bound: &'static str,
}

impl Value {
    const FIVE: i32 = 30_000;
    const LONGEST_WIN: i32 = 500;

    fn of([low, high, depth_low, depth_high]: [u8; 4]) -> Option<Self> {
        let score = i32::from(i16::from_le_bytes([low, high]));
        let bound =
            [None, Some("upper"), Some("lower"), Some("exact")][usize::from(depth_low & 3)]?;
        let depth = i32::from(i16::from_le_bytes([depth_low, depth_high]) >> 2);
        (score.abs() <= Self::FIVE).then_some(Self { score, depth, bound })
    }

    pub fn plies_to_five(self) -> Option<i32> {
        Some(Self::FIVE - self.score.abs()).filter(|&plies| plies < Self::LONGEST_WIN)
    }
}

fn take_counted<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, after) = rest.split_first_chunk()?;
    *rest = after;
    rest.split_off(..usize::from(u16::from_le_bytes(*length)))
}

/// `None` if the file ends first.
fn take_entry<'a>(rest: &mut &'a [u8], offset: usize) -> Option<Result<Option<Entry<'a>>, Cause>> {
    let key = take_counted(rest)?;
    if key.is_empty() {
        return Some(Ok(None));
    }
    let value = take_counted(rest)?;
    let Some((&board, (stones, []))) =
        key.split_first_chunk().map(|(board, stones)| (board, stones.as_chunks()))
    else {
        return Some(Err(Cause::expected("a position", &format!("{key:02x?}"))));
    };
    Some(Ok(Some(Entry {
        offset,
        board,
        stones,
        label: value.first().filter(|label| label.is_ascii_graphic()).map(|&label| label.into()),
        value: value.get(1..5).and_then(|bytes| Value::of(bytes.try_into().ok()?)),
        text: value.get(5..).unwrap_or_default(),
    })))
}

pub(super) fn entries(bytes: &[u8]) -> impl Iterator<Item = Result<Entry<'_>, ReadError>> {
    let (count, mut rest) = bytes.split_first_chunk().unwrap_or((&[0xff; 4], &[]));
    let mut left = u32::from_le_bytes(*count);
    let steps = std::iter::from_fn(move || {
        let offset = bytes.len() - rest.len();
        let taken = match left.checked_sub(1) {
            None if rest.is_empty() => return None,
            None => Err(Cause::Unread(std::mem::take(&mut rest).len())),
            Some(fewer) => {
                left = fewer;
                take_entry(&mut rest, offset).unwrap_or_else(|| {
                    (left, rest) = (0, &[]);
                    Err(Cause::Truncated)
                })
            }
        };
        Some(taken.map_err(|cause| cause.at(Place::Byte(offset))))
    });
    steps.filter_map(Result::transpose)
}
