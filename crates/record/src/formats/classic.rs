//! The move logs and slot files of two widely copied C programs, both 15×15.

use wuzi_rules::{Color, Position, Size};

use super::yixin::number_lines;
use crate::builder::Builder;
use crate::read::Sink;
use crate::text::integers;
use crate::{Cause, NodeId, Place, ReadError, Record};

const SLOT_BYTES: usize = 15 * 15 * 4;
const SLOTS: usize = 6;

pub(crate) fn is_move_log(text: &str) -> bool {
    number_lines(text)
        .next()
        .is_some_and(|(_, line)| integers(line).is_some_and(|numbers| numbers.len() >= 2))
}

pub(crate) fn read_move_log(text: &str, sink: &mut Sink) -> Result<(), ReadError> {
    let mut builder = Builder::new(sink.rules(None, None).map_err(|cause| cause.at(Place::Whole))?);
    let mut column = None;
    for (place, line) in number_lines(text) {
        for word in line.split_whitespace() {
            for number in
                integers(word).ok_or_else(|| Cause::expected("a number", word).at(place))?
            {
                match column.take() {
                    Some((x, _)) => builder.play_pair([x, number], 1, place)?,
                    None => column = Some((number, place)),
                }
            }
        }
    }
    match column {
        Some((_, place)) => Err(Cause::Truncated.at(place)),
        None => sink.only_game(builder.finish(None)),
    }
}

/// The stones of a slot, from the top row down. `None` if it holds what was lying in memory.
fn slot_stones(slot: &[u8]) -> Option<Vec<Option<Color>>> {
    let stone = |&bytes| match i32::from_le_bytes(bytes) {
        0 => Some(None),
        -1 => Some(Some(Color::Black)),
        1 => Some(Some(Color::White)),
        _ => None,
    };
    slot.as_chunks().0.iter().map(stone).collect()
}

pub(crate) fn is_slot_file(bytes: &[u8]) -> bool {
    bytes.len().is_multiple_of(SLOT_BYTES)
        && bytes.len() <= SLOTS * SLOT_BYTES
        && bytes.chunks(SLOT_BYTES).any(|slot| slot_stones(slot).is_some())
}

pub(crate) fn read_slots(bytes: &[u8], sink: &mut Sink) -> Result<(), ReadError> {
    let size = Size::default();
    let rules = sink.rules(Some(size), None).map_err(|cause| cause.at(Place::Whole))?;
    for stones in bytes.chunks(SLOT_BYTES).filter_map(slot_stones) {
        let mut position = Position::new(rules);
        for point in size.points() {
            position.set_stone(
                point,
                stones[(size.row_from_top(point) * 15 + point.column()) as usize],
            );
        }
        let [black, white] =
            Color::ALL.map(|color| position.stones().filter(|stone| stone.1 == color).count());
        position.set_to_move(if black < white { Color::Black } else { Color::White });
        if black + white > 0 {
            let mut record = Record::from_position(&position);
            record.header.result = record.game_at(NodeId::ROOT).outcome();
            sink.game(Ok(record), 1.0);
        }
    }
    Ok(())
}
