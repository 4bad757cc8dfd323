//! What the application asks of the library and of files, and what comes back.

use std::ops::Range;
use std::path::PathBuf;

use wuzi_library::{
    Filter, Listing, Mode, Progress, SLOTS, Slot, StoredGame, Training, TrainingEntry, Version,
};
use wuzi_record::{NodeId, Record};

use crate::effect::Shared;
use crate::{Effect, Ticket};

/// Ties a record on the screen to its place in the library.
#[derive(Clone, Copy, Debug)]
pub struct Document {
    /// The host remembers by this where it has stored the record.
    pub key: Ticket,
    /// What the record was loaded from.
    pub origin: Option<Version>,
}

#[derive(Debug)]
pub enum Request {
    /// Must be finished before the next frame is drawn, so that no move is seen and then lost.
    Store {
        document: Document,
        record: Box<Record>,
        progress: Option<Progress>,
    },
    Resumable,
    Training,
    Log(TrainingEntry),
    Game(i64),
    List(Filter, Range<usize>),
    Delete(i64),
    Restore(i64),
    Slots(Mode),
    SaveSlot {
        number: usize,
        record: Box<Record>,
        depth: usize,
    },
}

#[derive(Debug)]
pub enum Reply {
    Resumable(Option<Box<StoredGame>>),
    Game(Box<StoredGame>),
    Listing(Listing),
    Training(Training),
    Slots(Box<[Option<Slot>; SLOTS]>),
    SlotSaved(usize),
    /// The first of a file's games.
    Opened {
        path: PathBuf,
        record: Box<Record>,
        games: usize,
    },
    /// From 0 to 1.
    Importing(f32),
    Imported {
        new: usize,
        known: usize,
    },
    Written(PathBuf, Vec<wuzi_record::Omission>),
}

impl Shared {
    pub(crate) fn request(&mut self, request: Request) {
        self.effects.push(Effect::Storage(request));
    }

    pub(crate) fn document(&mut self, origin: Option<Version>) -> Document {
        Document { key: self.ticket(), origin }
    }
}

/// The node this far down the main line, or its end.
pub(crate) fn node_at(record: &Record, depth: usize) -> NodeId {
    record.line_from(NodeId::ROOT).nth(depth).unwrap_or_else(|| record.end())
}
