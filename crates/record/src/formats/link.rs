//! Links to games on PlayOK, Renju Note, RenjuPortal and renju.net. The address is looked at
//! first, since RenjuPortal's digits can pass for move text.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;
use wuzi_rules::{Color, Move, Point, Rule, Size};

use super::move_text::game::{self, Stated, move_on};
use super::move_text::words::points;
use super::{playok, sgf};
use crate::builder::{Builder, point_from_top};
use crate::encoding::with_plain_line_ends;
use crate::read::Sink;
use crate::{Cause, Place, ReadError, Record};

type Games = Vec<Result<Record, Cause>>;
/// Reads what follows a site's name.
type Site = fn(&str, &Sink) -> Games;

const SITES: [(&str, Site); 4] = [
    ("playok.com/", on_playok),
    ("renju-note.com", |rest, sink| vec![on_renju_note(rest, sink)]),
    ("renjuportal.com/", |rest, sink| vec![on_renjuportal(rest, sink)]),
    ("renju.net/", |_, _| vec![Err(Cause::LinkWithoutMoves)]),
];

/// `None` unless the line is a link to one of the sites, perhaps with words around it.
pub(crate) fn read(
    line: &str,
    place: Place,
    sink: &Sink,
) -> Option<Vec<Result<Record, ReadError>>> {
    if !line.contains('/') {
        return None;
    }
    let lower = line.to_ascii_lowercase();
    let (start, name, site) =
        SITES.into_iter().find_map(|(name, site)| Some((lower.find(name)?, name, site)))?;
    let rest = &line[start + name.len()..];
    let end = rest.find(|c: char| !c.is_ascii_graphic() || "\"<>()".contains(c));
    let (rest, after) = rest.split_at(end.unwrap_or(rest.len()));
    let rest = percent_decode_str(rest.trim_end_matches(['.', ',', '!', ';'])).decode_utf8_lossy();
    let mut games = site(&rest, sink);
    if points(&line[..start]).chain(points(after)).nth(1).is_some() {
        games.push(Err(Cause::expected("a link on a line of its own", line)));
    }
    Some(games.into_iter().map(|game| game.map_err(|cause| cause.at(place))).collect())
}

/// The value of the first of these parameters that a link has.
fn parameter<'a>(rest: &'a str, names: &[&str]) -> Option<&'a str> {
    let mut pairs = rest.split(['?', '&', '#']).filter_map(|pair| pair.split_once('='));
    pairs.find(|(name, _)| names.contains(name)).map(|(_, value)| value)
}

fn on_playok(rest: &str, sink: &Sink) -> Games {
    let game = parameter(rest, &["g"]).and_then(|value| value.strip_prefix("gm"));
    let games = match game.and_then(|game| game.split_at_checked(1)) {
        Some(("+" | " ", moves)) => {
            let stated = Stated {
                size: Some(Size::default()),
                rule: Some(Rule::Standard),
                result: None,
                is_refereed: true,
            };
            vec![game::read([(Place::Whole, moves)], stated, sink).map(|(record, _)| record)]
        }
        Some((".", encoded)) => {
            let standard = encoded.trim_end_matches('=').replace('-', "+").replace('_', "/");
            match STANDARD_NO_PAD.decode(standard) {
                // PlayOK writes ASCII, and detecting a character set would link them all into the page.
                Ok(bytes) => playok::read_linked(
                    &with_plain_line_ends(String::from_utf8_lossy(&bytes)),
                    sink,
                ),
                Err(_) => Vec::new(),
            }
        }
        _ => return vec![Err(Cause::LinkWithoutMoves)],
    };
    if games.is_empty() {
        return vec![Err(Cause::expected("a whole record in Base64", game.unwrap_or(rest)))];
    }
    games.into_iter().map(|game| game.map_err(|error| error.cause)).collect()
}

fn renju_board(sink: &Sink) -> Result<Builder, Cause> {
    Ok(Builder::new(sink.rules(Some(Size::default()), Some(Rule::Renju))?))
}

/// Points that are run together, with nothing else among them.
fn points_in(text: &str) -> Result<Vec<Point>, Cause> {
    if points(text).map(str::len).sum::<usize>() != text.len() {
        return Err(Cause::expected("points such as H8I9", text));
    }
    points(text)
        .filter_map(|word| move_on(Size::default(), word).map(Move::point).transpose())
        .collect()
}

fn on_renju_note(rest: &str, sink: &Sink) -> Result<Record, Cause> {
    let fragment = rest.split_once('#').map_or("", |(_, fragment)| fragment);
    let field = |name| {
        let mut fields = fragment.split(',').filter_map(|field| field.split_once(':'));
        fields.find(|field| field.0 == name).map_or("", |field| field.1)
    };
    if ["g", "b", "w"].into_iter().all(|name| field(name).is_empty()) {
        return Err(Cause::LinkWithoutMoves);
    }
    let mut builder = renju_board(sink)?;
    let size = builder.size();
    let mut setup = Vec::new();
    for (name, color) in [("b", Color::Black), ("w", Color::White)] {
        setup.extend(points_in(field(name))?.into_iter().map(|point| (point, Some(color))));
    }
    setup.iter().for_each(|stone| builder.occupy(stone.0, true));
    let first = if field("o") == "i" { Color::White } else { Color::Black };
    builder.notes().to_move = (!setup.is_empty() || first == Color::White).then_some(first);
    builder.notes().setup = sgf::in_board_order(&setup, size);
    for (point, color) in
        points_in(field("g"))?.into_iter().zip([first, !first].into_iter().cycle())
    {
        builder.play_as(color, Move::Place(point))?;
    }
    let name = |point| sgf::name_of(point, size);
    let (marks, line_ends) = (points_in(field("p"))?, points_in(field("l"))?);
    let marks = marks.into_iter().map(|point| ("MA".to_owned(), name(point)));
    let line = |&[from, to]: &[Point; 2]| ("LN".to_owned(), format!("{}:{}", name(from), name(to)));
    builder.notes().others.extend(marks.chain(line_ends.as_chunks().0.iter().map(line)));
    Ok(builder.finish(None))
}

fn on_renjuportal(rest: &str, sink: &Sink) -> Result<Record, Cause> {
    let digits = parameter(rest, &["mvs", "mv"]).filter(|digits| !digits.is_empty());
    let mut builder = renju_board(sink)?;
    for [x, y] in crate::text::hexadecimal_pairs(digits.ok_or(Cause::LinkWithoutMoves)?)? {
        let point = point_from_top(builder.size(), x, y, || format!("{x:x}{y:x}"))?;
        builder.play(Move::Place(point))?;
    }
    Ok(builder.finish(None))
}
