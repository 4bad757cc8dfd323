//! RenDB's `.bdt`, a Renju game on each line: `event=[black,white,result,moves,5A,swap,comment]`.

use wuzi_rules::{ByColor, Color, Ending, Move, Outcome, Point, Rule, Size};

use crate::builder::Builder;
use crate::read::Sink;
use crate::text::{hexadecimal_pairs, lines};
use crate::{Cause, Player, ReadError, Record};

/// Room for a title above the data.
const FIRST_LINES: usize = 6;
const OPENS_GAME: &str = "=[";

pub(crate) fn recognises(text: &str) -> bool {
    let has_fields = |(_, fields): (&str, &str)| fields.matches(',').nth(2).is_some();
    let is_game = |line: &str| line.split_once(OPENS_GAME).is_some_and(has_fields);
    lines(text).take(FIRST_LINES).any(|(_, line)| is_game(line))
}

pub(crate) fn read(text: &str, sink: &mut Sink) -> Result<(), ReadError> {
    let count = text.lines().count() as f32;
    let games = lines(text).skip_while(|(_, line)| !line.contains(['[', ']']));
    for ((place, line), number) in games.zip(1..) {
        sink.game(game(line, sink).map_err(|cause| cause.at(place)), number as f32 / count);
        if sink.stopped {
            break;
        }
    }
    Ok(())
}

fn game(line: &str, sink: &Sink) -> Result<Record, Cause> {
    let unexpected = || Cause::expected("event=[black,white,result,moves]", line);
    let (event, rest) = line.split_once(OPENS_GAME).ok_or_else(unexpected)?;
    let (fields, _) = rest.rsplit_once(']').ok_or_else(unexpected)?;
    let mut fields = fields.splitn(7, ',').map(str::trim);
    let [black, white, result, moves, other_fifth, swap, comment] =
        [(); 7].map(|()| fields.next().unwrap_or_default());

    let size = Size::default();
    let mut builder = Builder::new(sink.rules(Some(size), Some(Rule::Renju))?);
    for ([column, row], number) in hexadecimal_pairs(moves)?.into_iter().zip(1..) {
        // From the bottom, as RenLib reads them, though it writes them from the top.
        let mv = match size.point(column as i32 - 1, row as i32 - 1) {
            Some(point) => Move::Place(point),
            None if [column, row] == [0, 0] => Move::Pass,
            None => return Err(Cause::OffBoard { point: format!("{column:X}{row:X}"), size }),
        };
        builder.play(mv)?;
        if number == 5 {
            builder.notes().offered.extend(point_skipping_i(other_fifth, size));
        }
    }
    let header = &mut builder.record.header;
    header.players = ByColor::new(Player::named(black), Player::named(white));
    header.event = event.trim_matches([',', ' ', '\u{feff}']).to_owned();
    header.add_details([("GC", comment), ("XS", swap.trim_matches('?'))]);
    Ok(builder.finish(match result {
        "+" => Some(Outcome::win(Color::Black, Ending::Unstated)),
        "-" => Some(Outcome::win(Color::White, Ending::Unstated)),
        "=" => Some(Outcome::draw(Ending::Unstated)),
        _ => None,
    }))
}

fn point_skipping_i(text: &str, size: Size) -> Option<Point> {
    let point: Point = text.parse().ok()?;
    size.point(point.column() - i32::from(point.letter() > 'i'), point.row())
}
