//! The player's rating, by Glicko's method against opponents whose ratings are taken as exact.

use wuzi_engine::Level;
use wuzi_record::{NodeId, Record};

/// Fixed, like the opponents' ratings in the log, so that a history never changes.
const FIRST_RATING: f64 = 2190.0;
/// The doubt about a new player's rating, and what each game adds to it, since players improve.
const FIRST_DEVIATION: f64 = 350.0;
const DRIFT: f64 = 20.0;
const PER_POINT: f64 = std::f64::consts::LN_10 / 400.0;

/// Whether the levels' ratings hold for this game: five in a row, with room, from the empty board.
pub fn is_rated(record: &Record) -> bool {
    let rules = record.rules();
    let start = record.game_at(NodeId::ROOT);
    rules.connect() == 5
        && rules.size().width().min(rules.size().height()) >= 15
        && start.position().stones().next().is_none()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// Before the first game and after each.
    history: Vec<f64>,
}

impl Rating {
    /// From each game's opponent's rating and the player's score, 0 to 1, oldest first.
    pub fn of(games: impl IntoIterator<Item = (u32, f64)>) -> Self {
        let mut rating = FIRST_RATING;
        let mut history = vec![rating];
        let mut variance = FIRST_DEVIATION.powi(2);
        for (opponent, score) in games {
            let expected = 1.0 / (1.0 + (PER_POINT * (f64::from(opponent) - rating)).exp());
            variance = 1.0 / (1.0 / variance + PER_POINT.powi(2) * expected * (1.0 - expected));
            rating += PER_POINT * variance * (score - expected);
            variance = (variance + DRIFT.powi(2)).min(FIRST_DEVIATION.powi(2));
            history.push(rating);
        }
        Self { history }
    }

    pub fn history(&self) -> &[f64] {
        &self.history
    }

    pub fn games(&self) -> usize {
        self.history.len() - 1
    }

    pub fn now(&self) -> f64 {
        self.history[self.games()]
    }

    /// The level that would give the most even game.
    pub fn suggested_level(&self) -> Level {
        Level::all()
            .min_by_key(|level| (f64::from(level.rating()) - self.now()).abs() as u32)
            .unwrap_or(Level::MAX)
    }
}
