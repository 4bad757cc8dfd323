//! What the application asks of the library and of files, and what comes back.

use std::ops::Range;
use std::path::PathBuf;

use wuzi_library::{
    Filter, Listing, Mode, Progress, SLOTS, Slot, StoredGame, Training, TrainingEntry, Version,
};
use wuzi_record::{Omission, Record};

#[derive(Clone, Debug)]
pub enum Request {
    Store { base: Option<Version>, record: Box<Record>, progress: Option<Progress> },
    Game(i64),
    List(Box<Filter>, Range<usize>),
    SetDeleted(i64, bool),
    Slots(Mode),
    SaveSlot { number: usize, record: Box<Record>, depth: usize },
    Training,
    Log(TrainingEntry),
    EditorPosition,
    SaveEditorPosition(Box<Record>),
}

#[derive(Clone, Debug)]
pub enum Reply {
    Done,
    Stored(Version),
    Game(Box<StoredGame>),
    Listing(Listing),
    Slots(Box<[Option<Slot>; SLOTS]>),
    SlotSaved(usize),
    Training(Training),
    EditorPosition(Option<Box<Record>>),
}

#[derive(Debug)]
pub enum FileRequest {
    Open(PathBuf),
    /// Files and folders.
    Import(Vec<PathBuf>),
    Write(PathBuf, Box<Record>),
}

#[derive(Clone, Debug)]
pub enum FileReply {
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
    Written(PathBuf, Vec<Omission>),
}
