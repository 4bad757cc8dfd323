//! Merging one book into another.

use wuzi_record::{NodeId, Notes, Record};
use wuzi_rules::Move;

use crate::key::Keyed;
use crate::{Editor, Evaluation, Orientation};

impl Editor<'_> {
    /// Adds the positions and notes that this record lacks, and returns how many nodes that took.
    /// `None` if the other is for another board.
    pub fn merge(&mut self, other: &Record) -> Option<usize> {
        let [ours, theirs] =
            [self.record(), other].map(|one| (one.rules().size(), one.rules().connect()));
        (ours == theirs).then_some(())?;
        let before = self.record().nodes_added();
        // A node of theirs, where its parent is here, and how to turn it to fit.
        let mut waiting = vec![(NodeId::ROOT, NodeId::ROOT, Orientation::upright(ours.0))];
        while let Some((node, parent, way)) = waiting.pop() {
            let (own, way) = self.counterpart(other, node, parent, way);
            if *other.notes(node) != Notes::default() {
                let notes = way.notes(other.notes(node));
                self.change_notes(own, |own| {
                    let known = Evaluation::of(own);
                    own.absorb(&notes);
                    if let Some(better) = Evaluation::of(&notes).filter(|new| new.outranks(known)) {
                        better.keep_in(own);
                    }
                });
            }
            let first = waiting.len();
            waiting.extend(other.children(node).map(|child| (child, own, way)));
            waiting[first..].reverse();
        }
        Some(self.record().nodes_added() - before)
    }

    /// Our node for theirs, added if we have no such position.
    fn counterpart(
        &mut self,
        other: &Record,
        node: NodeId,
        parent: NodeId,
        way: Orientation,
    ) -> (NodeId, Orientation) {
        let (record, theirs) = (self.record(), other.notes(node));
        let turn = other.turn(node).map(|(color, mv)| (color, way.mv(mv)));
        let is_plain =
            theirs.setup.is_empty() && theirs.to_move.is_none() && theirs.decision.is_none();
        if is_plain
            && turn.is_none()
            && (node != NodeId::ROOT || record.notes(node).setup.is_empty())
        {
            return (parent, way);
        }
        let same = record.children(parent).find(|&child| {
            let own = record.notes(child);
            let is_same_step =
                || theirs.setup.is_empty() && own.decision == way.notes(theirs).decision;
            record.turn(child) == turn
                && if is_plain { own.setup.is_empty() } else { is_same_step() }
        });
        if let Some(same) = same.filter(|_| turn.is_some() || theirs.decision.is_some()) {
            return (same, way);
        }
        let wanted = Keyed::at(other, node);
        if theirs.decision.is_none()
            && !matches!(turn, Some((_, Move::Pass)))
            && let Some(place) = self.index().places(record, &wanted, way.inverse()).first()
        {
            return (place.node, place.orientation.inverse());
        }
        let mut notes = way.notes(theirs);
        if node == NodeId::ROOT {
            // Their game starts from other stones than ours.
            let cleared = record.notes(node).setup.iter().map(|stone| (stone.0, None));
            notes.setup.splice(..0, cleared);
            notes.to_move = Some(other.game_at(node).to_move());
        }
        (self.add_with(parent, turn, notes), way)
    }
}
