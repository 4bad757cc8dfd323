//! Opening a database and bringing it up to date.

use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::{Error, books};

/// Step `n` takes a database from version `n` to the next. A released step never changes, and each
/// version has a fixture in `tests/data`.
const MIGRATIONS: &[&str] = &[
    include_str!("schema-1.sql"),
    include_str!("schema-2.sql"),
    include_str!("schema-3.sql"),
    include_str!("schema-4.sql"),
];
pub(super) const VERSION: usize = MIGRATIONS.len();
const FIRST_WITH_POSTINGS: usize = 4;
/// A search reads all of `games`, which at 100,000 games this keeps in memory.
const CACHE_KIB: i64 = 32 << 10;
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) fn open(path: &Path) -> Result<Connection, Error> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    let mut connection = open_untouched(path)?;
    let version = known_version(&connection)?;
    // Migrating a damaged file could write over what might still be rescued from it.
    if (1..VERSION).contains(&version) && is_damaged(path) {
        return Err(Error::Damaged("it is damaged".to_owned()));
    }
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    use_write_ahead_log(&connection)?;
    // A move is on the disk before it is on the screen.
    connection.pragma_update(None, "synchronous", "FULL")?;
    sync_to_the_medium(&connection)?;
    connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    if version < VERSION {
        let transaction = connection.transaction()?;
        // Another copy may have got here first.
        let version = known_version(&transaction)?;
        migrate(&transaction, version..VERSION)?;
        if version < FIRST_WITH_POSTINGS {
            books::derive_again(&transaction)?;
        }
        transaction.commit()?;
    }
    Ok(connection)
}

/// Until the file is known to be sound and ours to change, even closing must not write to it.
pub(super) fn open_untouched(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(connection)
}

/// On macOS a plain sync leaves the data in the drive's cache, which a power cut empties.
pub(super) fn sync_to_the_medium(connection: &Connection) -> rusqlite::Result<()> {
    connection.pragma_update(None, "fullfsync", true)
}

pub(super) fn migrate(connection: &Connection, steps: Range<usize>) -> rusqlite::Result<()> {
    for step in &MIGRATIONS[steps.clone()] {
        connection.execute_batch(step)?;
    }
    connection.pragma_update(None, "user_version", steps.end as i64)
}

pub(super) fn known_version(connection: &Connection) -> Result<usize, Error> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    usize::try_from(version).ok().filter(|&known| known <= VERSION).ok_or(Error::Newer(version))
}

/// SQLite does not wait for a lock here by itself, and two copies may be making the file at once.
fn use_write_ahead_log(connection: &Connection) -> rusqlite::Result<()> {
    let switch = || connection.pragma_update(None, "journal_mode", "WAL");
    for _ in 0..100 {
        match switch() {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                std::thread::sleep(BUSY_TIMEOUT / 100);
            }
            done => return done,
        }
    }
    switch()
}

pub(super) fn is_damaged(path: &Path) -> bool {
    let check = || {
        open_untouched(path)?
            .query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))
    };
    check()
        .map_or_else(|error| matches!(error.into(), Error::Damaged(_)), |verdict| verdict != "ok")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_waits_for_the_medium() {
        let folder = tempfile::tempdir().unwrap();
        let connection = open(&folder.path().join("library")).unwrap();
        let value = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
        assert_eq!(["synchronous", "fullfsync"].map(|name| value(name).unwrap()), [2, 1]);
    }
}
