//! The index of positions, and changes to large records.

use rusqlite::{Connection, OptionalExtension, params};
use wuzi_book::Logged;
use wuzi_record::Record;

use super::{Error, Library, games};
use crate::postings::{Difference, Lookup};
use crate::text::{fingerprint, from_sgf, to_sgf};
use crate::{Version, amendment};

const PUT_SHARD: &str = "INSERT OR REPLACE INTO postings VALUES (?, ?, ?)";
/// The fingerprint of a record whose SGF is out of date, which no import must take for its own.
const CHANGED: i64 = 0;

impl Library {
    /// It is on the disk on return.
    pub fn amend(
        &mut self,
        base: Version,
        outline: &Record,
        changes: &[Logged],
    ) -> Result<Version, Error> {
        let id = base.id;
        self.with(|connection| {
            let transaction = connection.transaction()?;
            let present = transaction.query_row("SELECT revision FROM games WHERE id = ?", [id], |row| row.get(0));
            let present = present.optional()?.ok_or(Error::Overtaken)?;
            let (changes, revision) = amendment::outstanding(base.revision, present, changes)?;
            let add = "INSERT INTO changes SELECT ?1, coalesce(max(number), 0) + 1, ?2 FROM changes WHERE id = ?1";
            for logged in changes {
                transaction.prepare_cached(add)?.execute(params![id, amendment::to_json(&logged.change)])?;
            }
            for (shard, difference) in Difference::by_shard(changes) {
                let query = "SELECT postings FROM postings WHERE shard = ? AND id = ?";
                let old = transaction.prepare_cached(query)?.query_row(params![shard, id], |row| row.get(0));
                let old: Vec<u8> = old.optional()?.unwrap_or_default();
                transaction.prepare_cached(PUT_SHARD)?.execute(params![shard, id, difference.apply(&old)])?;
            }
            if !changes.is_empty() {
                games::describe(&transaction, Some(id), outline, CHANGED)?;
                transaction.execute("UPDATE games SET revision = ? WHERE id = ?", [revision, id])?;
            }
            transaction.commit()?;
            Ok(Version { id, revision })
        })
    }
}

pub(super) fn put_postings(
    connection: &Connection,
    id: i64,
    shards: &[(u16, Vec<u8>)],
) -> rusqlite::Result<()> {
    for (shard, postings) in shards {
        connection.prepare_cached(PUT_SHARD)?.execute(params![shard, id, postings])?;
    }
    Ok(())
}

pub(super) fn look_up(connection: &Connection, lookup: &mut Lookup) -> rusqlite::Result<()> {
    let mut statement =
        connection.prepare_cached("SELECT id, postings FROM postings WHERE shard = ?")?;
    for shard in lookup.shards() {
        let mut rows = statement.query([shard])?;
        while let Some(row) = rows.next()? {
            lookup.search(row.get(0)?, row.get_ref(1)?.as_bytes().unwrap_or_default());
        }
    }
    Ok(())
}

/// In order, and whether none is missing.
pub(super) fn changes(connection: &Connection, id: i64) -> rusqlite::Result<(Vec<String>, bool)> {
    let mut statement = connection
        .prepare_cached("SELECT number, change FROM changes WHERE id = ? ORDER BY number")?;
    let rows: Vec<(i64, String)> =
        statement.query_map([id], |row| row.try_into())?.collect::<Result<_, _>>()?;
    let count = rows.len();
    let unbroken = rows
        .into_iter()
        .zip(1..)
        .map_while(|((number, json), due)| (number == due).then_some(json));
    let unbroken = Vec::from_iter(unbroken);
    let is_whole = unbroken.len() == count;
    Ok((unbroken, is_whole))
}

/// Writes a record out with its changes in it, unless it has changed again.
pub(super) fn fold(
    connection: &mut Connection,
    version: Version,
    record: &Record,
) -> Result<(), Error> {
    let (id, sgf) = (version.id, to_sgf(record)?);
    let transaction = connection.transaction()?;
    let update = "UPDATE games SET fingerprint = ? WHERE id = ? AND revision = ?";
    if transaction.execute(update, [fingerprint(&sgf), id, version.revision])? == 1 {
        transaction.execute("UPDATE records SET sgf = ? WHERE id = ?", params![sgf, id])?;
        transaction.execute("DELETE FROM changes WHERE id = ?", [id])?;
    }
    Ok(transaction.commit()?)
}

/// Works out again all that is derived from the records that have variations or a title.
pub(super) fn derive_again(connection: &Connection) -> rusqlite::Result<()> {
    let list = "SELECT id FROM records JOIN games USING (id)
        WHERE sgf GLOB '?*(;*' OR instr(sgf, 'GN[') OR instr(sgf, 'XG[') OR instr(sgf, 'XI[')
            OR id IN (SELECT id FROM changes)";
    let ids: Vec<i64> =
        connection.prepare(list)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    connection.execute("DELETE FROM postings", [])?;
    for id in ids {
        let read =
            |row: &rusqlite::Row| Ok(from_sgf(row.get_ref(0)?.as_bytes().unwrap_or_default()));
        // One that cannot be read stays as it is.
        let Ok(mut record) = connection
            .prepare_cached("SELECT sgf FROM records WHERE id = ?")?
            .query_row([id], read)?
        else {
            continue;
        };
        amendment::replay(&mut record, &changes(connection, id)?.0);
        let header = &record.header;
        let update = "UPDATE games SET title = ?, tags = ?, is_book = ? WHERE id = ?";
        let values =
            params![header.title, wuzi_book::tags(header), wuzi_book::is_book(&record), id];
        connection.prepare_cached(update)?.execute(values)?;
        put_postings(connection, id, &crate::postings::shards(&record))?;
    }
    Ok(())
}
