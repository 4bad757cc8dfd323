//! The totals of a listing, and its search for a position.

use std::collections::BTreeMap;

use wuzi_record::{Player, PlayerKind};
use wuzi_rules::{ByColor, Color, Point, Position, Size};

use crate::line::Pattern;
use crate::postings::Lookup;
use crate::{Filter, GameResult, Listing, NextMove, Tally};

/// Stands in the place of a level for another program.
const OUTSIDE_ENGINE: u8 = 0;
/// Added to a bot's number, it stands there too.
const BOTS: u8 = 100;

/// A player as lists keep one, with no level for a person.
pub(crate) fn listed_player(name: String, level: Option<u8>) -> Player {
    let kind = match level {
        None => PlayerKind::Unknown,
        Some(OUTSIDE_ENGINE) => PlayerKind::Engine(String::new()),
        Some(code) if code > BOTS => PlayerKind::Bot(code - BOTS),
        Some(level) => PlayerKind::Level(level),
    };
    Player { name, kind }
}

/// `None` for a person.
#[derive(Default)]
pub(crate) struct Levels {
    pub black: Option<u8>,
    pub white: Option<u8>,
}

impl Levels {
    pub fn of(players: &ByColor<Player>) -> Self {
        let level = |color| match players[color].kind {
            PlayerKind::Level(level) => Some(level),
            PlayerKind::Bot(number) => BOTS.checked_add(number),
            PlayerKind::Engine(_) => Some(OUTSIDE_ENGINE),
            _ => None,
        };
        Self { black: level(Color::Black), white: level(Color::White) }
    }
}

/// What is counted of a game.
#[derive(Clone, Copy)]
pub(crate) struct Counted<'a> {
    pub id: i64,
    pub is_book: bool,
    pub size: Size,
    pub line: &'a [u8],
    pub result: GameResult,
}

#[derive(Default)]
pub(crate) struct Totals {
    wanted: Option<(Pattern, Color, Lookup)>,
    total: usize,
    book_total: usize,
    next_moves: BTreeMap<Point, NextMove>,
    levels: BTreeMap<u8, Tally>,
}

impl Totals {
    pub fn new(filter: &Filter) -> Self {
        let wanted = |position: &Position| {
            (Pattern::new(position), position.to_move(), Lookup::new(position))
        };
        Self { wanted: filter.position.as_ref().map(wanted), ..Self::default() }
    }

    /// It must be given the shards that it wants before any game is counted.
    pub fn lookup(&mut self) -> Option<&mut Lookup> {
        self.wanted.as_mut().map(|wanted| &mut wanted.2)
    }

    /// Counts a game that passes the rest of the filter, unless it never reached the position. The
    /// `levels` are asked for only when there is no position.
    pub fn admit(&mut self, game: Counted, levels: impl FnOnce() -> Levels) -> bool {
        let Some((pattern, mover, lookup)) = &self.wanted else {
            let against = match levels() {
                Levels { black: None, white: Some(level) } => Some((level, Color::Black)),
                Levels { black: Some(level), white: None } => Some((level, Color::White)),
                _ => None,
            };
            if let Some((level, person)) = against {
                self.levels.entry(level).or_default().add(game.result, person, 1);
            }
            self.count(true, game.is_book);
            return true;
        };
        let (played, found) = (pattern.next_move(game.size, game.line), lookup.found.get(&game.id));
        let new = |&point: &Point| NextMove {
            point,
            tally: Tally::default(),
            books: Vec::new(),
            chance: None,
        };
        if let Some(point) = played.flatten().filter(|_| !game.is_book) {
            self.next_moves.entry(point).or_insert_with_key(new).tally.add(game.result, *mover, 1);
        }
        for &(point, chance) in found.iter().flat_map(|found| &found.moves) {
            let next = self.next_moves.entry(point).or_insert_with_key(new);
            next.books.push(game.id);
            next.chance = next.chance.or(chance);
        }
        let is_admitted = played.is_some() || found.is_some_and(|found| found.has_position);
        self.count(is_admitted, game.is_book);
        is_admitted
    }

    fn count(&mut self, is_admitted: bool, is_book: bool) {
        self.total += usize::from(is_admitted);
        self.book_total += usize::from(is_admitted && is_book);
    }

    /// Without entries or books.
    pub fn listing(mut self) -> Listing {
        self.levels.remove(&OUTSIDE_ENGINE);
        let mut next_moves = Vec::from_iter(self.next_moves.into_values());
        next_moves.sort_by_key(|next| {
            let chance = next.chance.map(|chance| (1e3 * chance) as u32);
            std::cmp::Reverse((next.tally.games(), next.books.len(), chance))
        });
        let opponent = |(code, tally)| (listed_player(String::new(), Some(code)).kind, tally);
        let opponents = self.levels.into_iter().map(opponent).collect();
        Listing {
            total: self.total,
            book_total: self.book_total,
            next_moves,
            opponents,
            ..Listing::default()
        }
    }
}
