//! Playing a book against its owner, and bringing back what they forget.

use std::collections::BTreeMap;

use fastrand::Rng;
use wuzi_record::{Judgement, NodeId, Record};

use crate::key::Keyed;
use crate::{Continuation, Evaluation, Index, Key, Place, Value};

/// The days until a position is due again, by how often in a row it was known when it was due.
const INTERVALS: [u32; 6] = [0, 1, 3, 7, 21, 60];

#[derive(Clone, Copy)]
struct Card {
    streak: usize,
    last_day: u32,
}

impl Card {
    fn is_due(self, today: u32) -> bool {
        today >= self.last_day.saturating_add(INTERVALS[self.streak.min(INTERVALS.len() - 1)])
    }
}

/// How well the player knows each position that they have been asked about, in any book.
#[derive(Default)]
pub struct Memory(BTreeMap<Key, Card>);

impl Memory {
    pub fn add(&mut self, key: Key, day: u32, was_known: bool) {
        let card = self.0.entry(key).or_insert(Card { streak: 0, last_day: day });
        if !was_known || card.is_due(day) {
            *card = Card { streak: if was_known { card.streak + 1 } else { 0 }, last_day: day };
        }
    }

    /// The nodes from `from` on that are due, the least known first.
    pub fn due(&self, record: &Record, index: &Index, from: NodeId, today: u32) -> Vec<NodeId> {
        let mut cards = Vec::from_iter(self.0.iter().filter(|(_, card)| card.is_due(today)));
        cards.sort_by_key(|(_, card)| card.streak);
        let node = |(&key, _)| {
            let is_asked =
                |&node: &NodeId| record.next(node).is_some() && record.path(node).contains(&from);
            index.nodes_with(record, key).find(is_asked)
        };
        cards.into_iter().filter_map(node).collect()
    }

    /// The book's reply: towards `goal` if it can be, and otherwise to what has been asked least.
    pub fn reply(
        &self,
        record: &Record,
        index: &Index,
        here: Place,
        goal: Option<NodeId>,
        rng: &mut Rng,
    ) -> Option<Continuation> {
        let way = goal.map(|goal| record.path(goal)).unwrap_or_default();
        let mut replies = stones(record, index, here);
        rng.shuffle(&mut replies);
        replies.into_iter().min_by_key(|reply| {
            let node = reply.place.node;
            let streak = self.0.get(&Keyed::at(record, node).key()).map(|card| card.streak);
            (!way.contains(&node), record.next(node).is_none(), streak.is_some())
        })
    }
}

fn stones(record: &Record, index: &Index, here: Place) -> Vec<Continuation> {
    let mut all = index.continuations(record, here);
    all.retain(|next| next.mv.point().is_some());
    all
}

/// The book's moves, but for those that it calls bad or has proved to lose while others do not.
pub fn answers(record: &Record, index: &Index, here: Place) -> Vec<Continuation> {
    let notes = |next: &Continuation| record.notes(next.place.node);
    let loses = |next: &Continuation| {
        Evaluation::of(notes(next)).is_some_and(|known| matches!(known.value, Value::Win(_)))
    };
    let mut all = stones(record, index, here);
    all.retain(|next| {
        !matches!(notes(next).judgement(), Some(Judgement::Bad | Judgement::Blunder))
    });
    if !all.iter().all(loses) {
        all.retain(|next| !loses(next));
    }
    all
}
