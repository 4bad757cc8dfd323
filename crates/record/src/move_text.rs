//! Move text such as `h8i9`, `H8, I9` or `1. h8 i9 2. j8`, with `a1` at the bottom left.

use wuzi_rules::{Game, Move, Rules};

use crate::text::{excerpt, narrow};
use crate::{Cause, NodeId, Place, ReadError, Record};

/// Reads one game. It may pass anywhere and may end on a foul.
pub fn read_move_text(text: &str, rules: Rules) -> Result<Record, ReadError> {
    let mut record = Record::new(rules);
    let (mut node, mut game) = (NodeId::ROOT, Game::new(rules));
    for (index, line) in narrow(text).lines().enumerate() {
        let at = |cause: Cause| cause.at(Place::Line(index + 1));
        for word in words(line).map_err(at)? {
            let mv = playable(word, &game).map_err(at)?;
            node = record.add(node, Some((game.to_move(), mv)));
            record.apply(node, &mut game);
        }
    }
    record.header.result = game.outcome();
    Ok(record)
}

fn playable(word: &str, game: &Game) -> Result<Move, Cause> {
    let size = game.rules().size();
    match word.parse() {
        _ if game.outcome().is_some() => Err(Cause::AfterEnd(word.to_owned())),
        Ok(Move::Place(point)) if game.position().stone(point).is_some() => {
            Err(Cause::Occupied(point))
        }
        Ok(mv) if mv.point().is_none_or(|point| size.contains(point)) => Ok(mv),
        _ => Err(Cause::OffBoard { point: excerpt(word), size }),
    }
}

/// The moves in a line, without move numbers and separators.
fn words(line: &str) -> Result<Vec<&str>, Cause> {
    let mut rest = line;
    let mut words = Vec::new();
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;.-–—→>/|\"'".contains(c));
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let length = match rest.as_bytes() {
            [] => return Ok(words),
            [b'0'..=b'9', ..] if is_move_number(&rest[digits(rest)..]) => {
                rest = rest[digits(rest)..].trim_start_matches([')', ':']);
                continue;
            }
            [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic() => 1 + digits(&rest[1..]),
            _ if rest.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("pass")) => 4,
            _ => return Err(Cause::NotAMove(excerpt(rest))),
        };
        words.push(&rest[..length]);
        rest = &rest[length..];
    }
}

/// Whether digits followed by `rest` number a move, as in `1. h8`, `1) h8` or `1 h8`.
fn is_move_number(rest: &str) -> bool {
    let after = rest.trim_start_matches(['.', ')', ':', ',']).trim_start();
    after.starts_with(|c: char| c.is_ascii_alphabetic())
}
