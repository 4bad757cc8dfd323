//! Move text such as `h8i9`, `H8, I9` or `1. h8 i9 2. j8`, with `a1` at the bottom left. This
//! finds where its games begin and end.

pub(crate) mod game;
pub(crate) mod words;

use std::collections::HashSet;

use wuzi_rules::Move;

use self::game::Stated;
use self::words::{Word, points, split_result, words};
use super::link;
use crate::read::Sink;
use crate::text::{lines, narrow};
use crate::{Cause, Place, ReadError, Record};

/// One game with this many slips is less likely than a game on each line.
const MANY_REPEATED_POINTS: usize = 3;

type Line<'a> = (Place, &'a str);

pub(crate) fn read(text: &str, sink: &mut Sink) -> Result<(), ReadError> {
    let text = narrow(text);
    let count = text.lines().count();
    let mut reader = Reader { sink, passage: Vec::new(), has_moves: false, count, games: 0 };
    for (place, line) in lines(&text) {
        if reader.sink.stopped {
            break;
        }
        if let Some(games) = link::read(line, place, reader.sink) {
            reader.end_passage();
            games.into_iter().for_each(|game| reader.give(game, place));
            continue;
        }
        let line = without_preamble(line);
        if line.starts_with("1.") && !line.starts_with("1..") {
            reader.end_passage();
        }
        reader.passage.push((place, line));
        reader.has_moves |= points(line).next().is_some() || holds_moves(line);
        if split_result(line).is_some() {
            reader.end_passage();
        }
    }
    reader.end_passage();
    if reader.games == 0 {
        // No text is the empty board, and any other has a word that is not a move.
        let game = read_game(&reader.passage, reader.sink);
        reader.sink.game(game, 1.0);
    }
    Ok(())
}

struct Reader<'a, 'b, 'c> {
    sink: &'a mut Sink<'b>,
    /// The lines since the last result: any titles, then one game or a game on each line.
    passage: Vec<Line<'c>>,
    has_moves: bool,
    /// Of the text's lines.
    count: usize,
    games: usize,
}

impl Reader<'_, '_, '_> {
    fn give(&mut self, game: Result<Record, ReadError>, place: Place) {
        let line = if let Place::Line(line) = place { line } else { 0 };
        self.games += 1;
        self.sink.game(game, line as f32 / self.count as f32);
    }

    fn end_passage(&mut self) {
        if !std::mem::take(&mut self.has_moves) {
            return;
        }
        let passage = std::mem::take(&mut self.passage);
        let titles = passage.iter().take_while(|(_, line)| is_title(line)).count();
        let (titles, body) = passage.split_at(titles);
        for &(place, _) in titles.iter().filter(|(_, title)| points(title).next().is_some()) {
            self.sink.warn(Cause::SkippedTitle.at(place));
        }
        let Some(&(end, _)) = body.last() else { return self.passage = passage };
        match read_game(body, self.sink) {
            Err(_) if has_a_game_on_each_line(body, self.sink) => {
                for &line in body.iter().filter(|(_, line)| points(line).next().is_some()) {
                    self.give(read_game(&[line], self.sink), line.0);
                }
            }
            game => self.give(game, end),
        }
    }
}

fn read_game(lines: &[Line], sink: &Sink) -> Result<Record, ReadError> {
    Ok(game::read(lines.iter().copied(), Stated::default(), sink)?.0)
}

fn holds_moves(line: &str) -> bool {
    let line = split_result(line).map_or(line, |(moves, _)| moves);
    words(line).is_ok_and(|words| words.iter().any(|word| matches!(word, Word::Move(_))))
}

/// A mistyped line of moves is no title, so that its fault is named and its moves do not vanish.
fn is_title(line: &str) -> bool {
    let mut points = points(line);
    let unnumbered = line.trim_start_matches(|c: char| !c.is_alphabetic());
    !holds_moves(line)
        && points.next().is_none_or(|first| !unnumbered.starts_with(first))
        && points.next().is_none()
}

/// For lines that are not one game. A long game that is wrapped and has a slip must not pass.
fn has_a_game_on_each_line(body: &[Line], sink: &Sink) -> bool {
    let games = || body.iter().map(|line| line.1).filter(|line| points(line).next().is_some());
    let are_run_together = games().all(|line| {
        let moves = split_result(line).map_or(line, |(moves, _)| moves.trim());
        moves.len() >= 4 && moves.bytes().all(|byte| byte.is_ascii_alphanumeric())
    });
    let first_move = |line| points(line).next().map(str::to_ascii_lowercase);
    let start_alike = || games().all(|line| first_move(line) == first_move(body[0].1));
    let first_is_won =
        || read_game(&body[..1], sink).is_ok_and(|game| game.header.result.is_some());
    let repeat_often = || {
        let mut seen = HashSet::new();
        let mut repeated = games().flat_map(points).filter(|&point| !seen.insert(point));
        repeated.nth(MANY_REPEATED_POINTS - 1).is_some()
    };
    games().nth(1).is_some()
        && 2 * games().filter(|line| points(line).nth(1).is_some()).count() > games().count()
        && !games().skip(1).any(goes_on_counting)
        && (are_run_together
            || start_alike()
            || (are_long(body) && (first_is_won() || repeat_often())))
}

/// Whether there is more on a line than a move by each player.
fn are_long(body: &[Line]) -> bool {
    points(body[0].1).nth(2).is_some()
}

/// Whether the line numbers its moves, from where another left off.
fn goes_on_counting(line: &str) -> bool {
    let is_number = |word: &&Word| matches!(word, Word::Number(_));
    words(line).is_ok_and(|words| words.iter().filter(is_number).nth(1).is_some())
}

/// Drops a link's address, as Gomocalc shares one, or a label such as `Moves:`.
fn without_preamble(line: &str) -> &str {
    if let Some(start) = ["http", "www.", "gomocalc"].iter().filter_map(|w| line.find(w)).min()
        && points(&line[..start]).next().is_none()
    {
        let (address, after) = line[start..].split_once(' ').unwrap_or((&line[start..], ""));
        if points(after).next().is_none() {
            return address.trim_end_matches('/').rsplit(['/', '#', '=']).next().unwrap_or(line);
        }
    }
    let is_label = |label: &str| points(label).next().is_none() && !holds_moves(label);
    match line.split_once(':') {
        Some((label, moves)) if is_label(label) && points(moves).next().is_some() => moves.trim(),
        _ => line,
    }
}

pub(crate) fn write(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).chain(["\n".to_owned()]).collect()
}
