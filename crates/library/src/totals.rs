//! The totals of a listing, and its search for a position.

use std::collections::BTreeMap;

use wuzi_record::{Player, PlayerKind};
use wuzi_rules::{ByColor, Color, Point, Size};

use crate::line::Pattern;
use crate::{Filter, GameResult, Listing, Tally};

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

#[derive(Default)]
pub(crate) struct Totals {
    wanted: Option<(Pattern, Color)>,
    total: usize,
    next_moves: BTreeMap<Point, Tally>,
    levels: BTreeMap<u8, Tally>,
}

impl Totals {
    pub fn new(filter: &Filter) -> Self {
        let wanted =
            filter.position.as_ref().map(|position| (Pattern::new(position), position.to_move()));
        Self { wanted, ..Self::default() }
    }

    /// Counts a game that has passed the rest of the filter, unless it never reached the position.
    pub fn admit(&mut self, size: Size, line: &[u8], result: GameResult, levels: Levels) -> bool {
        match (&self.wanted, levels.black, levels.white) {
            (Some((pattern, mover)), ..) => match pattern.next_move(size, line) {
                None => return false,
                Some(None) => {}
                Some(Some(next)) => self.next_moves.entry(next).or_default().add(result, *mover, 1),
            },
            (None, None, Some(level)) => {
                self.levels.entry(level).or_default().add(result, Color::Black, 1)
            }
            (None, Some(level), None) => {
                self.levels.entry(level).or_default().add(result, Color::White, 1)
            }
            _ => {}
        }
        self.total += 1;
        true
    }

    /// Without entries.
    pub fn listing(mut self) -> Listing {
        self.levels.remove(&OUTSIDE_ENGINE);
        let mut next_moves = Vec::from_iter(self.next_moves);
        next_moves.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.games()));
        let opponent = |(code, tally)| (listed_player(String::new(), Some(code)).kind, tally);
        Listing {
            entries: Vec::new(),
            total: self.total,
            next_moves,
            opponents: self.levels.into_iter().map(opponent).collect(),
        }
    }
}
