//! The words of one line of move text.

use wuzi_rules::{Color, Ending, Outcome};

use crate::text::excerpt;
use crate::{Cause, MAX_LINE_NODES};

const SEPARATORS: &str = ",;.-–—→>/|\"'[]";
const RESULTS: [(&str, Option<Color>); 12] = [
    ("1-0", Some(Color::Black)),
    ("1:0", Some(Color::Black)),
    ("黑胜", Some(Color::Black)),
    ("0-1", Some(Color::White)),
    ("0:1", Some(Color::White)),
    ("白胜", Some(Color::White)),
    ("1/2-1/2", None),
    ("½-½", None),
    ("0.5-0.5", None),
    ("0.5:0.5", None),
    ("和棋", None),
    ("平局", None),
];
/// Stands where the result would, in a game that has none.
const UNFINISHED: char = '*';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word<'a> {
    /// A point, which may be off the board, or `pass`.
    Move(&'a str),
    Number(&'a str),
    /// The colour that a player takes in Swap2.
    Choice(Color),
    /// `--`: a turn without a stone, or else a mere dash.
    Blank,
}

/// The line without the result at its end, and that result.
pub(crate) fn split_result(line: &str) -> Option<(&str, Option<Outcome>)> {
    let line = line.trim_end_matches(|c: char| c.is_whitespace() || ",;.\"')]".contains(c));
    let stated = |(word, winner)| {
        Some((line.strip_suffix(word)?, Some(Outcome { winner, ending: Ending::Unstated })))
    };
    let (before, result) =
        RESULTS.into_iter().find_map(stated).or(line.strip_suffix(UNFINISHED).zip(Some(None)))?;
    // The 1 of `h11-0` is part of a row.
    let is_apart = !line[before.len()..].starts_with(|c: char| c.is_ascii_digit())
        || !before.ends_with(|c: char| c.is_ascii_alphanumeric());
    is_apart.then_some((before.trim_end_matches('('), result))
}

pub(super) fn words(line: &str) -> Result<Vec<Word<'_>>, Cause> {
    let mut rest = line;
    let mut words = Vec::new();
    // A number may come before every move.
    while words.len() <= 2 * MAX_LINE_NODES {
        let is_blank = |text: &str| {
            text.strip_prefix("--").is_some_and(|after| after.starts_with(' ') || after.is_empty())
        };
        rest = rest.trim_start();
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let begins =
            |word: &str| rest.get(..word.len()).is_some_and(|s| s.eq_ignore_ascii_case(word));
        let (word, length) = match rest.as_bytes() {
            [] => return Ok(words),
            [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic() => {
                let length = 1 + digits(&rest[1..]);
                (Word::Move(&rest[..length]), length)
            }
            [b'0'..=b'9', ..] if is_move_number(&rest[digits(rest)..]) => {
                let after = rest[digits(rest)..].trim_start_matches(['.', ')', ':']);
                (Word::Number(&rest[..digits(rest)]), rest.len() - after.len())
            }
            _ if is_blank(rest) => (Word::Blank, 2),
            _ if begins("pass") => (Word::Move(&rest[..4]), 4),
            _ if begins("black") => (Word::Choice(Color::Black), 5),
            _ if begins("white") => (Word::Choice(Color::White), 5),
            _ if rest.starts_with(|c| SEPARATORS.contains(c)) => {
                rest = rest.trim_start_matches(|c| SEPARATORS.contains(c));
                continue;
            }
            _ => return Err(Cause::NotAMove(excerpt(rest))),
        };
        words.push(word);
        rest = &rest[length..];
    }
    Err(Cause::TooDeep)
}

/// Whether digits followed by `rest` number a move, as in `1. h8`, `1) h8` or `1 h8`. A line may
/// end between a number's dot and its move.
fn is_move_number(rest: &str) -> bool {
    let after = rest.trim_start_matches(['.', ')', ':', ',', ';']).trim_start();
    after.starts_with(|c: char| c.is_ascii_alphabetic())
        || after.starts_with("--")
        || (after.is_empty() && rest.starts_with(['.', ')']))
}

/// Whatever looks like a point in any text, such as the `h8` and `i9` of `黑h8i9`.
pub(crate) fn points(text: &str) -> impl Iterator<Item = &str> {
    let bytes = text.as_bytes();
    text.match_indices(|c: char| c.is_ascii_alphabetic()).filter_map(move |(start, _)| {
        let digits = bytes[start + 1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let is_first_letter = start == 0 || !bytes[start - 1].is_ascii_alphabetic();
        (is_first_letter && (1..=2).contains(&digits) && bytes[start + 1] != b'0')
            .then(|| &text[start..=start + digits])
    })
}
