//! New records made of part of another.

use wuzi_record::{NodeId, Notes, Record};

use crate::{Orientation, set_is_book};

/// Gives `to` the notes, turned.
fn copy_notes(source: &Record, node: NodeId, target: &mut Record, to: NodeId, way: Orientation) {
    if *source.notes(node) != Notes::default() {
        *target.notes_mut(to) = way.notes(source.notes(node));
    }
}

fn copy_node(
    source: &Record,
    node: NodeId,
    target: &mut Record,
    parent: NodeId,
    way: Orientation,
) -> NodeId {
    let copy = target.add(parent, source.turn(node).map(|(color, mv)| (color, way.mv(mv))));
    copy_notes(source, node, target, copy, way);
    copy
}

/// Adds a node and all that follow it as the last child of `parent`.
pub(crate) fn graft(
    source: &Record,
    from: NodeId,
    target: &mut Record,
    parent: NodeId,
    way: Orientation,
) -> NodeId {
    let first = copy_node(source, from, target, parent, way);
    let mut waiting = vec![(from, first)];
    while let Some((node, copy)) = waiting.pop() {
        for child in source.children(node) {
            waiting.push((child, copy_node(source, child, target, copy, way)));
        }
    }
    first
}

/// The nodes from the root to this one, with their notes and the header, turned. It has the
/// result only if it is the whole game.
pub fn line(record: &Record, last: NodeId, way: Orientation) -> Record {
    let mut line = Record::new(record.rules());
    line.header = record.header.clone();
    line.header.result.take_if(|_| last != record.end());
    copy_notes(record, NodeId::ROOT, &mut line, NodeId::ROOT, way);
    let later = record.path(last).into_iter().skip(1);
    later.fold(NodeId::ROOT, |parent, node| copy_node(record, node, &mut line, parent, way));
    line
}

/// Without the variations.
pub fn main_line(record: &Record) -> Record {
    line(record, record.end(), Orientation::upright(record.rules().size()))
}

/// A book of the moves that lead to a node and all that follow it, turned.
pub fn branch(record: &Record, from: NodeId, way: Orientation) -> Record {
    let mut book = line(record, from, way);
    let parent = book.end();
    record.children(from).for_each(|child| _ = graft(record, child, &mut book, parent, way));
    book.header = Default::default();
    book.header.result = book.game_at(book.end()).outcome();
    book.header.terms.opening = record.header.terms.opening;
    set_is_book(&mut book.header, true);
    book
}

/// The whole record, turned.
pub fn turned(record: &Record, way: Orientation) -> Record {
    if way.is_upright() {
        return record.clone();
    }
    let mut copy = branch(record, NodeId::ROOT, way);
    copy.header = record.header.clone();
    copy
}
