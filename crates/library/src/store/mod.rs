//! The library in SQLite. `docs/reference/storage.md` describes the tables.

mod as_store;
mod books;
mod drafts;
mod games;
mod listing;
mod pages;
mod recovery;
mod schema;
mod slots;
mod training;

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode};

pub use self::recovery::Recovery;
use crate::Error;

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Io(error.to_string()),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

/// Opens its file on first use and again after any failure, so it recovers when the disk does.
pub struct Library {
    path: PathBuf,
    connection: Option<Connection>,
    recovery: Option<Recovery>,
    searched: Option<listing::Searched>,
}

impl Library {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), connection: None, recovery: None, searched: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What has been recovered from a damaged database since this was last asked.
    pub fn take_recovery(&mut self) -> Option<Recovery> {
        self.recovery.take()
    }

    fn with<T>(
        &mut self,
        mut work: impl FnMut(&mut Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match self.attempt(&mut work) {
            Err(Error::Damaged(_)) => {
                // Another copy of Wuzi may have replaced the file already.
                if schema::is_damaged(&self.path) {
                    self.recovery = Some(recovery::recover(&self.path)?);
                }
                self.attempt(&mut work)
            }
            done => done,
        }
    }

    fn attempt<T>(
        &mut self,
        work: &mut impl FnMut(&mut Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.searched.take_if(|_| self.connection.is_none());
        let mut connection = self.connection.take().map_or_else(|| schema::open(&self.path), Ok)?;
        let done = work(&mut connection)?;
        self.connection = Some(connection);
        Ok(done)
    }
}
