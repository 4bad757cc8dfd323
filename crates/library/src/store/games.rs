//! Storing, importing, fetching and deleting games.

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use wuzi_record::Record;
use wuzi_rules::Color;

use super::{Error, Library, books};
use crate::text::{fingerprint, from_sgf, to_sgf};
use crate::totals::Levels;
use crate::{GameResult, Imported, Mode, Progress, StoredGame, Version, amendment, line, postings};

/// How long a deleted game can be restored.
const KEEP_DELETED_SECONDS: i64 = 30 * 24 * 60 * 60;

impl Library {
    /// Writes over the state that `base` names, or else adds the game. It is on the disk on return.
    /// Without `progress`, how far play had come stays as it was.
    pub fn store(
        &mut self,
        base: Option<Version>,
        record: &Record,
        progress: Option<Progress>,
    ) -> Result<Version, Error> {
        let sgf = to_sgf(record)?;
        self.with(|connection| {
            let transaction = connection.transaction()?;
            let mut current = transaction.prepare_cached("SELECT id FROM games WHERE id = ? AND revision = ?")?;
            let own = base.map(|base| current.query_row([base.id, base.revision], |row| row.get(0)).optional());
            drop(current);
            let id = match own.transpose()?.flatten() {
                Some(id) => Some(id),
                None => find_same(&transaction, &sgf)?,
            };
            let version = write(&transaction, id, record, &sgf)?;
            if let Some(Progress { depth, in_play }) = progress {
                let update = "UPDATE games SET depth = ?2, in_play = CASE WHEN ?3 THEN
                    (SELECT coalesce(max(in_play), 0) + 1 FROM games WHERE in_play IS NOT NULL) END WHERE id = ?1";
                transaction.prepare_cached(update)?.execute(params![version.id, depth as i64, in_play])?;
            }
            transaction.commit()?;
            Ok(version)
        })
    }

    /// Adds the games that are not stored yet, all or none.
    pub fn import(&mut self, records: &[Record]) -> Result<Imported, Error> {
        // Prepared first, so that the lock which holds up other copies is brief.
        let texts: Vec<String> = records.iter().map(to_sgf).collect::<Result<_, _>>()?;
        self.with(|connection| {
            let transaction = connection.transaction()?;
            let mut new = 0;
            for (record, sgf) in records.iter().zip(&texts) {
                new += match find_same(&transaction, sgf)? {
                    Some(id) => restore(&transaction, id)?,
                    None => write(&transaction, None, record, sgf).map(|_| 1)?,
                };
            }
            transaction.commit()?;
            Ok(Imported { new, known: records.len() - new })
        })
    }

    pub fn game(&mut self, id: i64) -> Result<StoredGame, Error> {
        let query =
            "SELECT revision, depth, in_play IS NOT NULL, sgf FROM games JOIN records USING (id)
            WHERE deleted IS NULL AND id = ?";
        self.with(|connection| {
            // The record and its changes must be of one moment.
            let reading = connection.transaction_with_behavior(TransactionBehavior::Deferred)?;
            let mut game = {
                let mut statement = reading.prepare_cached(query)?;
                let mut rows = statement.query([id])?;
                let row = rows.next()?.ok_or(Error::NoSuchGame(id))?;
                let depth = row.get::<_, u32>(1).map_or(usize::MAX, |depth| depth as usize);
                StoredGame {
                    version: Version { id, revision: row.get(0).unwrap_or_default() },
                    progress: Progress { depth, in_play: row.get(2)? },
                    record: from_sgf(row.get_ref(3)?.as_bytes().unwrap_or_default())?,
                }
            };
            let (changes, is_whole) = books::changes(&reading, id)?;
            drop(reading);
            if !(amendment::replay(&mut game.record, &changes) && is_whole) {
                // What is left of it will be stored as a new game, and the damaged one kept.
                game.version.revision = !game.version.revision;
            } else if !changes.is_empty() {
                // It is only tidying, which a full disk may refuse.
                let _ = books::fold(connection, game.version, &game.record);
            }
            Ok(game)
        })
    }

    /// Hides the games, all or none. Those hidden for thirty days are then erased.
    pub fn delete(&mut self, ids: &[i64]) -> Result<(), Error> {
        self.change_each(ids, |connection, id| {
            let expired = "SELECT id FROM games WHERE deleted < unixepoch() - ?";
            for table in ["changes", "postings", "records", "games"] {
                connection.execute(
                    &format!("DELETE FROM {table} WHERE id IN ({expired})"),
                    [KEEP_DELETED_SECONDS],
                )?;
            }
            connection.execute(
                "UPDATE games SET deleted = unixepoch() WHERE id = ? AND deleted IS NULL",
                [id],
            )
        })
    }

    pub fn restore(&mut self, ids: &[i64]) -> Result<(), Error> {
        // A game that is not deleted is as it should be already.
        self.change_each(ids, |connection, id| {
            connection.execute("UPDATE games SET deleted = NULL WHERE id = ?", [id])
        })
    }

    fn change_each(
        &mut self,
        ids: &[i64],
        change: fn(&Connection, i64) -> rusqlite::Result<usize>,
    ) -> Result<(), Error> {
        self.with(|connection| {
            let transaction = connection.transaction()?;
            for &id in ids.iter().collect::<std::collections::BTreeSet<_>>() {
                if change(&transaction, id)? == 0 {
                    return Err(Error::NoSuchGame(id));
                }
            }
            Ok(transaction.commit()?)
        })
    }
}

fn restore(connection: &Connection, id: i64) -> rusqlite::Result<usize> {
    connection
        .prepare_cached("UPDATE games SET deleted = NULL WHERE id = ? AND deleted IS NOT NULL")?
        .execute([id])
}

fn find_same(connection: &Connection, sgf: &str) -> rusqlite::Result<Option<i64>> {
    let query = "SELECT id FROM games JOIN records USING (id) WHERE fingerprint = ? AND sgf = ?";
    connection
        .prepare_cached(query)?
        .query_row(params![fingerprint(sgf), sgf], |row| row.get(0))
        .optional()
}

pub(super) fn write(
    connection: &Connection,
    id: Option<i64>,
    record: &Record,
    sgf: &str,
) -> rusqlite::Result<Version> {
    let version = describe(connection, id, record, fingerprint(sgf))?;
    connection
        .prepare_cached("INSERT OR REPLACE INTO records VALUES (?, ?)")?
        .execute(params![version.id, sgf])?;
    if let Some(id) = id {
        connection.prepare_cached("DELETE FROM changes WHERE id = ?")?.execute([id])?;
        connection.prepare_cached("DELETE FROM postings WHERE id = ?")?.execute([id])?;
    }
    books::put_postings(connection, version.id, &postings::shards(record))?;
    Ok(version)
}

/// Writes the record's row of `games`.
pub(super) fn describe(
    connection: &Connection,
    id: Option<i64>,
    record: &Record,
    fingerprint: i64,
) -> rusqlite::Result<Version> {
    const DERIVED: &str = "black, white, black_level, white_level, mode, rule, width, height, connect, verdict, \
        date, moves, line, fingerprint, title, tags, is_book";
    const VALUES: &str =
        "?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18";
    let statement = format!(
        "INSERT INTO games (id, revision, {DERIVED}) VALUES (?1, random(), {VALUES})
        ON CONFLICT DO UPDATE SET (revision, deleted, {DERIVED}) = (random(), NULL, {VALUES})
        RETURNING id, revision"
    );
    let (rules, players) = (record.rules(), &record.header.players);
    let levels = Levels::of(players);
    let values = params![
        id,
        players[Color::Black].name,
        players[Color::White].name,
        levels.black,
        levels.white,
        Mode::of(players).name(),
        rules.rule().name(),
        rules.size().width(),
        rules.size().height(),
        rules.connect(),
        GameResult::of(record).name(),
        record.header.date,
        record.moves().count() as i64,
        line::encode(record),
        fingerprint,
        record.header.title,
        wuzi_book::tags(&record.header),
        wuzi_book::is_book(record),
    ];
    let mut statement = connection.prepare_cached(&statement)?;
    statement.query_row(values, |row| Ok(Version { id: row.get(0)?, revision: row.get(1)? }))
}
