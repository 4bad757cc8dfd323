//! An edit as it is stored, so that a large record need not be written out whole.

use serde::{Deserialize, Serialize};
use wuzi_record::{NodeId, Record};

use crate::edit::{Edit, place_of};
use crate::key::Keyed;
use crate::{Evaluation, Orientation, Posting, copy, from_sgf, postings, to_sgf};

/// `at` leads from the root, by the place of each child. An `sgf` has what it carries as the first
/// node after its root.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Add { at: Vec<usize>, sgf: String },
    Remove { at: Vec<usize> },
    Move { at: Vec<usize>, place: usize },
    Notes { at: Vec<usize>, sgf: String },
    Header { sgf: String },
}

/// A change, and what it does to the library's index.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logged {
    pub change: Change,
    pub added: Vec<Posting>,
    pub removed: Vec<Posting>,
}

fn way_to(record: &Record, node: NodeId) -> Vec<usize> {
    record.path(node).into_iter().skip(1).map(|node| place_of(record, node)).collect()
}

fn postings_from(record: &Record, node: NodeId) -> Vec<Posting> {
    let mut all = Vec::new();
    postings(record, node, |_, posting| all.push(posting));
    all
}

impl Logged {
    /// For the edit that has just been made, given the one that would undo it. `None` if it cannot
    /// be written.
    pub(crate) fn of(record: &Record, undoing: &Edit) -> Option<Self> {
        let mut carrier = Record::new(record.rules());
        let (mut added, mut removed) = (Vec::new(), Vec::new());
        let old_way =
            |node, place| Some([way_to(record, record.parent(node)?), vec![place]].concat());
        let change = match *undoing {
            Edit::Detach(node) => {
                let upright = Orientation::upright(record.rules().size());
                copy::graft(record, node, &mut carrier, NodeId::ROOT, upright);
                added = postings_from(record, node);
                Change::Add { at: way_to(record, node), sgf: to_sgf(&carrier).ok()? }
            }
            Edit::Attach(node, place) => {
                removed = postings_from(record, node);
                Change::Remove { at: old_way(node, place)? }
            }
            Edit::Reorder(node, place) => {
                Change::Move { at: old_way(node, place)?, place: place_of(record, node) }
            }
            Edit::Notes(node, ref old) => {
                let key = Keyed::at(record, node).key();
                let [old, new] =
                    [old, record.notes(node)].map(|notes| Posting::new(key, Evaluation::of(notes)));
                if old != new {
                    (added, removed) = (vec![new], vec![old]);
                }
                let holder = carrier.add(NodeId::ROOT, None);
                carrier.notes_mut(holder).clone_from(record.notes(node));
                Change::Notes { at: way_to(record, node), sgf: to_sgf(&carrier).ok()? }
            }
            Edit::Header(..) => {
                carrier.header = record.header.clone();
                Change::Header { sgf: to_sgf(&carrier).ok()? }
            }
        };
        Some(Self { change, added, removed })
    }
}

impl Change {
    /// `None` if it does not fit the record, which is then as it was.
    pub fn apply(&self, record: &mut Record) -> Option<()> {
        let follow = |at: &[usize]| {
            at.iter().try_fold(NodeId::ROOT, |node, &place| record.children(node).nth(place))
        };
        let carried =
            |sgf| from_sgf(sgf).ok().filter(|own| own.rules().size() == record.rules().size());
        match self {
            Self::Add { at, sgf } => {
                let ((&place, to_parent), carrier) = (at.split_last()?, carried(sgf)?);
                let (parent, first) = (follow(to_parent)?, carrier.next(NodeId::ROOT)?);
                let upright = Orientation::upright(record.rules().size());
                let node = copy::graft(&carrier, first, record, parent, upright);
                record.put_at(node, place);
            }
            Self::Remove { at } => record.remove(follow(at)?),
            Self::Move { at, place } => record.put_at(follow(at)?, *place),
            Self::Notes { at, sgf } => {
                let (node, carrier) = (follow(at)?, carried(sgf)?);
                *record.notes_mut(node) = carrier.notes(carrier.next(NodeId::ROOT)?).clone();
            }
            Self::Header { sgf } => {
                let carrier = carried(sgf)?;
                record.set_rule(carrier.rules().rule()).ok()?;
                record.header = carrier.header;
            }
        }
        Some(())
    }
}
