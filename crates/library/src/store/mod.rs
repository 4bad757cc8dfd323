//! The library in SQLite. `docs/storage.md` describes the tables.

mod as_store;
mod drafts;
mod games;
mod listing;
mod schema;
mod slots;
mod training;

use std::path::{Path, PathBuf};
use std::{fs, io};

use rusqlite::{Connection, ErrorCode};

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
    set_aside: Option<PathBuf>,
}

impl Library {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), connection: None, set_aside: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Where a damaged database has been moved to since this was last asked.
    pub fn take_set_aside(&mut self) -> Option<PathBuf> {
        self.set_aside.take()
    }

    fn with<T>(
        &mut self,
        mut work: impl FnMut(&mut Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match self.attempt(&mut work) {
            Err(Error::Damaged(_)) => {
                // Another copy of Wuzi may have replaced the file already.
                if schema::is_damaged(&self.path) {
                    self.set_aside = Some(set_aside(&self.path)?);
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
        let mut connection = self.connection.take().map_or_else(|| schema::open(&self.path), Ok)?;
        let done = work(&mut connection)?;
        self.connection = Some(connection);
        Ok(done)
    }
}

/// Renames the database, with its journal, to a name that is not taken.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.sqlite3")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    for suffix in ["-wal", "-shm", ""] {
        let [from, to] =
            [path, &aside].map(|path| [path.as_os_str(), suffix.as_ref()].join("".as_ref()));
        match fs::rename(from, to) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(aside)
}
