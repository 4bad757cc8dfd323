use std::collections::HashMap;

use wuzi_rules::{Action, Color, Move};

use super::node::in_board_order;
use super::points::name_of;
use super::syntax::escape;
use super::{APPLICATION, game_info, letter};
use crate::{MAX_LINE_NODES, NodeId, Notes, Record, WriteError};

const NODES_PER_LINE: usize = 12;

/// A name, and one value as it is written.
type Written<'a> = (&'a str, String);

pub(crate) fn write(record: &Record, out: &mut String) -> Result<(), WriteError> {
    out.extend(["(;FF[4]GM[4]CA[UTF-8]AP[", APPLICATION, "]"]);
    // `None` closes a bracket. A stack, since a recursion as deep as the tree could overflow.
    let mut waiting = vec![Some((NodeId::ROOT, false, 0))];
    let mut written = 0;
    while let Some(step) = waiting.pop() {
        let Some((node, opens, depth)) = step else {
            out.push(')');
            continue;
        };
        if depth > MAX_LINE_NODES {
            return Err(WriteError::TooDeep);
        } else if node != NodeId::ROOT {
            out.push_str(match () {
                () if opens => "\n(;",
                () if written % NODES_PER_LINE == 0 => "\n;",
                () => ";",
            });
            written += 1;
        }
        put_node(out, record, node);
        let branches = record.children(node).nth(1).is_some();
        let first = waiting.len();
        for child in record.children(node) {
            waiting.push(Some((child, branches, depth + 1)));
            waiting.extend(branches.then_some(None));
        }
        waiting[first..].reverse();
    }
    out.push_str(")\n");
    Ok(())
}

fn put_node(out: &mut String, record: &Record, node: NodeId) {
    let (notes, size) = (record.notes(node), record.rules().size());
    let turn = record.turn(node).map(|(color, mv)| {
        (letter(color), Move::point(mv).map(|point| name_of(point, size)).unwrap_or_default())
    });
    if let Some((name, value)) = turn.as_ref().filter(|_| *notes == Notes::NONE) {
        return out.extend([name, "[", value, "]"]);
    }
    let mut all = if node == NodeId::ROOT { game_info::as_worded(record) } else { Vec::new() };
    let setup = in_board_order(&notes.setup, size);
    for (name, kind) in [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)] {
        let stones = setup.iter().filter(|stone| stone.1 == kind);
        all.extend(stones.map(|stone| (name, name_of(stone.0, size))));
    }
    all.extend(turn);
    all.extend(notes.to_move.map(|color| ("PL", letter(color).to_owned())));
    all.extend(notes.decision.map(|decision| ("XD", Action::Decide(decision).to_string())));
    all.extend(notes.millis.map(|millis| ("XT", millis.to_string())));
    all.extend(notes.offered.iter().map(|&point| ("FA", name_of(point, size))));
    if notes.marked && notes.other("HO").next().is_none() {
        all.push(("HO", "1".to_owned()));
    }
    for (point, text) in &notes.labels {
        all.push(("LB", format!("{}:{}", name_of(*point, size), escape(text))));
    }
    if !notes.comment.is_empty() {
        all.push(("C", escape(&notes.comment)));
    }
    let others = notes.others.iter().filter(|other| other.0 != "HO" || notes.marked);
    all.extend(others.map(|(name, value)| (name.as_str(), value.clone())));
    put_each_name_once(out, all);
}

fn put_each_name_once(out: &mut String, mut all: Vec<Written>) {
    if all.len() > 2 {
        let mut places = HashMap::new();
        for (place, (name, _)) in all.iter().enumerate() {
            places.entry(*name).or_insert(place);
        }
        all.sort_by_cached_key(|(name, _)| places[name]);
    }
    for values in all.chunk_by(|a, b| a.0 == b.0) {
        out.push_str(values[0].0);
        out.extend(values.iter().flat_map(|(_, value)| ["[", value, "]"]));
    }
}
