//! Which positions follow which. Each is stored in one of its symmetries, so positions are matched
//! by a hash for every symmetry.

use std::collections::HashMap;

use wuzi_rules::{Color, Move, Point, Size, Symmetry};

use super::entry::Entry;
use crate::Cause;

const PASS: [u8; 2] = [0xff; 2];

/// A position's hash under each symmetry; the first is of the position as it stands.
#[derive(Clone, Copy, Default)]
pub(super) struct Hashes([u64; 8]);

impl Hashes {
    /// The same for every symmetry of a position.
    pub fn shared(self) -> u64 {
        self.0.into_iter().min().unwrap_or_default()
    }

    pub fn upright(self) -> u64 {
        self.0[0]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Geometry(pub Size);

impl Geometry {
    /// A board that is not square cannot be turned on its side, so it has the first four twice.
    fn turn(self, symmetry: usize, point: Point) -> Point {
        let count = if self.0.width() == self.0.height() { 8 } else { 4 };
        Symmetry::ALL[symmetry % count].apply(self.0, point).unwrap_or(point)
    }

    fn turn_move(self, symmetry: usize, mv: Move) -> Move {
        mv.point().map_or(mv, |point| Move::Place(self.turn(symmetry, point)))
    }

    /// Three turns undo one, whether it is a flip or a quarter turn.
    pub fn turn_back(self, symmetry: usize, mv: Move) -> Move {
        (0..3).fold(mv, |mv, _| self.turn_move(symmetry, mv))
    }

    /// The hashes with the move made, or with `count` −1 unmade. A sum, so that passes add up.
    pub fn with(self, hashes: Hashes, (color, mv): (Color, Move), count: i64) -> Hashes {
        Hashes(std::array::from_fn(|symmetry| {
            let index = self.turn_move(symmetry, mv).point().map_or(0, |at| self.0.index(at) + 1);
            let code = fastrand::Rng::with_seed(2 * index as u64 + color as u64).u64(..);
            hashes.0[symmetry].wrapping_add(code.wrapping_mul(count as u64))
        }))
    }

    /// The moves of a position, in an order in which they could have been played.
    pub fn moves(self, entry: &Entry) -> Result<Vec<(Color, Move)>, Cause> {
        let (black, white) = entry.stones.split_at(entry.stones.len().div_ceil(2));
        let turn = |index: usize| {
            let stone @ [column, row] = [black, white][index % 2][index / 2];
            let mv = match self.0.point(column.into(), row.into()) {
                Some(point) => Move::Place(point),
                None if stone == PASS => Move::Pass,
                None => {
                    return Err(Cause::OffBoard { point: format!("{column},{row}"), size: self.0 });
                }
            };
            Ok((Color::ALL[index % 2], mv))
        };
        if entry.stones.len() > self.0.area() {
            return Err(Cause::expected(
                "no more moves than points",
                &entry.stones.len().to_string(),
            ));
        }
        (0..entry.stones.len()).map(turn).collect()
    }
}

/// The symmetries that take a position to the one with this upright hash.
pub(super) fn symmetries_onto(hashes: Hashes, upright: u64) -> impl Iterator<Item = usize> {
    (0..8).filter(move |&symmetry| hashes.0[symmetry] == upright)
}

pub(super) struct Position<'a> {
    pub entry: Entry<'a>,
    pub hashes: Hashes,
    /// Each move, as this position is stored, and the position that it leads to.
    pub children: Vec<(Move, usize)>,
}

/// Finds each position's parents by taking back its stones, which are far fewer than its empty points.
pub(super) fn link(positions: &mut [Position], geometry: Geometry) {
    let numbered = positions.iter().enumerate().rev();
    let known: HashMap<u64, usize> =
        numbered.map(|(index, at)| (at.hashes.shared(), index)).collect();
    for child in 0..positions.len() {
        let Position { entry, hashes, .. } = positions[child];
        let moves = geometry.moves(&entry).unwrap_or_default();
        for &turn in moves.iter().rev().step_by(2) {
            let before = geometry.with(hashes, turn, -1);
            let Some(parent) = known.get(&before.shared()).map(|&index| &mut positions[index])
            else {
                continue;
            };
            if let Some(symmetry) = symmetries_onto(before, parent.hashes.upright()).next()
                && parent.children.last().is_none_or(|last| last.1 != child)
            {
                parent.children.push((geometry.turn_move(symmetry, turn.1), child));
            }
        }
    }
}
