use rusqlite::{Connection, Row, params};

use super::{Error, Library};
use crate::{Training, TrainingEntry};

fn all<T>(
    connection: &Connection,
    columns: &str,
    read: fn(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    connection
        .prepare_cached(&format!("SELECT {columns} ORDER BY id"))?
        .query_map([], read)?
        .collect()
}

impl Library {
    pub fn training(&mut self) -> Result<Training, Error> {
        self.with(|connection| {
            Ok(Training {
                own_puzzles: all(connection, "puzzle FROM own_puzzles", |row| row.get(0))?,
                attempts: all(connection, "puzzle, solved FROM attempts", |row| row.try_into())?,
                rated_games: all(connection, "level, score FROM rated_games", |row| {
                    row.try_into()
                })?,
            })
        })
    }

    pub fn log(&mut self, entry: &TrainingEntry, now: &str) -> Result<(), Error> {
        self.with(|connection| {
            match entry {
                TrainingEntry::MissedWin(puzzle) => connection
                    .execute("INSERT OR IGNORE INTO own_puzzles VALUES (NULL, ?)", [puzzle]),
                TrainingEntry::Attempt { puzzle, solved } => connection
                    .execute("INSERT INTO attempts VALUES (NULL, ?, ?)", params![puzzle, solved]),
                TrainingEntry::RatedGame { level, score } => connection.execute(
                    "INSERT INTO rated_games VALUES (NULL, ?, ?, ?)",
                    params![level, score, now],
                ),
            }?;
            Ok(())
        })
    }
}
