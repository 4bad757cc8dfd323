//! A main line's stones, two bytes each, and the search for a position among such lines.

use wuzi_record::{NodeId, Record};
use wuzi_rules::{Color, Point, Position, Size, Symmetry};

/// Bits 0 to 4 are the column and 5 to 9 the row.
const WHITE: u16 = 1 << 10;
const SET_UP: u16 = 1 << 11;

fn code(point: Point, color: Color) -> u16 {
    (point.row() << 5 | point.column()) as u16 | if color == Color::White { WHITE } else { 0 }
}

fn stone(code: u16) -> Option<(Point, Color)> {
    let color = if code & WHITE == 0 { Color::Black } else { Color::White };
    Some((Point::new((code & 31).into(), (code >> 5 & 31).into())?, color))
}

fn codes(line: &[u8]) -> impl Iterator<Item = u16> + '_ {
    line.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair))
}

/// Stops where a stone is taken off or played over, since the line then no longer adds up.
pub(crate) fn encode(record: &Record) -> Vec<u8> {
    let mut position = Position::new(record.rules());
    let changes = record.line_from(NodeId::ROOT).flat_map(|node| {
        let setup = record.notes(node).setup.iter().map(|&(point, stone)| (point, stone, SET_UP));
        setup.chain(record.turn(node).and_then(|(color, mv)| Some((mv.point()?, Some(color), 0))))
    });
    let add = |(point, stone, flag): (Point, Option<Color>, u16)| {
        let color = stone.filter(|_| position.stone(point).is_none())?;
        position.set_stone(point, stone);
        Some((code(point, color) | flag).to_le_bytes())
    };
    changes.map_while(add).flatten().collect()
}

#[cfg(feature = "sqlite")]
pub(crate) fn decode(line: &[u8], rules: wuzi_rules::Rules) -> Record {
    let mut record = Record::new(rules);
    let mut node = NodeId::ROOT;
    for code in codes(line).take(rules.size().area()) {
        match stone(code).filter(|stone| rules.size().contains(stone.0)) {
            Some((point, color)) if code & SET_UP != 0 => {
                if record.turn(node).is_some() {
                    node = record.add(node, None);
                }
                record.notes_mut(node).setup.push((point, Some(color)));
            }
            Some((point, color)) => {
                node = record.add(node, Some((color, wuzi_rules::Move::Place(point))))
            }
            None => break,
        }
    }
    record
}

pub(crate) fn place(line: &[u8], position: &mut Position) {
    let size = position.size();
    for (point, color) in codes(line).filter_map(stone).filter(|stone| size.contains(stone.0)) {
        position.set_stone(point, Some(color));
    }
}

/// Symmetries are numbered as in [`Symmetry::ALL`], so that a byte holds a set of them.
fn transform(symmetry: u8, size: Size, point: Point) -> Option<Point> {
    Symmetry::ALL[usize::from(symmetry)].apply(size, point)
}

pub(crate) struct Pattern {
    to_move: Color,
    stones: usize,
    size: Size,
    /// For each stone that a game might have, the symmetries that take it to one of the position's.
    symmetries: Vec<u8>,
}

impl Pattern {
    pub fn new(position: &Position) -> Self {
        let size = position.size();
        let fits = |code: u16| {
            let lands = |symmetry: &u8| {
                let from = if symmetry & 4 == 0 {
                    Ok(size)
                } else {
                    Size::new(size.height(), size.width())
                };
                let image = |(point, color)| {
                    Some(position.stone(transform(*symmetry, from.ok()?, point)?)? == color)
                };
                stone(code).and_then(image) == Some(true)
            };
            (0..8).filter(lands).fold(0, |all, symmetry| all | 1 << symmetry)
        };
        let symmetries = (0..SET_UP).map(fits).collect();
        Self { to_move: position.to_move(), stones: position.stones().count(), size, symmetries }
    }

    /// If a game on a board of this `size` reached the position, its next move there, if it had one.
    /// Of moves that a symmetric position makes the same, the first is given.
    pub fn next_move(&self, size: Size, line: &[u8]) -> Option<Option<Point>> {
        let upright = if size == self.size { 0x0f } else { 0 };
        let turned = if (size.height(), size.width()) == (self.size.width(), self.size.height()) {
            0xf0
        } else {
            0
        };
        let mut possible: u8 = upright | turned;
        let mut codes = codes(line);
        for _ in 0..self.stones {
            possible &= self.symmetries[usize::from(codes.next()? % SET_UP)];
            if possible == 0 {
                return None;
            }
        }
        match codes.next() {
            _ if possible == 0 => None,
            Some(code) if code & SET_UP != 0 => None,
            next => Some(next.and_then(stone).filter(|stone| stone.1 == self.to_move).and_then(
                |(point, _)| {
                    (0..8)
                        .filter(|symmetry| possible >> symmetry & 1 == 1)
                        .filter_map(|s| transform(s, size, point))
                        .min()
                },
            )),
        }
    }
}
