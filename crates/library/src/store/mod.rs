//! The library in SQLite. `docs/storage.md` describes the tables.

mod games;
mod line;
mod listing;
mod schema;
mod slots;
mod training;

use std::path::{Path, PathBuf};
use std::{fs, io};

use rusqlite::{Connection, ErrorCode};
use wuzi_record::{Format, ReadError, ReadOptions, Record};

pub use games::Imported;

/// Stands in the level's column for another program.
const OUTSIDE_ENGINE: u8 = 0;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it was written by a newer Wuzi (schema {0}) and is left untouched")]
    Newer(i64),
    #[error("there is no game {0}")]
    NoSuchGame(i64),
    #[error("a stored game cannot be read: {0}")]
    Unreadable(#[from] ReadError),
    #[error("{0}")]
    Io(String),
    #[error("{0}")]
    Sqlite(String, Option<ErrorCode>),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error.to_string(), error.sqlite_error_code())
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

impl Error {
    fn is_damage(&self) -> bool {
        matches!(self, Self::Sqlite(_, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)))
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
            Err(error) if error.is_damage() => {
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

fn to_sgf(record: &Record) -> String {
    let written = wuzi_record::write(std::slice::from_ref(record), Format::Sgf)
        .expect("SGF holds any record");
    String::from_utf8(written.bytes).expect("our SGF is UTF-8")
}

fn from_sgf(sgf: &str) -> Result<Record, Error> {
    let mut options = ReadOptions::default();
    options.lenient = true;
    Ok(wuzi_record::read(sgf.as_bytes(), &options)?.records.swap_remove(0))
}
