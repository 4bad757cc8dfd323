use rusqlite::{Connection, Row, params};

use super::{Error, Library};
use crate::{RatedGame, Training, TrainingEntry};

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
                rated_games: all(
                    connection,
                    "opponent, opponent_rating, score FROM rated_games",
                    |row| {
                        let (opponent, opponent_rating, score) = row.try_into()?;
                        Ok(RatedGame { opponent, opponent_rating, score })
                    },
                )?,
            })
        })
    }

    pub fn log(&mut self, entries: &[TrainingEntry], now: &str) -> Result<(), Error> {
        self.with(|connection| {
            let transaction = connection.transaction()?;
            for entry in entries {
                match entry {
                    TrainingEntry::MissedWin(puzzle) => transaction
                        .execute("INSERT OR IGNORE INTO own_puzzles VALUES (NULL, ?)", [puzzle]),
                    TrainingEntry::Attempt { puzzle, solved } => transaction
                        .execute("INSERT INTO attempts VALUES (NULL, ?, ?)", params![puzzle, solved]),
                    TrainingEntry::RatedGame(game) => transaction.execute(
                        "INSERT INTO rated_games (opponent, opponent_rating, score, played) VALUES (?, ?, ?, ?)",
                        params![game.opponent, game.opponent_rating, game.score, now],
                    ),
                }?;
            }
            Ok(transaction.commit()?)
        })
    }
}
