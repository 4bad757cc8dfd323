//! Piskvork's `.psq`, as Piskvork and the Gomocup judge write it, and its older `.rec`.

use wuzi_rules::{ByColor, Color, Ending, Outcome, Point, Rule, Size};

use crate::builder::Builder;
use crate::read::Sink;
use crate::text::{integers, lines};
use crate::{Cause, NodeId, Place, Player, ReadError};

const SIGNATURE: &str = "piskvorky";
/// Room for a title above the data.
const FIRST_LINES: usize = 6;
const TIMEOUT_CODE: &str = "15";
const ERROR_CODE: &str = "-2";

fn after_signature(line: &str) -> Option<&str> {
    let line = line.trim_start_matches('"');
    line.get(..SIGNATURE.len())?.eq_ignore_ascii_case(SIGNATURE).then(|| &line[SIGNATURE.len()..])
}

pub(crate) fn recognises(text: &str) -> bool {
    lines(text).take(FIRST_LINES).any(|(_, line)| after_signature(line).is_some())
}

/// A point, and the time if there is one.
fn move_in(line: &str) -> Option<([i64; 2], Option<u32>)> {
    match integers(line)?[..] {
        [x, y] => Some(([x, y], None)),
        [x, y, millis] => Some(([x, y], millis.try_into().ok())),
        _ => None,
    }
}

/// What follows the moves.
struct Trailer<'a> {
    lines: Vec<&'a str>,
    /// The judge keeps a last move that was illegal, and so lost.
    illegal_move: Option<ReadError>,
}

fn play_moves<'a>(
    builder: &mut Builder,
    lines: impl Iterator<Item = (Place, &'a str)>,
    origin: i64,
) -> Result<Trailer<'a>, ReadError> {
    let mut trailer: Vec<(Place, &str)> = Vec::new();
    let mut illegal_move = None;
    for (place, line) in lines {
        match (move_in(line), trailer.first()) {
            (Some(_), _) if let Some(error) = illegal_move => return Err(error),
            (Some((pair, millis)), None) => match builder.play_pair(pair, origin, place) {
                Ok(()) if millis.is_some() => builder.notes().millis = millis,
                Ok(()) => {}
                Err(error) if builder.at.node == NodeId::ROOT => return Err(error),
                Err(error) => illegal_move = Some(error),
            },
            // More moves mean that the line before was a damaged move, not the trailer.
            (Some(_), Some(&(place, bad))) => {
                return Err(Cause::expected("a move such as 8,8,0", bad).at(place));
            }
            (None, _) => trailer.push((place, line)),
        }
    }
    let lines = trailer.into_iter().map(|(_, line)| line.trim_end_matches([',', ';'])).collect();
    Ok(Trailer { lines, illegal_move })
}

pub(crate) fn read(text: &str, sink: &mut Sink) -> Result<(), ReadError> {
    let mut lines = lines(text).skip_while(|(_, line)| after_signature(line).is_none());
    let (place, header) = lines.next().ok_or(Cause::NoGame.at(Place::Whole))?;
    let fields: Vec<&str> =
        after_signature(header).unwrap_or("").split([',', ';', '\t']).map(str::trim).collect();
    let size: Size = fields[0]
        .parse()
        .map_err(|_| Cause::expected("a size from 3x3 to 26x26", fields[0]).at(place))?;
    // The judge's last line, such as `2,Caro`, is the only hint of the rule.
    let verdict = lines
        .clone()
        .last()
        .and_then(|(_, line)| line.split_once(','))
        .filter(|(_, name)| integers(name).is_none());
    let event = verdict.map_or("", |(_, name)| name.trim());
    let rule = Rule::ALL.into_iter().find(|rule| event.to_ascii_lowercase().contains(rule.name()));

    let mut builder = Builder::new(sink.rules(Some(size), rule).map_err(|cause| cause.at(place))?);
    let trailer = play_moves(&mut builder, lines, 1)?;
    if rule.or(sink.options.rule).is_none() {
        builder.infer_exact_five();
    }
    builder.record.header.event = event.to_owned();
    let mut stated = None;
    if let [first, second, code, ..] = trailer.lines[..] {
        let [black, white] =
            if fields.get(2) == Some(&"1") { [second, first] } else { [first, second] };
        builder.record.header.players = ByColor::new(Player::named(black), Player::named(white));
        stated = match (code, verdict) {
            (_, Some(("0", _))) => Some(Outcome::draw(Ending::Unstated)),
            (_, Some(_)) => winner_in_name(&sink.options.name)
                .map(|winner| Outcome::win(winner, Ending::Unstated)),
            (TIMEOUT_CODE, _) => Some(Outcome::win(!builder.next_color(), Ending::Timeout)),
            (ERROR_CODE, _) => Some(Outcome::win(!builder.next_color(), Ending::Crash)),
            _ => None,
        };
    }
    if let Some(warning) = trailer.illegal_move {
        stated = Some(Outcome::win(!builder.next_color(), Ending::IllegalMove));
        sink.warn(warning);
    }
    sink.only_game(builder.finish(stated))
}

/// The judge's trailer counts from the end of an opening of unknown length, so only its file name,
/// `round_i_j_colour.psq`, says which colour won.
fn winner_in_name(name: &str) -> Option<Color> {
    match integers(&name.strip_suffix(".psq")?.replace('_', " "))?[..] {
        [_, _, _, 1] => Some(Color::Black),
        [_, _, _, 2] => Some(Color::White),
        _ => None,
    }
}

fn is_timed_move(line: &str) -> bool {
    line.contains(',') && move_in(line).is_some_and(|(_, millis)| millis.is_some())
}

pub(crate) fn is_rec(text: &str) -> bool {
    lines(text).take(FIRST_LINES).any(|(_, line)| is_timed_move(line))
}

pub(crate) fn read_rec(text: &str, sink: &mut Sink) -> Result<(), ReadError> {
    let rules = sink.rules(Size::new(20, 20).ok(), None).map_err(|cause| cause.at(Place::Whole))?;
    let mut builder = Builder::new(rules);
    let above: Vec<&str> =
        lines(text).map(|(_, line)| line).take_while(|line| !is_timed_move(line)).collect();
    if let [.., black, white] = above[..] {
        builder.record.header.players = ByColor::new(Player::named(black), Player::named(white));
    }
    if let Some(warning) = play_moves(&mut builder, lines(text).skip(above.len()), 0)?.illegal_move
    {
        sink.warn(warning);
    }
    sink.only_game(builder.finish(None))
}

pub(crate) fn write(size: Size, moves: impl Iterator<Item = (Point, u32)>) -> String {
    let line = |(point, millis): (Point, u32)| {
        format!("{},{},{millis}\r\n", point.column() + 1, size.row_from_top(point) + 1)
    };
    format!(
        "Piskvorky {}x{}, 0:0, 0\r\n{}-1\r\n",
        size.width(),
        size.height(),
        moves.map(line).collect::<String>()
    )
}
