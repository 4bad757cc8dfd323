//! What a list needs of a game. It is kept beside the record, so that listing reads no SGF.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use wuzi_record::{Player, Record};
use wuzi_rules::{ByColor, Color, Position, Rules, Size};

use crate::text::fingerprint;
use crate::totals::{Levels, listed_player};
use crate::{Entry, Filter, GameResult, Mode, line};

#[derive(Serialize, Deserialize)]
pub(super) struct KeptSummary {
    fingerprint: i64,
    /// Black's name and level, then White's.
    players: [(String, Option<u8>); 2],
    /// Width, height and the length of a winning row.
    board: [i32; 3],
    rule: String,
    date: String,
    result: String,
    moves: usize,
    line: String,
}

impl KeptSummary {
    pub fn of(record: &Record, sgf: &str) -> Self {
        let (players, rules) = (&record.header.players, record.rules());
        let levels = Levels::of(players);
        Self {
            fingerprint: fingerprint(sgf),
            players: [
                (players[Color::Black].name.clone(), levels.black),
                (players[Color::White].name.clone(), levels.white),
            ],
            board: [rules.size().width(), rules.size().height(), rules.connect()],
            rule: rules.rule().name().to_owned(),
            date: record.header.date.clone(),
            result: GameResult::of(record).name().to_owned(),
            moves: record.moves().count(),
            line: BASE64_STANDARD.encode(line::encode(record)),
        }
    }
}

pub(super) struct Summary {
    pub is_deleted: bool,
    pub fingerprint: i64,
    pub players: ByColor<Player>,
    pub rules: Rules,
    date: String,
    pub result: GameResult,
    moves: usize,
    pub line: Vec<u8>,
}

impl Summary {
    /// `None` if it is damaged.
    pub fn read(kept: KeptSummary, is_deleted: bool) -> Option<Self> {
        let [black, white] = kept.players.map(|(name, level)| listed_player(name, level));
        let [width, height, connect] = kept.board;
        let size = Size::new(width, height).ok()?;
        Some(Self {
            is_deleted,
            fingerprint: kept.fingerprint,
            players: ByColor::new(black, white),
            rules: Rules::new(size, connect, kept.rule.parse().ok()?, Color::Black).ok()?,
            date: kept.date,
            result: GameResult::ALL.into_iter().find(|result| result.name() == kept.result)?,
            moves: kept.moves,
            line: BASE64_STANDARD.decode(kept.line).ok()?,
        })
    }

    /// All of the filter but its scope and the stones of its position. The SQLite store says the
    /// same in SQL.
    pub fn passes(&self, filter: &Filter) -> bool {
        let date = self.date.as_bytes();
        let is_dated = date.get(..4).is_some_and(|year| year.iter().all(u8::is_ascii_digit));
        let has_same_goal =
            |position: &Position| position.rules().connect() == self.rules.connect();
        filter.player.finds(&self.players)
            && filter.mode.is_none_or(|mode| mode == Mode::of(&self.players))
            && filter.rule.is_none_or(|rule| rule == self.rules.rule())
            && filter.result.is_none_or(|result| result == self.result)
            && (filter.from.is_empty() || (is_dated && date >= filter.from.as_bytes()))
            && (filter.to.is_empty()
                || (is_dated && &date[..date.len().min(filter.to.len())] <= filter.to.as_bytes()))
            && filter.position.as_ref().is_none_or(has_same_goal)
    }

    pub fn entry(&self, id: i64, in_play: bool) -> Entry {
        let mut position = Position::new(self.rules);
        line::place(&self.line, &mut position);
        Entry {
            id,
            players: self.players.clone(),
            date: self.date.clone(),
            result: self.result,
            moves: self.moves,
            in_play,
            position,
        }
    }
}
