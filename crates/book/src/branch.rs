//! Taking a branch out of a book, with the lines that it transposes into.

use std::collections::{HashSet, VecDeque};

use wuzi_record::{NodeId, Record};
use wuzi_rules::Move;

use crate::key::{Keyed, walk};
use crate::{Index, Place, copy};

/// Each takes a search for every empty point.
const MOST_POSITIONS_SEARCHED: usize = 20_000;

impl Index {
    /// As [`copy::branch`]. Transpositions are followed from the positions nearest the start.
    pub fn branch(&self, record: &Record, from: Place) -> Record {
        let mut book = copy::branch(record, from.node, from.orientation);
        let start = book
            .line_from(NodeId::ROOT)
            .nth(record.path(from.node).len() - 1)
            .unwrap_or(NodeId::ROOT);
        let mut known = HashSet::new();
        walk(&book, start, |_, key| _ = known.insert(key));
        let mut waiting = VecDeque::from([start]);
        for _ in 0..MOST_POSITIONS_SEARCHED {
            let Some(node) = waiting.pop_front() else { break };
            let (here, game) = (Keyed::at(&book, node), book.game_at(node));
            for point in game.position().empty_points() {
                let next = here.after(point);
                if !known.contains(&next.key())
                    && let Some(place) = self.places(record, &next, from.orientation).first()
                {
                    let added = book.add(node, Some((game.to_move(), Move::Place(point))));
                    let notes = book.notes_mut(added);
                    notes.absorb(&place.orientation.notes(record.notes(place.node)));
                    for child in record.children(place.node) {
                        copy::graft(record, child, &mut book, added, place.orientation);
                    }
                    walk(&book, added, |_, key| _ = known.insert(key));
                }
            }
            waiting.extend(book.children(node));
        }
        book
    }
}
