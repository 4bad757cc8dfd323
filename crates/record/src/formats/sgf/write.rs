use wuzi_rules::{Action, Point, Size};

use super::syntax::escape;
use super::{game_info, letter};
use crate::{NodeId, Record};

const NODES_PER_LINE: usize = 12;

pub(crate) fn write(record: &Record, out: &mut String) {
    out.push_str("(;FF[4]GM[4]CA[UTF-8]AP[Wuzi]");
    for (name, value) in game_info::properties(record) {
        put(out, &name, (!value.is_empty()).then_some(value));
    }
    // `None` closes a bracket. A stack, since a recursion as deep as the tree could overflow.
    let mut waiting = vec![Some((NodeId::ROOT, false))];
    let mut written = 0;
    while let Some(step) = waiting.pop() {
        let Some((node, opens)) = step else {
            out.push(')');
            continue;
        };
        if node != NodeId::ROOT {
            out.push_str(if opens {
                "\n(;"
            } else if written % NODES_PER_LINE == 0 {
                "\n;"
            } else {
                ";"
            });
            written += 1;
        }
        put_node(out, record, node);
        let children: Vec<NodeId> = record.children(node).collect();
        for &child in children.iter().rev() {
            waiting.extend((children.len() > 1).then_some(None));
            waiting.push(Some((child, children.len() > 1)));
        }
    }
    out.push_str(")\n");
}

fn put(out: &mut String, name: &str, values: impl IntoIterator<Item = String>) {
    for (index, value) in values.into_iter().enumerate() {
        out.extend([if index == 0 { name } else { "" }, "[", &escape(&value), "]"]);
    }
}

fn name_of(point: Point, size: Size) -> String {
    String::from_iter([point.letter(), char::from(b'a' + size.row_from_top(point) as u8)])
}

fn put_node(out: &mut String, record: &Record, node: NodeId) {
    let (notes, size) = (record.notes(node), record.rules().size());
    for run in notes.setup.chunk_by(|a, b| a.1 == b.1) {
        put(
            out,
            &format!("A{}", run[0].1.map_or("E", letter)),
            run.iter().map(|stone| name_of(stone.0, size)),
        );
    }
    if let Some((color, mv)) = record.turn(node) {
        out.extend([
            letter(color),
            "[",
            &mv.point().map(|point| name_of(point, size)).unwrap_or_default(),
            "]",
        ]);
    }
    put(out, "PL", notes.to_move.map(|color| letter(color).to_owned()));
    put(out, "XD", notes.decision.map(|decision| Action::Decide(decision).to_string()));
    put(out, "XT", notes.millis.map(|millis| millis.to_string()));
    put(out, "FA", notes.offered.iter().map(|&point| name_of(point, size)));
    put(out, "HO", notes.marked.then(|| "1".to_owned()));
    put(
        out,
        "LB",
        notes.labels.iter().map(|(point, text)| format!("{}:{text}", name_of(*point, size))),
    );
    put(out, "C", (!notes.comment.is_empty()).then(|| notes.comment.clone()));
}
