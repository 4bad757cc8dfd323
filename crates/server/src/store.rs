//! The club in SQLite: rows of JSON under their codes, and the finished games.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior, params};
use wuzi_club::{FinishedGame, Kind, Removal, Row};
use wuzi_online::PlayerId;

const VERSION: i64 = 2;
const BETWEEN_SYNCS: Duration = Duration::from_millis(250);
/// The server's own thread finishes a checkpoint only when the log has grown to this many pages.
const MOST_LOG_PAGES: u32 = 16_000;

fn table(kind: Kind) -> &'static str {
    match kind {
        Kind::Player => "players",
        Kind::RemovedName => "removed_names",
        Kind::Tournament => "tournaments",
        Kind::Room => "rooms",
    }
}

/// The database holds tokens.
fn open_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).append(true).create(true).open(path)
}

/// Whoever holds this file is the database's one server. `None` if another does.
pub(crate) fn claim(path: &Path) -> io::Result<Option<File>> {
    let file = open_private(&path.with_extension("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn in_use() -> io::Error {
    io::Error::other("another server is using it")
}

pub(crate) fn explain(error: rusqlite::Error) -> io::Error {
    match error.sqlite_error_code() {
        Some(rusqlite::ErrorCode::DatabaseBusy) => in_use(),
        _ => io::Error::other(error),
    }
}

/// Brings an older database up to date.
pub(crate) fn connect(path: &Path) -> io::Result<Connection> {
    let connection = Connection::open(path).map_err(explain)?;
    let version: i64 =
        connection.pragma_query_value(None, "user_version", |row| row.get(0)).map_err(explain)?;
    if version > VERSION {
        return Err(io::Error::other("it was written by a newer Wuzi and is left untouched"));
    }
    // A commit reaches the system before its move is sent on, which outlasts a kill. Waiting for
    // the disk as well would hold up every other room. macOS needs `fullfsync` for any sync to hold.
    let mut setup = format!(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA fullfsync = ON;
         PRAGMA wal_autocheckpoint = {MOST_LOG_PAGES};"
    );
    if version < VERSION {
        let schema = include_str!("schema.sql");
        setup += &format!("BEGIN IMMEDIATE; {schema} PRAGMA user_version = {VERSION}; COMMIT;");
    }
    connection.execute_batch(&setup).map_err(explain)?;
    Ok(connection)
}

pub(crate) fn rows(connection: &Connection, kind: Kind) -> rusqlite::Result<Vec<(String, String)>> {
    let mut all = connection.prepare(&format!("SELECT code, json FROM {}", table(kind)))?;
    all.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect()
}

pub(crate) struct Store {
    connection: Connection,
    /// The thread that waits for the disk, and what keeps it going.
    syncing: Option<(Sender<()>, JoinHandle<()>)>,
    _claim: File,
}

impl Store {
    pub fn open(path: &Path) -> io::Result<Self> {
        path.parent().map(fs::create_dir_all).transpose()?;
        let claim = claim(path)?.ok_or_else(in_use)?;
        // Closing a file gives up SQLite's locks on it, so this is done only to make it.
        if !path.exists() {
            open_private(path)?;
        }
        let (connection, syncer) = (connect(path)?, connect(path)?);
        let (keep_going, stopped) = channel();
        let thread = std::thread::spawn(move || {
            while stopped.recv_timeout(BETWEEN_SYNCS) == Err(RecvTimeoutError::Timeout) {
                // A disk that fails this will fail a commit too, which is reported.
                let _ = syncer.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
            }
        });
        Ok(Self { connection, syncing: Some((keep_going, thread)), _claim: claim })
    }

    pub fn rows(&self, kind: Kind) -> rusqlite::Result<Vec<(String, String)>> {
        rows(&self.connection, kind)
    }

    pub fn write(
        &mut self,
        rows: impl Iterator<Item = Row>,
        games: &[FinishedGame],
    ) -> rusqlite::Result<()> {
        let all = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for Row { kind, key, json } in rows {
            let table = table(kind);
            match json {
                Some(json) => {
                    let put = format!(
                        "INSERT INTO {table} VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2"
                    );
                    all.prepare_cached(&put)?.execute([key, json])?
                }
                None => all.execute(&format!("DELETE FROM {table} WHERE code = ?"), [key])?,
            };
        }
        for game in games {
            let [first, second] = game.players();
            let json = serde_json::to_string(game).expect("numbers and strings");
            all.prepare_cached("INSERT OR IGNORE INTO games VALUES (NULL, ?, ?, ?, ?)")?
                .execute(params![game.link(), first, second, json])?;
        }
        all.commit()
    }

    pub fn game(&self, link: &str) -> Option<FinishedGame> {
        let query = "SELECT json FROM games WHERE link = ?";
        let json: String = self.connection.query_row(query, [link], |row| row.get(0)).ok()?;
        serde_json::from_str(&json).ok()
    }

    /// Latest first.
    pub fn games_of(&self, player: PlayerId) -> rusqlite::Result<Vec<FinishedGame>> {
        let mut latest = self.connection.prepare_cached(
            "SELECT number, json FROM games WHERE first = ?1 UNION ALL
             SELECT number, json FROM games WHERE second = ?1 ORDER BY number DESC LIMIT ?2",
        )?;
        let rows = latest.query_map([player, FinishedGame::LISTED as u32], |row| row.get(1))?;
        Ok(rows.flatten().filter_map(|json: String| serde_json::from_str(&json).ok()).collect())
    }

    /// Each with its number.
    pub fn removals(&self) -> rusqlite::Result<Vec<(i64, Removal)>> {
        let mut all = self.connection.prepare_cached("SELECT number, json FROM removals")?;
        let rows = all.query_map([], |row| Ok((row.get(0)?, row.get::<_, String>(1)?)))?;
        let read =
            |(number, json): (i64, String)| Some((number, serde_json::from_str(&json).ok()?));
        Ok(rows.flatten().filter_map(read).collect())
    }

    pub fn forget_removal(&self, number: i64) -> rusqlite::Result<usize> {
        self.connection.execute("DELETE FROM removals WHERE number = ?", [number])
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((keep_going, thread)) = self.syncing.take() {
            drop(keep_going);
            let _ = thread.join();
        }
    }
}
