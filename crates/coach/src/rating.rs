//! The player's ratings, by Glicko's method against opponents whose ratings are taken as exact.

use wuzi_engine::Bot;
use wuzi_record::{NodeId, Record};

/// Fixed, like the opponents' ratings in the log, so that a history never changes. The first is
/// on the engine's scale, and the second on the one that is shown.
const FIRST_RATING: f64 = 1500.0;
const FIRST_PUZZLE_RATING: f64 = 500.0;
/// The doubt about a new player's rating, and what each result adds to it, since players improve.
const GAME_DOUBT: [f64; 2] = [500.0, 30.0];
const PUZZLE_DOUBT: [f64; 2] = [200.0, 14.0];
const PER_POINT: f64 = std::f64::consts::LN_10 / 400.0;

/// Between programs the better one wins more surely than between people, which spreads the engine's
/// scale over 4,000 points. The scale that is shown runs from 400 for a beginner to about 2,300.
fn shown(rating: f64) -> f64 {
    (0.7 * rating - 650.0).max(100.0)
}

/// Of a level or a bot, to the nearest ten.
pub fn shown_rating(rating: u32) -> u32 {
    10 * (shown(rating.into()) / 10.0).round() as u32
}

/// Whether the opponents' ratings hold for this game: five in a row, with room, from the empty board.
pub fn is_rated(record: &Record) -> bool {
    let rules = record.rules();
    let start = record.game_at(NodeId::ROOT);
    rules.connect() == 5
        && rules.size().width().min(rules.size().height()) >= 15
        && start.position().stones().next().is_none()
}

/// On the scale that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// Before the first result and after each.
    history: Vec<f64>,
}

fn glicko(first: f64, [deviation, drift]: [f64; 2], results: &[(u32, f64)]) -> Vec<f64> {
    let mut rating = first;
    let mut history = vec![rating];
    let mut variance = deviation.powi(2);
    for &(opponent, score) in results {
        let expected = 1.0 / (1.0 + (PER_POINT * (f64::from(opponent) - rating)).exp());
        variance = 1.0 / (1.0 / variance + PER_POINT.powi(2) * expected * (1.0 - expected));
        rating += PER_POINT * variance * (score - expected);
        variance = (variance + drift.powi(2)).min(deviation.powi(2));
        history.push(rating);
    }
    history
}

impl Rating {
    /// From each opponent's rating on the engine's scale and the player's score, 0 to 1, oldest first.
    pub fn of_games(results: &[(u32, f64)]) -> Self {
        Self { history: glicko(FIRST_RATING, GAME_DOUBT, results).into_iter().map(shown).collect() }
    }

    /// The same from each puzzle's rating.
    pub fn of_puzzles(results: &[(u32, f64)]) -> Self {
        let history = glicko(FIRST_PUZZLE_RATING, PUZZLE_DOUBT, results);
        Self { history: history.into_iter().map(|rating| rating.max(100.0)).collect() }
    }

    pub fn history(&self) -> &[f64] {
        &self.history
    }

    pub fn results(&self) -> usize {
        self.history.len() - 1
    }

    pub fn now(&self) -> u32 {
        self.history[self.results()].round() as u32
    }

    /// What the latest result did to it.
    pub fn last_change(&self) -> i32 {
        self.now() as i32 - self.history[self.results().saturating_sub(1)].round() as i32
    }

    /// The strongest that is not rated above it.
    pub fn matching_bot(&self) -> Bot {
        Bot::all().rfind(|bot| shown_rating(bot.rating()) <= self.now()).unwrap_or(Bot::FIRST)
    }
}
