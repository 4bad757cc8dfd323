//! Lists, counts and position searches: one pass over the small `games` table.

use std::ops::Range;

use rusqlite::types::FromSql;
use rusqlite::{Connection, Row, params};
use wuzi_record::{Player, Record};
use wuzi_rules::{ByColor, Color, Ending, Outcome, Position, Rule, Rules, Size};

use super::{Error, Library, books};
use crate::totals::{Counted, Levels, Totals, listed_player};
use crate::{Entry, Filter, GameResult, Listing, Mode, Scope, line};

/// Each column costs time, so only those that the filter needs are read.
fn matching(filter: &Filter) -> String {
    let needs_names =
        filter.position.is_none() || !filter.player.is_empty() || !filter.words.is_empty();
    let names =
        if needs_names { ", black, white, black_level, white_level, title, tags" } else { "" };
    let (wanted, order) = match filter.scope {
        Scope::All => ("deleted IS NULL", "id"),
        Scope::Books => ("deleted IS NULL AND is_book", "id"),
        Scope::InPlay => ("deleted IS NULL AND in_play IS NOT NULL", "in_play"),
        Scope::Deleted => ("deleted IS NOT NULL", "deleted DESC, id"),
    };
    format!(
        "SELECT id, is_book, width, height, line, verdict{names} FROM games
    WHERE {wanted}
        AND (?1 IS NULL OR mode = ?1)
        AND (?2 IS NULL OR rule = ?2)
        AND (?3 IS NULL OR verdict = ?3)
        AND (?4 = '' OR (date >= ?4 AND date GLOB '[0-9][0-9][0-9][0-9]*'))
        AND (?5 = '' OR (substr(date, 1, length(?5)) <= ?5 AND date GLOB '[0-9][0-9][0-9][0-9]*'))
        AND (?6 IS NULL OR connect = ?6)
    ORDER BY {order} DESC"
    )
}

impl Library {
    /// The entries at the places in `page`, and totals over all that pass the filter.
    pub fn list(&mut self, filter: &Filter, page: Range<usize>) -> Result<Listing, Error> {
        let mut earlier = self.searched.take().filter(|_| self.connection.is_some());
        let (listing, searched) = self.with(|connection| {
            let mut searched = earlier.take();
            let (ids, mut listing) = scan(connection, filter, &mut searched)?;
            for &id in ids.iter().take(page.end).skip(page.start) {
                listing.entries.push(entry(connection, id)?);
            }
            for id in listing.named_books() {
                listing.books.push(entry(connection, id)?);
            }
            Ok((listing, searched))
        })?;
        self.searched = searched;
        Ok(listing)
    }

    /// Every game that passes the filter.
    pub fn ids(&mut self, filter: &Filter) -> Result<Vec<i64>, Error> {
        self.with(|connection| Ok(scan(connection, filter, &mut None)?.0))
    }
}

/// A damaged value must not hide the other games. The game's record is what counts.
fn value<T: FromSql + Default>(row: &Row, column: usize) -> T {
    row.get(column).unwrap_or_default()
}

fn bytes<'a>(row: &'a Row, column: usize) -> &'a [u8] {
    row.get_ref(column).ok().and_then(|value| value.as_bytes().ok()).unwrap_or_default()
}

fn result(row: &Row, column: usize) -> GameResult {
    let name = bytes(row, column);
    let is_named = |result: &GameResult| result.name().as_bytes() == name;
    GameResult::ALL.into_iter().find(is_named).unwrap_or(GameResult::Unfinished)
}

fn size(row: &Row, column: usize) -> Size {
    Size::new(value(row, column), value(row, column + 1)).unwrap_or_default()
}

/// From both names and then both levels.
fn players(row: &Row, first_column: usize) -> ByColor<Player> {
    let player = |column| listed_player(value(row, column), value(row, column + 2));
    ByColor::new(player(first_column), player(first_column + 1))
}

/// Hands over each game that passes the filter, whatever positions it has.
fn each_game(
    connection: &Connection,
    filter: &Filter,
    mut take: impl FnMut(Counted, &Row),
) -> rusqlite::Result<()> {
    let mut statement = connection.prepare_cached(&matching(filter))?;
    let mut rows = statement.query(params![
        filter.mode.map(Mode::name),
        filter.rule.map(Rule::name),
        filter.result.map(GameResult::name),
        filter.from,
        filter.to,
        filter.position.as_ref().map(|position| position.rules().connect()),
    ])?;
    while let Some(row) = rows.next()? {
        let text = |column| str::from_utf8(bytes(row, column)).unwrap_or_default();
        if (filter.player.is_empty() || filter.player.finds(&players(row, 6), filter.color))
            && (filter.words.is_empty() || filter.finds_words(text(10), text(11)))
        {
            let (id, is_book) = (row.get(0)?, value(row, 1));
            take(
                Counted {
                    id,
                    is_book,
                    size: size(row, 2),
                    line: bytes(row, 4),
                    result: result(row, 5),
                },
                row,
            );
        }
    }
    Ok(())
}

/// The games that a position was last looked for in. The explorer looks in the same at every step.
pub(super) struct Searched {
    /// The filter with an empty board, and the counts of other connections' changes and of ours.
    of: (Filter, i64, u64),
    /// Each without its line, which is that range of `lines`.
    games: Vec<(Counted<'static>, Range<usize>)>,
    lines: Vec<u8>,
}

impl Searched {
    fn renewed(
        earlier: Option<Self>,
        connection: &Connection,
        filter: &Filter,
    ) -> rusqlite::Result<Self> {
        let position = filter.position.as_ref().map(|position| Position::new(position.rules()));
        let others = connection.pragma_query_value(None, "data_version", |row| row.get(0))?;
        let of = (Filter { position, ..filter.clone() }, others, connection.total_changes());
        if let Some(earlier) = earlier.filter(|earlier| earlier.of == of) {
            return Ok(earlier);
        }
        let (mut games, mut lines) = (Vec::new(), Vec::new());
        each_game(connection, filter, |Counted { id, is_book, size, line, result }, _| {
            games.push((
                Counted { id, is_book, size, line: &[], result },
                lines.len()..lines.len() + line.len(),
            ));
            lines.extend(line);
        })?;
        Ok(Self { of, games, lines })
    }
}

fn scan(
    connection: &Connection,
    filter: &Filter,
    searched: &mut Option<Searched>,
) -> rusqlite::Result<(Vec<i64>, Listing)> {
    let (mut ids, mut totals) = (Vec::new(), Totals::new(filter));
    if let Some(lookup) = totals.lookup() {
        books::look_up(connection, lookup)?;
        let renewed = Searched::renewed(searched.take(), connection, filter)?;
        let Searched { games, lines, .. } = searched.insert(renewed);
        for (game, line) in games {
            let game = Counted { line: &lines[line.clone()], ..*game };
            ids.extend(totals.admit(game, Levels::default).then_some(game.id));
        }
    } else {
        each_game(connection, filter, |game, row| {
            let levels = || Levels { black: value(row, 8), white: value(row, 9) };
            ids.extend(totals.admit(game, levels).then_some(game.id));
        })?;
    }
    Ok((ids, totals.listing()))
}

fn entry(connection: &Connection, id: i64) -> rusqlite::Result<Entry> {
    let query = "SELECT black, white, black_level, white_level, rule, width, height, connect, verdict, date, moves, line,
        in_play IS NOT NULL, title, tags, is_book FROM games WHERE id = ?";
    connection.prepare_cached(query)?.query_row([id], |row| {
        let rule = value::<String>(row, 4).parse().unwrap_or_default();
        let mut position = Position::new(
            Rules::new(size(row, 5), value(row, 7), rule, Color::Black).unwrap_or_default(),
        );
        line::place(bytes(row, 11), &mut position);
        Ok(Entry {
            id,
            title: value(row, 13),
            tags: value(row, 14),
            is_book: value(row, 15),
            players: players(row, 0),
            date: value(row, 9),
            result: result(row, 8),
            moves: value::<u32>(row, 10) as usize,
            in_play: row.get(12)?,
            position,
        })
    })
}

/// As much of a game as lists keep of it.
pub(super) fn bare_record(connection: &Connection, id: i64) -> rusqlite::Result<Record> {
    let Entry { title, players, date, result, position, .. } = entry(connection, id)?;
    let mut query = connection.prepare_cached("SELECT line FROM games WHERE id = ?")?;
    let mut record =
        query.query_row([id], |row| Ok(line::decode(bytes(row, 0), position.rules())))?;
    let stated = match result {
        GameResult::Won(winner) => Some(Outcome::win(winner, Ending::Unstated)),
        GameResult::Drawn => Some(Outcome::draw(Ending::Unstated)),
        GameResult::Unfinished => None,
    };
    record.header.result = record.game_at(record.end()).outcome().or(stated);
    record.header.players = players;
    record.header.date = date;
    record.header.title = title;
    Ok(record)
}
