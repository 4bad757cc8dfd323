//! Move text such as `h8i9`, `H8, I9` or `1. h8 i9 2. j8`, with `a1` at the bottom left.

use wuzi_rules::{Game, Move, Rules};

use crate::builder::Builder;
use crate::read::Sink;
use crate::text::{excerpt, lines, narrow};
use crate::{Cause, Place, ReadError, Record};

pub(crate) fn read(text: &str, sink: &mut Sink) -> Result<(), ReadError> {
    let rules = sink.rules(None, None).map_err(|cause| cause.at(Place::Whole))?;
    let text = narrow(text);
    let all = || lines(&text).map(|(place, line)| (place, without_preamble(line)));
    let titles =
        all().position(|(_, line)| words(line).is_ok_and(|words| !words.is_empty())).unwrap_or(0);
    // A title that starts like a move may be a mistyped line of moves, which must not vanish unseen.
    for (place, title) in all().take(titles) {
        match words(title) {
            Err(cause) if title.split_whitespace().next().is_some_and(starts_with_point) => {
                return Err(cause.at(place));
            }
            _ if title.split_whitespace().any(starts_with_point) => {
                sink.warn(Cause::SkippedTitle.at(place))
            }
            _ => {}
        }
    }
    let data = || all().skip(titles);
    let whole = read_game(data(), rules);
    // Lists of openings have a game on each line, run together.
    let is_opening = |(_, line): (Place, &str)| {
        line.len() >= 4 && line.bytes().all(|b| b.is_ascii_alphanumeric())
    };
    if whole.is_err() && data().nth(1).is_some() && data().all(is_opening) {
        let count = data().count() as f32;
        for (index, line) in data().enumerate() {
            sink.game(read_game([line], rules), (index + 1) as f32 / count);
        }
        return Ok(());
    }
    sink.only_game(whole?)
}

fn starts_with_point(word: &str) -> bool {
    matches!(word.as_bytes(), [letter, b'1'..=b'9', ..] if letter.is_ascii_alphabetic())
}

/// Drops a link's address, as Gomocalc shares one, or a label such as `Moves:`.
fn without_preamble(line: &str) -> &str {
    if line.starts_with("http") || line.starts_with("www.") || line.starts_with("gomocalc") {
        return line.trim_end_matches('/').rsplit(['/', '#', '=']).next().unwrap_or(line);
    }
    let labelled =
        line.split_once(':').filter(|(label, _)| !label.contains(|c: char| c.is_ascii_digit()));
    labelled.map_or(line, |(_, moves)| moves)
}

/// A game may pass anywhere and may end on a foul.
fn read_game<'a>(
    lines: impl IntoIterator<Item = (Place, &'a str)>,
    rules: Rules,
) -> Result<Record, ReadError> {
    let (mut builder, mut game) = (Builder::new(rules), Game::new(rules));
    for (place, line) in lines {
        for word in words(line).map_err(|cause| cause.at(place))? {
            playable(word, &game)
                .and_then(|mv| builder.play(mv))
                .map_err(|cause| cause.at(place))?;
            builder.record.apply(builder.at.node, &mut game);
        }
    }
    Ok(builder.finish(None))
}

fn playable(word: &str, game: &Game) -> Result<Move, Cause> {
    let size = game.rules().size();
    match word.parse::<Move>() {
        _ if game.outcome().is_some() => Err(Cause::AfterEnd(excerpt(word))),
        Ok(mv) if mv.point().is_none_or(|point| size.contains(point)) => Ok(mv),
        _ => Err(Cause::OffBoard { point: excerpt(word), size }),
    }
}

/// The moves in a line, without move numbers and separators.
fn words(line: &str) -> Result<Vec<&str>, Cause> {
    let mut rest = line;
    let mut words = Vec::new();
    while words.len() <= crate::MAX_LINE_NODES {
        rest =
            rest.trim_start_matches(|c: char| c.is_whitespace() || ",;.-–—→>/|\"'[]".contains(c));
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
    Err(Cause::TooDeep)
}

/// Whether digits followed by `rest` number a move, as in `1. h8`, `1) h8` or `1 h8`.
fn is_move_number(rest: &str) -> bool {
    let after = rest.trim_start_matches(['.', ')', ':', ',', ';']).trim_start();
    after.starts_with(|c: char| c.is_ascii_alphabetic())
}

pub(crate) fn write(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).chain(["\n".to_owned()]).collect()
}
