//! A record's main line is the game as it stands: no more and no less. Where variations follow
//! its last move, a blank node, the *end mark*, comes before them and ends the line. Other
//! programs read that as we do, so listing, exporting and reviewing need no special case.

use wuzi_record::{NodeId, Notes, Record};

pub(crate) fn is_end_mark(record: &Record, node: NodeId) -> bool {
    let is_blank = || {
        let mut notes = record.notes(node).clone();
        notes.millis = None;
        notes == Notes::default()
    };
    node != NodeId::ROOT && record.turn(node).is_none() && record.next(node).is_none() && is_blank()
}

/// The last node of the main line in which something happens.
pub(crate) fn head(record: &Record) -> NodeId {
    let changes_the_game = |&node: &NodeId| {
        let notes = record.notes(node);
        record.action(node).is_some() || !notes.setup.is_empty() || notes.to_move.is_some()
    };
    record.line_from(NodeId::ROOT).filter(changes_the_game).last().unwrap_or(NodeId::ROOT)
}

/// Makes the main line end at `node`. Whatever else there is stays, as variations.
pub(super) fn end_at(record: &mut Record, node: NodeId) {
    let old_end = record.end();
    if old_end != node && is_end_mark(record, old_end) {
        record.remove(old_end);
    }
    let end = if record.next(node).is_some() { record.add(node, None) } else { node };
    record.promote(end);
}

pub(crate) fn holds(record: &Record, node: NodeId) -> bool {
    record.path(node).windows(2).all(|pair| record.next(pair[0]) == Some(pair[1]))
}

/// The end mark if that follows the node, and otherwise the node. The game has its result there.
pub(crate) fn with_end_mark(record: &Record, node: NodeId) -> NodeId {
    record.next(node).filter(|&next| is_end_mark(record, next)).unwrap_or(node)
}

/// How many nodes follow the root.
pub(crate) fn depth(record: &Record) -> usize {
    record.line_from(NodeId::ROOT).count() - 1
}
