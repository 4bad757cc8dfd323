//! What a list needs of a game. It is kept beside the record, so that listing reads no SGF.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use wuzi_record::{NodeId, Player, Record};
use wuzi_rules::{ByColor, Color, Position, Rules, Size};

use crate::totals::{Levels, listed_player};
use crate::{Entry, Filter, GameResult, Mode, Scope, line};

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
    #[serde(default)]
    title: String,
    #[serde(default)]
    tags: String,
    #[serde(default)]
    is_book: bool,
    #[serde(default)]
    has_postings: bool,
}

impl KeptSummary {
    pub fn of(record: &Record, fingerprint: i64) -> Self {
        let (players, rules) = (&record.header.players, record.rules());
        let levels = Levels::of(players);
        Self {
            fingerprint,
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
            title: record.header.title.clone(),
            tags: wuzi_book::tags(&record.header).to_owned(),
            is_book: wuzi_book::is_book(record),
            // The outline of a large record has lost its variations, and says what it is instead.
            has_postings: record.header.details.contains_key("XI")
                || wuzi_book::is_large(record)
                || record
                    .line_from(NodeId::ROOT)
                    .any(|node| record.children(node).nth(1).is_some()),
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
    title: String,
    tags: String,
    pub is_book: bool,
    pub has_postings: bool,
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
            title: kept.title,
            tags: kept.tags,
            is_book: kept.is_book,
            has_postings: kept.has_postings,
        })
    }

    /// All of the filter but which games are in play, and the stones of its position. The SQLite store says the
    /// same in SQL.
    pub fn passes(&self, filter: &Filter) -> bool {
        let date = self.date.as_bytes();
        let is_dated = date.get(..4).is_some_and(|year| year.iter().all(u8::is_ascii_digit));
        let has_same_goal =
            |position: &Position| position.rules().connect() == self.rules.connect();
        filter.player.finds(&self.players, filter.color)
            && filter.finds_words(&self.title, &self.tags)
            && self.is_deleted == (filter.scope == Scope::Deleted)
            && (self.is_book || filter.scope != Scope::Books)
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
            title: self.title.clone(),
            tags: self.tags.clone(),
            is_book: self.is_book,
            players: self.players.clone(),
            date: self.date.clone(),
            result: self.result,
            moves: self.moves,
            in_play,
            position,
        }
    }
}
