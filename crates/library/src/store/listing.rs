//! Lists, counts and position searches: one pass over the small `games` table, with no index to keep.

use std::ops::Range;

use rusqlite::{Connection, Row, params};
use wuzi_record::{Player, PlayerKind};
use wuzi_rules::{ByColor, Color, Position, Rule, Rules, Size};

use super::{Error, Library};
use crate::totals::{Levels, OUTSIDE_ENGINE, Totals};
use crate::{Entry, Filter, GameResult, Listing, Mode, line};

const MATCHING: &str = "
    SELECT id, verdict, black_level, white_level, width, height, line FROM games
    WHERE deleted IS NULL
        AND (?1 = '' OR instr(lower(black), lower(?1)) OR instr(lower(white), lower(?1)))
        AND (?2 IS NULL OR mode = ?2)
        AND (?3 IS NULL OR rule = ?3)
        AND (?4 IS NULL OR verdict = ?4)
        AND (?5 = '' OR (date >= ?5 AND date GLOB '[0-9][0-9][0-9][0-9]*'))
        AND (?6 = '' OR (substr(date, 1, length(?6)) <= ?6 AND date GLOB '[0-9][0-9][0-9][0-9]*'))
        AND (?7 IS NULL OR connect = ?7)
    ORDER BY id DESC";

impl Library {
    /// The entries at the places in `page`, and totals over all that pass the filter.
    pub fn list(&mut self, filter: &Filter, page: Range<usize>) -> Result<Listing, Error> {
        self.with(|connection| {
            let (ids, mut listing) = scan(connection, filter)?;
            for &id in ids.iter().take(page.end).skip(page.start) {
                listing.entries.push(entry(connection, id)?);
            }
            Ok(listing)
        })
    }

    /// Every game that passes the filter, last stored first.
    pub fn ids(&mut self, filter: &Filter) -> Result<Vec<i64>, Error> {
        self.with(|connection| Ok(scan(connection, filter)?.0))
    }
}

fn verdict(row: &Row, column: usize) -> rusqlite::Result<GameResult> {
    let name = row.get_ref(column)?.as_str()?;
    Ok(GameResult::ALL
        .into_iter()
        .find(|verdict| verdict.name() == name)
        .unwrap_or(GameResult::Unfinished))
}

fn size(row: &Row, column: usize) -> rusqlite::Result<Size> {
    Ok(Size::new(row.get(column)?, row.get(column + 1)?).unwrap_or_default())
}

fn scan(connection: &Connection, filter: &Filter) -> rusqlite::Result<(Vec<i64>, Listing)> {
    let mut statement = connection.prepare_cached(MATCHING)?;
    let mut rows = statement.query(params![
        filter.player.trim(),
        filter.mode.map(Mode::name),
        filter.rule.map(Rule::name),
        filter.verdict.map(GameResult::name),
        filter.from,
        filter.to,
        filter.position.as_ref().map(|position| position.rules().connect()),
    ])?;
    let (mut ids, mut totals) = (Vec::new(), Totals::new(filter));
    while let Some(row) = rows.next()? {
        let levels = Levels { black: row.get(2)?, white: row.get(3)? };
        if totals.admit(size(row, 4)?, row.get_ref(6)?.as_blob()?, verdict(row, 1)?, levels) {
            ids.push(row.get(0)?);
        }
    }
    Ok((ids, totals.listing()))
}

fn entry(connection: &Connection, id: i64) -> rusqlite::Result<Entry> {
    let query = "SELECT black, white, black_level, white_level, rule, width, height, connect, verdict, date, moves, line
        FROM games WHERE id = ?";
    connection.prepare_cached(query)?.query_row([id], |row| {
        let player = |column| -> rusqlite::Result<Player> {
            let kind = row
                .get::<_, Option<u8>>(column + 2)?
                .filter(|&level| level != OUTSIDE_ENGINE)
                .map_or(PlayerKind::Unknown, PlayerKind::Level);
            Ok(Player { name: row.get(column)?, kind })
        };
        let rule = row.get_ref(4)?.as_str()?.parse().unwrap_or_default();
        let mut position = Position::new(
            Rules::new(size(row, 5)?, row.get(7)?, rule, Color::Black).unwrap_or_default(),
        );
        line::place(row.get_ref(11)?.as_blob()?, &mut position);
        let (players, moves) =
            (ByColor::new(player(0)?, player(1)?), row.get::<_, u32>(10)? as usize);
        Ok(Entry { id, players, date: row.get(9)?, verdict: verdict(row, 8)?, moves, position })
    })
}
