//! The few edits that all others are made of.

use wuzi_record::{Header, NodeId, Notes, Record};
use wuzi_rules::Rule;

/// The review. It comes and goes apart from edits, so undoing one leaves it be.
const REVIEW: &str = "XR";

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Puts a node that is not in the tree at this place among its parent's children.
    Attach(NodeId, usize),
    Detach(NodeId),
    Reorder(NodeId, usize),
    Notes(NodeId, Box<Notes>),
    Header(Box<Header>, Rule),
}

pub(crate) fn place_of(record: &Record, node: NodeId) -> usize {
    let place = |parent| record.children(parent).position(|child| child == node);
    record.parent(node).and_then(place).unwrap_or(0)
}

impl Edit {
    /// Returns the edit that undoes it.
    pub fn apply(self, record: &mut Record) -> Self {
        match self {
            Self::Attach(node, place) => {
                record.put_at(node, place);
                Self::Detach(node)
            }
            Self::Detach(node) => {
                let place = place_of(record, node);
                record.remove(node);
                Self::Attach(node, place)
            }
            Self::Reorder(node, place) => {
                let old = place_of(record, node);
                record.put_at(node, place);
                Self::Reorder(node, old)
            }
            Self::Notes(node, mut notes) => {
                std::mem::swap(record.notes_mut(node), &mut notes);
                Self::Notes(node, notes)
            }
            Self::Header(mut header, rule) => {
                let old = record.rules().rule();
                header.details.remove(REVIEW);
                header.details.extend(record.header.details.remove_entry(REVIEW));
                std::mem::swap(&mut record.header, &mut header);
                // A rule that does not suit the board is not offered, and would change nothing.
                let _ = record.set_rule(rule);
                Self::Header(header, old)
            }
        }
    }

    /// The node that shows it.
    pub fn node(&self) -> Option<NodeId> {
        match *self {
            Self::Attach(node, _) | Self::Detach(node) | Self::Reorder(node, _) => Some(node),
            Self::Notes(node, _) => Some(node),
            Self::Header(..) => None,
        }
    }
}
