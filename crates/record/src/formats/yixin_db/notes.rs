//! An entry's value and text, as a node's notes.

use wuzi_rules::{Color, Move, Point, Size};

use super::entry::Entry;
use crate::Notes;

const BEGINS_MARKS: &str = "@BTXT@";
const LINE_BREAK: char = '\u{8}';

/// What stands on the point of the move that leads to an entry: `W5` for a win in five plies,
/// or the mover's score.
pub(super) fn label(entry: &Entry) -> Option<String> {
    let letter = entry.label.map(|label| label.to_ascii_uppercase());
    let Some(value) = entry.value else { return letter.map(String::from) };
    Some(match (letter, value.plies_to_five()) {
        (None | Some('W' | 'L'), Some(plies)) => {
            format!("{}{}", if value.score < 0 { 'W' } else { 'L' }, plies + 1)
        }
        (Some(letter), _) => letter.into(),
        (None, None) => format!("{:+}", -value.score),
    })
}

/// `to_board` takes a point of the entry's orientation to the node's.
pub(super) fn add(
    notes: &mut Notes,
    entry: &Entry,
    text: &str,
    size: Size,
    to_board: impl Fn(Move) -> Move,
) {
    if let Some(value) = entry.value {
        let is_blacks = Color::ALL[entry.stones.len() % 2] == Color::Black;
        let for_black = if is_blacks { value.score } else { -value.score };
        notes.others.push(("V".to_owned(), for_black.to_string()));
        notes.others.push(("XV".to_owned(), format!("{} {}", value.bound, value.depth)));
    }
    let (marks, comment) = match text.strip_prefix(BEGINS_MARKS) {
        Some(rest) => rest.split_once(LINE_BREAK).unwrap_or((rest, "")),
        None => ("", text),
    };
    for (point, mark) in marks.lines().filter_map(|line| mark_in(line, size)) {
        notes
            .labels
            .extend(to_board(Move::Place(point)).point().map(|point| (point, mark.to_owned())));
    }
    notes.add_to_comment(&comment.replace(LINE_BREAK, "\n").replace('\0', ""));
}

fn mark_in(line: &str, size: Size) -> Option<(Point, &str)> {
    let mut chars = line.chars();
    let mut place = || Some(chars.next()?.to_digit(36)? as i32);
    Some((size.point(place()?, place()?)?, chars.as_str()))
}
