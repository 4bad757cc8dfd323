use std::ops::Range;

use encoding_rs::{Encoding, GBK, UTF_8};
use wuzi_rules::{Move, Point};

use super::*;
use crate::encoding::Charset;
use crate::{NodeId, Record};

/// Writes a tree whose colours alternate from Black and whose every node but the root is a move.
/// RenLib shows the Windows code page, which for most who use it is GBK. That is written if it holds
/// all the text and will be recognised.
pub(crate) fn write(record: &Record) -> Vec<u8> {
    let out = write_in(record, GBK);
    let texts = out.texts.iter().map(|range| &out.bytes[range.clone()]);
    match out.texts.is_empty()
        || (!out.lacks_characters
            && Charset::of_texts(texts) == Charset::known(crate::Encoding(GBK)))
    {
        true => out.bytes,
        false => write_in(record, UTF_8).bytes,
    }
}

fn write_in<'a>(record: &'a Record, encoding: &'static Encoding) -> Writer<'a> {
    let bytes = [SIGNATURE, &VERSION, &[0xff; 10]].concat();
    let mut out = Writer { record, bytes, encoding, texts: Vec::new(), lacks_characters: false };
    // A node, whether a sibling follows it, and its label; without a node, only the label.
    let mut waiting = vec![(Some(NodeId::ROOT), false, None)];
    while let Some((node, has_sibling, label)) = waiting.pop() {
        let mut children = Vec::new();
        if let Some(node) = node {
            let labels = &record.notes(node).labels;
            let label_of =
                |child| labels.iter().find(|label| Some(label.0) == point_of(record, child));
            children.extend(record.children(node).map(|child| (Some(child), label_of(child))));
            let alone = |label: &&(Point, String)| {
                record.children(node).all(|child| point_of(record, child) != Some(label.0))
            };
            children.extend(labels.iter().filter(alone).map(|label| (None, Some(label))));
        }
        out.entry(
            node,
            label,
            if has_sibling { HAS_SIBLING } else { 0 }
                | if children.is_empty() { IS_LEAF } else { 0 },
        );
        waiting.extend(
            children
                .into_iter()
                .rev()
                .enumerate()
                .map(|(after, (child, label))| (child, after > 0, label)),
        );
    }
    out
}

fn point_of(record: &Record, node: NodeId) -> Option<Point> {
    record.turn(node).and_then(|(_, mv)| Move::point(mv))
}

struct Writer<'a> {
    record: &'a Record,
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    /// Where there is more than ASCII.
    texts: Vec<Range<usize>>,
    lacks_characters: bool,
}

impl Writer<'_> {
    fn entry(&mut self, node: Option<NodeId>, label: Option<&(Point, String)>, mut flags: u8) {
        let notes = node.map(|node| self.record.notes(node));
        let comment = notes.map_or("", |notes| notes.comment.trim());
        for (flag, set) in [
            (ONLY_LABEL, node.is_none()),
            (IS_EXTENDED, label.is_some()),
            (HAS_COMMENT, !comment.is_empty()),
            (IS_MARKED, notes.is_some_and(|notes| notes.marked)),
        ] {
            flags |= if set { flag } else { 0 };
        }
        let point =
            node.and_then(|node| point_of(self.record, node)).or(label.map(|label| label.0));
        self.bytes.extend([
            point.map_or(0, |point| (16 * (14 - point.row()) + point.column() + 1) as u8),
            flags,
        ]);
        if label.is_some() {
            self.bytes.extend([0, HAS_LABEL]);
        }
        if !comment.is_empty() {
            self.text(&comment.replacen('\n', &END_OF_TITLE.to_string(), 1).replace('\n', "\r\n"));
        }
        if let Some((_, text)) = label {
            self.text(text);
        }
    }

    fn text(&mut self, text: &str) {
        let text = text.replace('\0', " ");
        let (bytes, _, lacks_characters) = self.encoding.encode(&text);
        self.lacks_characters |= lacks_characters;
        if !text.is_ascii() {
            self.texts.push(self.bytes.len()..self.bytes.len() + bytes.len());
        }
        self.bytes.extend(&*bytes);
        self.bytes.resize((self.bytes.len() + 1).next_multiple_of(2), 0);
    }
}
