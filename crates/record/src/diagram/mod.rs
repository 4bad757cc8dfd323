//! Pictures of a record's positions.

mod animation;
mod drawing;
mod raster;
mod vector;

use std::collections::BTreeSet;

pub(crate) use drawing::{Drawing, Frame, Numbering};
pub(crate) use vector::escaped;

use crate::{NodeId, Omission, Record, WriteError};

/// How to draw a record. The default is the end of the main line, whole, numbered and in colour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct DrawOptions {
    /// Stops the main line after this many moves.
    pub moves: Option<usize>,
    /// How many moves have no number. The next is 1.
    pub unnumbered: usize,
    /// Leaves out the empty part of the board.
    pub is_cropped: bool,
    /// Black on white.
    pub is_for_print: bool,
    /// A line beneath a page's title, such as the rules in the reader's language.
    pub subtitle: String,
}

impl DrawOptions {
    /// The main line, as far as it is wanted.
    pub(crate) fn line(&self, record: &Record) -> Result<Vec<NodeId>, WriteError> {
        let all = record.moves().count();
        let mut left = self.moves.unwrap_or(all);
        if left > all {
            return Err(WriteError::NoSuchMove(all));
        }
        let is_wanted = |&node: &NodeId| match record.turn(node) {
            Some(_) => left.checked_sub(1).map(|fewer| left = fewer).is_some(),
            None => true,
        };
        Ok(record.line_from(NodeId::ROOT).take_while(is_wanted).collect())
    }

    fn numbering(&self) -> Numbering {
        Numbering { hidden: self.unnumbered, offset: self.unnumbered }
    }

    fn last_position(&self, record: &Record) -> Result<Drawing, WriteError> {
        let line = self.line(record)?;
        // A node after the last move may only end the line, and has no labels of its own.
        let is_telling = |node: &NodeId| {
            record.turn(*node).is_some() || *record.notes(*node) != crate::Notes::NONE
        };
        let node = line.into_iter().rfind(is_telling).unwrap_or(NodeId::ROOT);
        Ok(Drawing::new(record, node, Frame::new(record, &[node], self), self.numbering()))
    }
}

pub(crate) fn svg(record: &Record, options: &DrawOptions) -> Result<String, WriteError> {
    Ok(options.last_position(record)?.svg())
}

pub(crate) fn png(
    record: &Record,
    options: &DrawOptions,
    omitted: &mut BTreeSet<Omission>,
) -> Result<Vec<u8>, WriteError> {
    Ok(raster::png(&options.last_position(record)?, omitted))
}

pub(crate) fn gif(
    record: &Record,
    options: &DrawOptions,
    omitted: &mut BTreeSet<Omission>,
) -> Result<Vec<u8>, WriteError> {
    let mut line = options.line(record)?;
    let frame = Frame::new(record, &line, options);
    line.retain(|&node| {
        node == NodeId::ROOT || record.turn(node).is_some() || !record.notes(node).setup.is_empty()
    });
    let drawings = line.iter().map(|&node| Drawing::new(record, node, frame, options.numbering()));
    Ok(animation::gif(drawings, omitted))
}
