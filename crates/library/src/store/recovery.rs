//! Makes a new database of all that can be read in a damaged one, which is kept beside it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rusqlite::types::Value;
use rusqlite::{Connection, params, params_from_iter};

use super::{Error, books, games, listing, pages, schema};
use crate::amendment;
use crate::text::{from_sgf, to_sgf};

/// How many rows in a row may be missing before a table is taken to have ended.
const LONGEST_GAP: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    /// Where the damaged file is now.
    pub set_aside: PathBuf,
    pub games: usize,
    /// Those of the games of which only the moves, names, date and result were left.
    pub bare_games: usize,
}

/// The damaged file stays in place until the new one is complete.
pub(super) fn recover(path: &Path) -> Result<Recovery, Error> {
    let new_path = path.with_extension("recovering.sqlite3");
    for leftover in with_journals(&new_path) {
        unless_missing(fs::remove_file(leftover))?;
    }
    let (games, bare_games) = rebuild(path, &new_path)?;
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.sqlite3")));
    let set_aside = names.find(|name| !name.exists()).unwrap_or_default();
    for (from, to) in with_journals(path).into_iter().zip(with_journals(&set_aside)) {
        unless_missing(fs::rename(from, to))?;
    }
    fs::rename(new_path, path)?;
    Ok(Recovery { set_aside, games, bare_games })
}

fn with_journals(path: &Path) -> [PathBuf; 3] {
    ["-wal", "-shm", ""].map(|suffix| [path.as_os_str(), suffix.as_ref()].join("".as_ref()).into())
}

fn unless_missing(done: io::Result<()>) -> io::Result<()> {
    done.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

fn rebuild(damaged: &Path, new_path: &Path) -> Result<(usize, usize), Error> {
    let old = schema::open_untouched(damaged)?;
    let mut new = Connection::open(new_path)?;
    schema::sync_to_the_medium(&new)?;
    let transaction = new.transaction()?;
    let version = schema::known_version(&old).ok().filter(|&version| version > 0);
    let version = version.unwrap_or(schema::VERSION);
    schema::migrate(&transaction, 0..version)?;
    let list = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'";
    let tables: Vec<String> =
        transaction.prepare(list)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let mut torn = Vec::new();
    for table in &tables {
        if !copy_rows(&old, &transaction, table)? {
            torn.push(table.as_str());
        }
    }
    schema::migrate(&transaction, version..schema::VERSION)?;
    if torn.contains(&"records") {
        // A page that is no longer in use may hold a game that was erased.
        let add =
            "INSERT OR IGNORE INTO records SELECT ?1, ?2 WHERE ?3 OR ?1 IN (SELECT id FROM games)";
        for (id, sgf) in pages::records(&fs::read(damaged)?) {
            transaction.prepare_cached(add)?.execute(params![id, sgf, torn.contains(&"games")])?;
        }
    }
    let counts = match_games_to_records(&transaction)?;
    books::derive_again(&transaction)?;
    transaction.commit()?;
    Ok(counts)
}

/// Steps over the rows that cannot be read. Returns whether there were none.
fn copy_rows(old: &Connection, new: &Connection, table: &str) -> rusqlite::Result<bool> {
    let columns = new.prepare(&format!("SELECT * FROM {table}"))?.column_count();
    let marks = vec!["?"; columns].join(", ");
    let mut insert = new.prepare(&format!("INSERT OR IGNORE INTO {table} VALUES ({marks})"))?;
    let select = format!("SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid");
    let Ok(mut select) = old.prepare(&select) else { return Ok(false) };
    let (mut last, mut gap, mut is_whole) = (0, 0, true);
    while gap < LONGEST_GAP {
        let values = |row: &rusqlite::Row| {
            let value = |column| Value::try_from(row.get_ref(column)?).map_err(Into::into);
            let values: rusqlite::Result<Vec<Value>> = (1..=columns).map(value).collect();
            Ok((row.get::<_, i64>(0)?, values?))
        };
        match select.query_map([last], values)?.next() {
            None => return Ok(is_whole),
            Some(Ok((id, values))) if id > last => {
                // A row that makes no sense is refused by its table.
                is_whole &= insert.execute(params_from_iter(values)).is_ok();
                (last, gap) = (id, 0);
            }
            Some(_) => (last, gap, is_whole) = (last.saturating_add(1), gap + 1, false),
        }
    }
    Ok(false)
}

/// A game is in two tables, and either can stand in for the other.
fn match_games_to_records(connection: &Connection) -> Result<(usize, usize), Error> {
    let list = "SELECT id FROM games UNION SELECT id FROM records";
    let ids: Vec<i64> =
        connection.prepare(list)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let mut bare = 0;
    for id in ids {
        let sgf = "SELECT sgf FROM records WHERE id = ?";
        let sgf = connection.prepare_cached(sgf)?.query_row([id], |row| row.get::<_, String>(0));
        let record = sgf.ok().and_then(|sgf| from_sgf(sgf.as_bytes()).ok());
        match (record, listing::bare_record(connection, id)) {
            (Some(_), Ok(_)) => {}
            (Some(mut record), Err(_)) => {
                amendment::replay(&mut record, &books::changes(connection, id)?.0);
                _ = games::write(connection, Some(id), &record, &to_sgf(&record)?)?
            }
            (None, Ok(record)) => {
                let replace = "INSERT OR REPLACE INTO records VALUES (?, ?)";
                connection.execute(replace, params![id, to_sgf(&record)?])?;
                connection.execute("DELETE FROM changes WHERE id = ?", [id])?;
                let is_shown = "SELECT deleted IS NULL FROM games WHERE id = ?";
                bare +=
                    usize::from(connection.query_row(is_shown, [id], |row| row.get::<_, bool>(0))?);
            }
            (None, Err(_)) => _ = connection.execute("DELETE FROM records WHERE id = ?", [id])?,
        }
    }
    let count = "SELECT count(*) FROM games WHERE deleted IS NULL";
    Ok((connection.query_row(count, [], |row| row.get::<_, u32>(0))? as usize, bare))
}
