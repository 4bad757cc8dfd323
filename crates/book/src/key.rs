//! One number for a position, whichever way it is turned and however it was reached. Keys are
//! stored, so they must never change.

use serde::{Deserialize, Serialize};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Color, Move, Point, Position, Rules};

use crate::{Evaluation, Orientation};

/// A key's last bits are zero, which leaves room for a chance.
const CHANCE_BITS: u64 = (1 << 10) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub u64);

impl Key {
    pub fn of(position: &Position) -> Self {
        Keyed::of(position).key()
    }

    /// The key after each move. Of moves that a symmetric position makes the same, only the first.
    pub fn after_each_move(position: &Position) -> Vec<(Self, Point)> {
        let here = Keyed::of(position);
        let mut keys = Vec::from_iter(position.empty_points().map(|at| (here.after(at).key(), at)));
        keys.sort_unstable();
        keys.dedup_by_key(|(key, _)| *key);
        keys
    }
}

/// What the library's index has of one node. Postings sort by their keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Posting(pub u64);

impl Posting {
    pub(crate) fn new(key: Key, evaluation: Option<Evaluation>) -> Self {
        Self(key.0 | evaluation.map_or(CHANCE_BITS, |known| known.value.thousandths().into()))
    }

    pub fn key(self) -> Key {
        Key(self.0 & !CHANCE_BITS)
    }

    /// For the side to move.
    pub fn chance(self) -> Option<f64> {
        Some(self.0 & CHANCE_BITS)
            .filter(|&chance| chance <= 1_000)
            .map(|chance| chance as f64 / 1e3)
    }
}

/// For a node and all that follow it.
pub fn postings(record: &Record, from: NodeId, mut take: impl FnMut(NodeId, Posting)) {
    walk(record, from, |node, key| {
        take(node, Posting::new(key, Evaluation::of(record.notes(node))))
    });
}

/// SplitMix64's.
fn mix(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

/// A position's hash in each orientation.
#[derive(Clone, Copy)]
pub(crate) struct Keyed {
    rules: Rules,
    hashes: [u64; 8],
    to_move: Color,
}

impl Keyed {
    pub fn of(position: &Position) -> Self {
        let mut keyed =
            Self { rules: position.rules(), hashes: [0; 8], to_move: position.to_move() };
        position.stones().for_each(|(point, color)| keyed.toggle(point, color));
        keyed
    }

    pub fn at(record: &Record, node: NodeId) -> Self {
        let mut board = Board::before(record, node);
        board.enter(record, node);
        board.keyed
    }

    fn toggle(&mut self, point: Point, color: Color) {
        for (hash, way) in self.hashes.iter_mut().zip(Orientation::all(self.rules.size())) {
            let point = way.point(point);
            *hash ^= mix((point.row() << 6 | point.column() << 1 | color as i32) as u64);
        }
    }

    /// The side to move plays on an empty point.
    pub fn after(mut self, point: Point) -> Self {
        self.toggle(point, self.to_move);
        Self { to_move: !self.to_move, ..self }
    }

    fn hashes(&self) -> impl Iterator<Item = (Orientation, u64)> {
        Orientation::all(self.rules.size()).zip(self.hashes)
    }

    pub fn key(&self) -> Key {
        let size = self.rules.size();
        let kind = [size.width(), size.height(), self.rules.connect(), self.to_move as i32];
        let kind = kind.into_iter().fold(0, |all, number| all << 8 | number as u64);
        let least = self.hashes().map(|(_, hash)| hash).min().unwrap_or(0);
        Key(mix(least ^ mix(kind)) & !CHANCE_BITS)
    }

    /// Each that takes this position to the other.
    pub fn orientations_to(&self, other: &Self) -> impl Iterator<Item = Orientation> {
        self.hashes().filter(|(_, hash)| *hash == other.hashes[0]).map(|(way, _)| way)
    }
}

/// Follows a record without judging its moves, which is many times quicker than a game does.
struct Board {
    keyed: Keyed,
    stones: Vec<Option<Color>>,
    /// What each point held before it was changed.
    changes: Vec<(usize, Option<Color>)>,
}

impl Board {
    fn before(record: &Record, node: NodeId) -> Self {
        let keyed = Keyed::of(&Position::new(record.rules()));
        let mut board =
            Self { keyed, stones: vec![None; record.rules().size().area()], changes: Vec::new() };
        for earlier in record.parent(node).map(|parent| record.path(parent)).unwrap_or_default() {
            board.enter(record, earlier);
        }
        board
    }

    fn put(&mut self, point: Point, stone: Option<Color>) {
        let size = self.keyed.rules.size();
        if size.contains(point) {
            let old = std::mem::replace(&mut self.stones[size.index(point)], stone);
            self.changes.push((size.index(point), old));
            old.into_iter().chain(stone).for_each(|color| self.keyed.toggle(point, color));
        }
    }

    fn enter(&mut self, record: &Record, node: NodeId) {
        let notes = record.notes(node);
        notes.setup.iter().for_each(|&(point, stone)| self.put(point, stone));
        if let Some((color, mv)) = record.turn(node) {
            if let Move::Place(point) = mv {
                self.put(point, Some(color));
            }
            self.keyed.to_move = !color;
        }
        self.keyed.to_move = notes.to_move.unwrap_or(self.keyed.to_move);
    }

    fn rewind(&mut self, keyed: Keyed, changes: usize) {
        for (index, stone) in self.changes.drain(changes..).rev() {
            self.stones[index] = stone;
        }
        self.keyed = keyed;
    }
}

/// Visits a node and all that follow it.
pub(crate) fn walk(record: &Record, from: NodeId, mut visit: impl FnMut(NodeId, Key)) {
    let mut board = Board::before(record, from);
    let mut waiting = vec![(from, board.keyed, board.changes.len())];
    while let Some((node, keyed, changes)) = waiting.pop() {
        board.rewind(keyed, changes);
        board.enter(record, node);
        visit(node, board.keyed.key());
        waiting
            .extend(record.children(node).map(|child| (child, board.keyed, board.changes.len())));
    }
}
