//! What the application asks of the library and of files, and what comes back.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use wuzi_coach::Material;
use wuzi_library::{
    Filter, Imported, Listing, Mode, SLOTS, Slot, StoredGame, Training, TrainingEntry, Unsaved,
    Version,
};
use wuzi_record::{DrawOptions, Encoding, Omission, Record};

use crate::storage::earlier_part::EarlierPart;

#[derive(Clone, Debug)]
pub enum Request {
    Store(Box<Unsaved>),
    Import(Arc<[Record]>),
    Game(i64),
    EarlierPart(Box<EarlierPart>),
    List(Box<Filter>, Range<usize>),
    SetDeleted(i64, bool),
    Slots(Mode),
    SaveSlot {
        number: usize,
        record: Box<Record>,
        depth: usize,
    },
    Training,
    /// Only a page has anything to do. It waits its turn here so that what needs it can follow.
    Fetch(Material),
    Log(TrainingEntry),
    EditorPosition,
    SaveEditorPosition(Box<Record>),
}

#[derive(Clone, Debug)]
pub enum Reply {
    Done,
    Stored(Version),
    /// Changes to a large record were refused, since it has others already.
    Overtaken,
    Imported(Imported),
    Game(Box<StoredGame>),
    EarlierPart(Option<Box<StoredGame>>),
    Listing(Box<Listing>),
    Slots(Box<[Option<Slot>; SLOTS]>),
    SlotSaved(usize),
    Training(Training),
    EditorPosition(Option<Box<Record>>),
}

/// A file, and the character set that the player has chosen for it.
#[derive(Clone, Debug)]
pub struct Source {
    pub path: PathBuf,
    pub encoding: Option<Encoding>,
}

#[derive(Debug)]
pub enum FileRequest {
    Open(Source),
    /// All of a file's games, to be merged.
    ReadAll(Source),
    /// Files, folders and backups.
    Import(Vec<PathBuf>, Option<Encoding>),
    Write(PathBuf, Box<Record>, DrawOptions),
    BackUp(PathBuf),
}

#[derive(Clone, Debug)]
pub enum FileReply {
    /// The first of a file's games.
    Opened {
        source: Source,
        record: Box<Record>,
        games: usize,
    },
    Read(Arc<[Record]>),
    /// From 0 to 1.
    Importing(f32),
    Imported(Imported),
    Written(PathBuf, Vec<Omission>),
    /// Whether a page could put this text on the clipboard.
    Copied(Result<(), String>),
}
