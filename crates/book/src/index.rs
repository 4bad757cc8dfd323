//! The nodes of an open record, by their positions.

use std::collections::{BTreeMap, HashSet};

use wuzi_record::{NodeId, Record};
use wuzi_rules::{Move, Point, Position};

use crate::key::{Keyed, walk};
use crate::{Key, Orientation};

/// A book of problems may pass through one position thousands of times.
const MOST_PLACES: usize = 32;

/// Whether the node has not been cut off.
pub fn is_in_tree(record: &Record, node: NodeId) -> bool {
    record.path(node).windows(2).all(|pair| record.children(pair[0]).any(|child| child == pair[1]))
}

/// A node, and how to turn its position to have the one that was looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub node: NodeId,
    pub orientation: Orientation,
}

impl Place {
    /// The node's position must have the key of `wanted`. `preferred` is used if it will do.
    fn of(record: &Record, node: NodeId, wanted: &Keyed, preferred: Orientation) -> Option<Self> {
        let own = Keyed::at(record, node);
        let orientation = own.orientations_to(wanted).min_by_key(|&way| way != preferred)?;
        Some(Self { node, orientation })
    }
}

/// Where a record has a position, on its main line if it can be. It needs no index.
pub fn seek(record: &Record, position: &Position) -> Option<Place> {
    let (wanted, mut found) = (Keyed::of(position), None);
    let key = wanted.key();
    // The walk comes to the main line last.
    walk(record, NodeId::ROOT, |node, own| {
        if own == key && (found.is_none() || record.turn(node).is_some()) {
            found = Some(node);
        }
    });
    Place::of(record, found?, &wanted, Orientation::upright(position.size()))
}

/// A move that leads to a position of the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// As it is on the board that was asked about.
    pub mv: Move,
    pub place: Place,
    /// Whether it is a child of the node that was asked about.
    pub is_own: bool,
}

pub struct Index {
    sorted: Vec<(Key, NodeId)>,
    /// Those that have come since. Nodes that were cut off stay, for they may be put back.
    added: BTreeMap<Key, Vec<NodeId>>,
}

impl Index {
    pub fn of(record: &Record) -> Self {
        let mut sorted = Vec::with_capacity(record.nodes_added());
        walk(record, NodeId::ROOT, |node, key| sorted.push((key, node)));
        sorted.sort_unstable_by_key(|entry| entry.0);
        Self { sorted, added: BTreeMap::new() }
    }

    /// For a node that is new or has been put back, with all that follow it.
    pub(crate) fn add(&mut self, record: &Record, from: NodeId) {
        walk(record, from, |node, key| {
            if !self.nodes(key).any(|known| known == node) {
                self.added.entry(key).or_default().push(node);
            }
        });
    }

    fn nodes(&self, key: Key) -> impl Iterator<Item = NodeId> {
        let first = self.sorted.partition_point(|entry| entry.0 < key);
        let sorted = self.sorted[first..].iter().take_while(move |entry| entry.0 == key);
        sorted.map(|entry| entry.1).chain(self.added.get(&key).into_iter().flatten().copied())
    }

    pub fn nodes_with<'a>(&'a self, record: &'a Record, key: Key) -> impl Iterator<Item = NodeId> {
        self.nodes(key).filter(|&node| is_in_tree(record, node)).take(MOST_PLACES)
    }

    /// Those from which the book goes on come first.
    pub(crate) fn places(
        &self,
        record: &Record,
        wanted: &Keyed,
        preferred: Orientation,
    ) -> Vec<Place> {
        let place = |node| Place::of(record, node, wanted, preferred);
        let mut places = Vec::from_iter(self.nodes_with(record, wanted.key()).filter_map(place));
        places.sort_by_key(|place| {
            (record.next(place.node).is_none(), place.orientation != preferred)
        });
        places
    }

    /// The other nodes that have the position shown at `here`.
    pub fn twins(&self, record: &Record, here: Place) -> Vec<Place> {
        let mut places = self.places(record, &here.shown(record), here.orientation);
        places.retain(|place| place.node != here.node);
        places
    }

    /// Where a stone on this point of the board shown at `here` leads, if the book has that.
    pub fn after(&self, record: &Record, here: Place, point: Point) -> Option<Place> {
        let places = self.places(record, &here.shown(record).after(point), here.orientation);
        let is_child = |place: &&Place| record.parent(place.node) == Some(here.node);
        let goes_on = |place: &&Place| record.next(place.node).is_some();
        places.iter().filter(is_child).find(goes_on).or(places.first()).copied()
    }

    /// The node's own moves, and then every other that leads into the book, once each.
    pub fn continuations(&self, record: &Record, here: Place) -> Vec<Continuation> {
        let (shown, mut seen, mut all) = (here.shown(record), HashSet::new(), Vec::new());
        for node in record.children(here.node) {
            let Some(mv) = record.turn(node).map(|(_, mv)| here.orientation.mv(mv)) else {
                continue;
            };
            seen.extend(mv.point().map(|point| shown.after(point).key()));
            all.push(Continuation { mv, place: Place { node, ..here }, is_own: true });
        }
        for point in record.game_at(here.node).position().empty_points() {
            let point = here.orientation.point(point);
            let next = shown.after(point);
            if seen.insert(next.key())
                && let Some(&place) = self.places(record, &next, here.orientation).first()
            {
                all.push(Continuation { mv: Move::Place(point), place, is_own: false });
            }
        }
        all
    }
}

impl Place {
    fn shown(self, record: &Record) -> Keyed {
        let line = crate::line(record, self.node, self.orientation);
        Keyed::at(&line, line.end())
    }
}
