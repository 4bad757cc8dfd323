//! Yixin-Board's `.sav`, and the `.pos` that it shares with RenLib.

use wuzi_rules::{Move, Size};

use crate::builder::Builder;
use crate::read::Sink;
use crate::text::{integers, lines};
use crate::{Cause, Place, ReadError};

const POS_PASS: u8 = 240;

/// A count, and that many moves.
pub(crate) fn is_pos(bytes: &[u8]) -> bool {
    bytes.first().is_some_and(|&count| usize::from(count) + 1 == bytes.len())
}

/// Text repeats its letters, and a game no point.
pub(crate) fn is_no_text(bytes: &[u8]) -> bool {
    let mut points = bytes.iter().skip(1).filter(|&&byte| byte != POS_PASS);
    let mut seen = [false; 256];
    str::from_utf8(bytes).is_err()
        && points.all(|&byte| !std::mem::replace(&mut seen[usize::from(byte)], true))
}

/// Follows RenLib; Yixin-Board reads the same bytes transposed.
pub(crate) fn read_pos(bytes: &[u8], sink: &mut Sink) -> Result<(), ReadError> {
    let mut builder = Builder::new(
        sink.rules(Some(Size::default()), None).map_err(|cause| cause.at(Place::Whole))?,
    );
    for (offset, &byte) in bytes.iter().enumerate().skip(1) {
        match byte {
            POS_PASS => builder.play(Move::Pass).map_err(|cause| cause.at(Place::Byte(offset)))?,
            _ => {
                builder.play_pair([byte % 15, byte / 15].map(i64::from), 0, Place::Byte(offset))?
            }
        }
    }
    sink.only_game(builder.finish(None))
}

/// The lines from the first that is numbers; a title may stand above it.
pub(super) fn number_lines(text: &str) -> impl Iterator<Item = (Place, &str)> {
    let titles = lines(text).take(4).take_while(|(_, line)| integers(line).is_none()).count();
    lines(text).skip(titles)
}

/// Height, width and the number of moves, each on its own line.
fn sav_header(text: &str) -> Option<[i64; 3]> {
    let mut lines =
        number_lines(text).map(|(_, line)| integers(line).filter(|numbers| numbers.len() == 1));
    Some([lines.next()??[0], lines.next()??[0], lines.next()??[0]])
}

pub(crate) fn is_sav(text: &str) -> bool {
    sav_header(text).is_some()
}

pub(crate) fn read_sav(text: &str, sink: &mut Sink) -> Result<(), ReadError> {
    let [height, width, count] = sav_header(text).unwrap_or_default();
    let [width, height] = [width, height].map(|side| side.try_into().unwrap_or(i32::MAX));
    let rules =
        Size::new(width, height).map_err(Cause::from).and_then(|size| sink.rules(Some(size), None));
    let mut builder = Builder::new(rules.map_err(|cause| cause.at(Place::Line(1)))?);
    let mut lines = number_lines(text).skip(3);
    for _ in 0..count {
        let (place, line) =
            lines.next().ok_or(Cause::Truncated.at(Place::Line(text.lines().count())))?;
        let Some(&[row, column]) = integers(line).as_deref() else {
            return Err(Cause::expected("a row and a column", line).at(place));
        };
        builder.play_pair([column, row], 0, place)?;
    }
    if let Some((place, line)) = lines.next() {
        sink.warn(Cause::expected("no more moves than the file counts", line).at(place));
    }
    sink.only_game(builder.finish(None))
}
