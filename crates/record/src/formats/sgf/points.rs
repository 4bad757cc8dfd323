//! Points as SGF names them: two letters, counted from the top left.

use wuzi_rules::{Move, Point, Size};

use crate::Cause;
use crate::builder::point_from_top;
use crate::text::excerpt;

pub(crate) fn name_of(point: Point, size: Size) -> String {
    String::from_iter([point.letter(), char::from(b'a' + size.row_from_top(point) as u8)])
}

pub(super) fn point_in(value: &str, size: Size) -> Result<Point, Cause> {
    match *value.trim().as_bytes() {
        [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
            let [x, y] = [x, y].map(|letter| i64::from(letter.to_ascii_lowercase() - b'a'));
            point_from_top(size, x, y, || format!("[{}]", excerpt(value)))
        }
        _ => Err(Cause::expected("a point such as [hh]", value)),
    }
}

/// `tt` is a pass only where it is not a point.
pub(super) fn move_in(value: &str, size: Size) -> Result<Move, Cause> {
    match value.trim() {
        word if word.is_empty() || word.eq_ignore_ascii_case("pass") => Ok(Move::Pass),
        "tt" => Ok(point_in(value, size).map_or(Move::Pass, Move::Place)),
        _ => point_in(value, size).map(Move::Place),
    }
}

/// One point, or the rectangle between two.
pub(crate) fn points_in(value: &str, size: Size) -> Result<impl Iterator<Item = Point>, Cause> {
    let (first, second) = value.split_once(':').unwrap_or((value, value));
    let corners = [point_in(first, size)?, point_in(second, size)?];
    let span = move |place: fn(Point) -> i32| {
        let [a, b] = corners.map(place);
        a.min(b)..=a.max(b)
    };
    let row = move |row| span(Point::column).filter_map(move |column| Point::new(column, row));
    Ok(span(Point::row).flat_map(row))
}
