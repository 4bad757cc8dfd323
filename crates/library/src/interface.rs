use std::ops::Range;

use wuzi_book::Logged;
use wuzi_record::{ReadError, Record, WriteError};

use crate::{
    Filter, Listing, Mode, Progress, SLOTS, Slot, StoredGame, Training, TrainingEntry, Unsaved,
    Version,
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it was written by a newer Wuzi (schema {0}) and is left untouched")]
    Newer(i64),
    #[error("there is no game {0}")]
    NoSuchGame(i64),
    #[error("another copy of Wuzi has changed the game")]
    Overtaken,
    #[error("a stored game cannot be read: {0}")]
    Unreadable(#[from] ReadError),
    #[error("a game cannot be stored: {0}")]
    Unwritable(#[from] WriteError),
    #[error("{0}")]
    Io(String),
    #[error("{0}")]
    Damaged(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub new: usize,
    pub known: usize,
}

impl std::ops::AddAssign for Imported {
    fn add_assign(&mut self, more: Self) {
        self.new += more.new;
        self.known += more.known;
    }
}

/// What the application needs of a library, wherever it is kept.
pub trait Store {
    /// What to call it in a message.
    fn name(&self) -> String;

    /// Writes over the state that `base` names, or else adds the game.
    fn store(
        &mut self,
        base: Option<Version>,
        record: &Record,
        progress: Option<Progress>,
    ) -> Result<Version, Error>;

    /// Makes changes to the large record that `base` names. `outline` is its main line afterwards.
    fn amend(
        &mut self,
        base: Version,
        outline: &Record,
        changes: &[Logged],
    ) -> Result<Version, Error>;

    fn save(&mut self, game: &Unsaved) -> Result<Version, Error> {
        match (game.base, &game.changes) {
            (Some(base), Some(changes)) => self.amend(base, &game.record, changes),
            _ => self.store(game.base, &game.record, game.progress),
        }
    }

    /// Adds the games that are not stored yet, all or none.
    fn import(&mut self, records: &[Record]) -> Result<Imported, Error>;

    fn game(&mut self, id: i64) -> Result<StoredGame, Error>;

    fn list(&mut self, filter: &Filter, page: Range<usize>) -> Result<Listing, Error>;

    fn set_deleted(&mut self, id: i64, deleted: bool) -> Result<(), Error>;

    fn slots(&mut self, mode: Mode) -> Result<[Option<Slot>; SLOTS], Error>;

    fn save_slot(
        &mut self,
        number: usize,
        record: &Record,
        depth: usize,
        now: &str,
    ) -> Result<(), Error>;

    /// Work in progress that is no game yet.
    fn draft(&mut self, name: &str) -> Result<Option<Record>, Error>;

    fn save_draft(&mut self, name: &str, record: &Record) -> Result<(), Error>;

    fn training(&mut self) -> Result<Training, Error>;

    fn log(&mut self, entries: &[TrainingEntry], now: &str) -> Result<(), Error>;
}
