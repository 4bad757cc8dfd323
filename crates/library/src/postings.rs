//! The index of positions in books and variations. A record's postings are kept sorted, eight bytes
//! each. A large record's are split into shards by their keys, so that a search or an edit reads little.

use std::collections::{BTreeMap, BTreeSet};

use wuzi_book::{Key, Logged, Posting, is_book, is_large};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Point, Position};

/// The one shard of a record that is not large.
const WHOLE: u16 = 0;

fn shard_of(key: Key) -> u16 {
    1 + (key.0 >> 54) as u16
}

fn to_bytes(postings: &[Posting]) -> Vec<u8> {
    postings.iter().flat_map(|posting| posting.0.to_le_bytes()).collect()
}

fn posting(bytes: &[u8; 8]) -> Posting {
    Posting(u64::from_le_bytes(*bytes))
}

/// Each shard that has anything. A game's main line is searched by other means, and is left out.
pub(crate) fn shards(record: &Record) -> Vec<(u16, Vec<u8>)> {
    let mut all = Vec::new();
    let variations = record.line_from(NodeId::ROOT).flat_map(|node| record.children(node).skip(1));
    let is_whole = is_book(record) || is_large(record);
    for first in if is_whole { vec![NodeId::ROOT] } else { variations.collect() } {
        wuzi_book::postings(record, first, |_, posting| all.push(posting));
    }
    all.sort_unstable();
    let shard = |posting: &Posting| if is_large(record) { shard_of(posting.key()) } else { WHOLE };
    all.chunk_by(|a, b| shard(a) == shard(b)).map(|run| (shard(&run[0]), to_bytes(run))).collect()
}

/// How many of each posting a shard gains, or loses.
#[derive(Default)]
pub(crate) struct Difference(BTreeMap<Posting, i32>);

impl Difference {
    pub fn by_shard(changes: &[Logged]) -> BTreeMap<u16, Self> {
        let mut shards: BTreeMap<u16, Self> = BTreeMap::new();
        for logged in changes {
            for (postings, count) in [(&logged.added, 1), (&logged.removed, -1)] {
                for &posting in postings {
                    *shards
                        .entry(shard_of(posting.key()))
                        .or_default()
                        .0
                        .entry(posting)
                        .or_default() += count;
                }
            }
        }
        shards
    }

    pub fn apply(mut self, shard: &[u8]) -> Vec<u8> {
        let mut postings = Vec::from_iter(shard.as_chunks().0.iter().map(posting));
        postings.retain(|posting| {
            self.0.get_mut(posting).filter(|count| **count < 0).map(|count| *count += 1).is_none()
        });
        postings.extend(
            self.0.into_iter().flat_map(|(posting, count)| (0..count).map(move |_| posting)),
        );
        postings.sort_unstable();
        to_bytes(&postings)
    }
}

/// What one record has of a position.
#[derive(Default)]
pub(crate) struct Found {
    pub has_position: bool,
    /// The moves from it that lead to a position of the record, each with the mover's chances.
    pub moves: Vec<(Point, Option<f64>)>,
}

pub(crate) struct Lookup {
    /// Sorted. The position itself has no move.
    wanted: Vec<(Key, Option<Point>)>,
    pub found: BTreeMap<i64, Found>,
}

impl Lookup {
    pub fn new(position: &Position) -> Self {
        let later =
            Key::after_each_move(position).into_iter().map(|(key, point)| (key, Some(point)));
        let mut wanted = Vec::from_iter(later.chain([(Key::of(position), None)]));
        wanted.sort_unstable();
        Self { wanted, found: BTreeMap::new() }
    }

    pub fn shards(&self) -> BTreeSet<u16> {
        self.wanted.iter().map(|wanted| shard_of(wanted.0)).chain([WHOLE]).collect()
    }

    pub fn search(&mut self, id: i64, shard: &[u8]) {
        let (mut postings, mut wanted) = (shard.as_chunks().0, &self.wanted[..]);
        // Both are sorted, and each leaps to the other's next key.
        while let Some((first, &(key, point))) = postings.first().map(posting).zip(wanted.first()) {
            if first.key() < key {
                postings =
                    &postings[postings.partition_point(|own| posting(own).key() < key).max(1)..];
            } else if first.key() > key {
                wanted = &wanted[wanted.partition_point(|other| other.0 < first.key())..];
            } else {
                let found = self.found.entry(id).or_default();
                found.has_position |= point.is_none();
                found
                    .moves
                    .extend(point.map(|point| (point, first.chance().map(|theirs| 1.0 - theirs))));
                wanted = &wanted[1..];
            }
        }
    }
}
