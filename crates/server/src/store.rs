//! The rooms in SQLite, each as JSON under its code.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::Path;

use rusqlite::Connection;
use wuzi_online::Room;

const VERSION: i64 = 1;

pub(crate) struct Store(Connection);

impl Store {
    pub fn open(path: &Path) -> io::Result<Self> {
        path.parent().map(fs::create_dir_all).transpose()?;
        let mut options = OpenOptions::new();
        // It holds the tokens.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.append(true).create(true).open(path)?;
        let connection = Connection::open(path).map_err(io::Error::other)?;
        let version: i64 = connection
            .pragma_query_value(None, "user_version", |row| row.get(0))
            .map_err(explain)?;
        if version > VERSION {
            return Err(io::Error::other("it was written by a newer Wuzi and is left untouched"));
        }
        // A commit reaches the system before its move is sent on, which outlasts a kill. Waiting
        // for the disk as well would hold up every other room.
        let setup = format!(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
             CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, json TEXT NOT NULL);
             PRAGMA user_version = {VERSION};"
        );
        connection.execute_batch(&setup).map_err(explain)?;
        Ok(Self(connection))
    }

    pub fn rooms(&self) -> rusqlite::Result<Vec<String>> {
        self.0.prepare("SELECT json FROM rooms")?.query_map([], |row| row.get(0))?.collect()
    }

    pub fn save(&self, room: &Room) -> rusqlite::Result<usize> {
        let json = serde_json::to_string(room).expect("numbers and strings");
        self.0
            .prepare_cached(
                "INSERT INTO rooms VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2",
            )?
            .execute([&room.code, &json])
    }

    pub fn remove(&self, code: &str) -> rusqlite::Result<usize> {
        self.0.execute("DELETE FROM rooms WHERE code = ?", [code])
    }
}

fn explain(error: rusqlite::Error) -> io::Error {
    match error.sqlite_error_code() {
        Some(rusqlite::ErrorCode::DatabaseBusy) => io::Error::other("another server is using it"),
        _ => io::Error::other(error),
    }
}
