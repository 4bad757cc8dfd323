use wuzi_rules::{Move, Point, Size};

use super::*;
use crate::builder::{Builder, point_from_top};
use crate::encoding::{self, Charset};
use crate::read::Sink;
use crate::{Cause, NodeId, Place, ReadError, Record};

/// One record of the file.
struct Entry<'a> {
    position: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

/// A comment on a node, or a label on one of its points, still in the writer's code page.
type RawText<'a> = (NodeId, Option<Point>, &'a [u8]);

/// Takes whole pairs of bytes up to the one that holds an end, and returns the text before that.
fn take_text<'a>(rest: &mut &'a [u8], is_end: fn(&u8) -> bool) -> Option<&'a [u8]> {
    let length = rest.iter().position(is_end)?;
    let taken = rest.split_off(..(length + 1).next_multiple_of(2).min(rest.len()))?;
    Some(&taken[..length])
}

fn take_entry<'a>(rest: &mut &'a [u8]) -> Option<Entry<'a>> {
    let &[position, flags] = rest.split_off(..2)? else { return None };
    let extension = if flags & IS_EXTENDED != 0 { rest.split_off(..2)?[1] } else { 0 };
    let comment = match flags {
        _ if flags & HAS_OLD_COMMENT != 0 => take_text(rest, |byte| *byte >= 0x80)?,
        _ if flags & HAS_COMMENT != 0 => take_text(rest, |byte| *byte == 0)?,
        _ => &[],
    };
    let label = if extension & HAS_LABEL != 0 { take_text(rest, |byte| *byte == 0)? } else { &[] };
    Some(Entry { position, flags, comment, label })
}

fn body(bytes: &[u8]) -> Result<&[u8], ReadError> {
    if !bytes.starts_with(SIGNATURE) {
        return Ok(bytes);
    }
    let (header, body) = bytes
        .split_at_checked(HEADER_BYTES)
        .ok_or(Cause::Truncated.at(Place::Byte(bytes.len())))?;
    match [header[8], header[9]] {
        [major, minor] if [major, minor] > VERSION => {
            Err(Cause::NewerVersion(format!("{major}.{minor}")).at(Place::Byte(8)))
        }
        _ => Ok(body),
    }
}

pub(crate) fn read(bytes: &[u8], sink: &mut Sink) -> Result<(), ReadError> {
    let mut rest = body(bytes)?;
    let start = rest.len();
    let mut builder = Builder::new(
        sink.rules(Some(Size::default()), None).map_err(|cause| cause.at(Place::Whole))?,
    );
    let mut texts = Vec::new();
    // For each node with a sibling still to come, its parent; `None` within a branch that is left out.
    let mut parents = Vec::new();
    let (mut skipping, mut on_main_line, mut has_just_branched) = (false, true, false);
    while !rest.is_empty() {
        let (place, is_first) = (Place::Byte(bytes.len() - rest.len()), rest.len() == start);
        let mut after = rest;
        let Some(entry) = take_entry(&mut after) else { break };
        rest = after;
        let is_root = is_first && entry.position == 0;
        if entry.flags & HAS_SIBLING != 0 && !is_root {
            if parents.len() == crate::MAX_LINE_NODES {
                return Err(Cause::TooDeep.at(place));
            }
            parents.push((!skipping).then_some(builder.at));
        }
        match if skipping { Ok(None) } else { add(&entry, is_root, &mut builder, &mut texts) } {
            Ok(None) => {}
            Ok(Some(clash)) => sink.warn(clash.at(place)),
            Err(cause @ Cause::OffBoard { .. }) if !on_main_line => {
                sink.warn(cause.at(place));
                skipping = true;
            }
            Err(cause) => return Err(cause.at(place)),
        }
        has_just_branched = entry.flags & IS_LEAF != 0;
        if has_just_branched {
            let Some(parent) = parents.pop() else {
                if !is_line_end(rest) {
                    sink.warn(Cause::Unread(rest.len()).at(Place::Byte(bytes.len() - rest.len())));
                }
                return finish(builder, texts, sink);
            };
            parent.into_iter().for_each(|parent| builder.rewind(parent));
            (skipping, on_main_line) = (parent.is_none(), false);
        }
    }
    // What came before the cut is kept, if there is at least a whole line of it.
    let cut = Cause::Truncated.at(Place::Byte(bytes.len()));
    match (is_line_end(rest), parents.is_empty(), on_main_line) {
        // Some programs leave the leaf flag off the last record.
        (true, true, _) if !has_just_branched => {}
        (false, _, true) => return Err(cut),
        _ => sink.warn(cut),
    }
    finish(builder, texts, sink)
}

/// Nothing, or only what an editor adds to a file that it saves.
fn is_line_end(rest: &[u8]) -> bool {
    matches!(rest, b"" | b"\n" | b"\r\n" | b"\x1a")
}

/// Returns the complaint if the move lands on a stone.
fn add<'a>(
    entry: &Entry<'a>,
    is_root: bool,
    builder: &mut Builder,
    texts: &mut Vec<RawText<'a>>,
) -> Result<Option<Cause>, Cause> {
    let (x, y) = (i64::from(entry.position & 15) - 1, i64::from(entry.position >> 4));
    let mv = match entry.position {
        0 => Move::Pass,
        byte => Move::Place(point_from_top(builder.size(), x, y, || format!("{byte:#04x}"))?),
    };
    if !entry.label.is_empty() && mv != Move::Pass {
        texts.push((builder.at.node, mv.point(), entry.label));
    }
    if entry.flags & ONLY_LABEL != 0 && !is_root {
        return Ok(None);
    }
    let clash = builder.clash(mv);
    if !is_root {
        builder.follow((builder.next_color(), mv))?;
    }
    if entry.flags & IS_MARKED != 0 {
        builder.notes().marked = true;
    }
    if !entry.comment.is_empty() {
        texts.push((builder.at.node, None, entry.comment));
    }
    Ok(clash)
}

fn finish(builder: Builder, texts: Vec<RawText>, sink: &mut Sink) -> Result<(), ReadError> {
    let mut record: Record = builder.finish(None);
    let detect = || Charset::of_texts(texts.iter().map(|text| text.2));
    let charset = sink.options.encoding.map_or_else(detect, Charset::known);
    let mut garbled = false;
    for (node, point, bytes) in texts {
        let (text, errors) = encoding::decode(bytes, charset);
        garbled |= errors;
        let notes = record.notes_mut(node);
        match point {
            Some(point) => notes.labels.push((point, text.into_owned())),
            None => notes.add_to_comment(&text.replace(END_OF_TITLE, "\n")),
        }
    }
    if garbled {
        sink.warn(Cause::Garbled.at(Place::Whole));
    }
    sink.only_game(record)
}
