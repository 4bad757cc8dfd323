//! How far the player has come. All of it is worked out from a log that only grows.

mod puzzles;
mod step;

use std::collections::{BTreeMap, BTreeSet};

use wuzi_book::drill::Memory;
use wuzi_engine::Bot;

use crate::Rating;
pub use puzzles::{PuzzleProgress, Set, Tally};
pub use step::{Day, Step};

/// Fewer games say too little to suggest an opponent by.
const TELLING_GAMES: usize = 3;

#[derive(Default)]
pub struct Progress {
    pub puzzles: PuzzleProgress,
    pub drills: Memory,
    pub best_rush: u32,
    /// Each rated game's opponent's rating, and the player's score.
    games: Vec<(u32, f64)>,
    lessons: BTreeMap<String, u8>,
    victories: BTreeMap<Bot, u8>,
    dailies: BTreeSet<Day>,
}

impl Progress {
    /// From the wins that the player has missed, the log and the rated games, oldest first.
    pub fn new(missed: &[String], log: &[(String, bool)], games: Vec<(u32, f64)>) -> Self {
        let mut progress = Self { puzzles: PuzzleProgress::new(missed), games, ..Self::default() };
        for (line, solved) in log {
            if let Some(step) = Step::parse(line) {
                progress.add(step, *solved);
            }
        }
        progress
    }

    pub fn add(&mut self, step: Step, solved: bool) {
        let keep_best = |best: &mut u8, stars: u8| *best = stars.max(*best);
        match step {
            Step::Puzzle(day, listed) => self.puzzles.attempted(listed, solved, day),
            Step::Daily(day) => _ = self.dailies.insert(day),
            Step::Drill(day, key) => self.drills.add(key, day, solved),
            Step::Rush { solved } => self.best_rush = self.best_rush.max(solved),
            Step::Lesson { id, stars } => keep_best(self.lessons.entry(id).or_default(), stars),
            Step::Victory { bot, stars } => {
                keep_best(self.victories.entry(bot).or_default(), stars)
            }
        }
    }

    pub fn add_game(&mut self, opponent_rating: u32, score: f64) {
        self.games.push((opponent_rating, score));
    }

    pub fn rating(&self) -> Rating {
        Rating::of_games(&self.games)
    }

    pub fn lesson_stars(&self, id: &str) -> u8 {
        self.lessons.get(id).copied().unwrap_or(0)
    }

    pub fn lessons_done(&self) -> usize {
        self.lessons.len()
    }

    pub fn bot_stars(&self, bot: Bot) -> u8 {
        self.victories.get(&bot).copied().unwrap_or(0)
    }

    pub fn bots_beaten(&self) -> usize {
        self.victories.len()
    }

    /// The one above the strongest that has been beaten, unless the rating calls for more.
    pub fn next_bot(&self) -> Bot {
        let above = |bot: &Bot| Bot::new(bot.number() + 1).unwrap_or(Bot::LAST);
        let by_wins = self.victories.keys().next_back().map_or(Bot::FIRST, above);
        let rating = Some(self.rating()).filter(|rating| rating.results() >= TELLING_GAMES);
        let by_rating = rating.map(|rating| rating.matching_bot());
        // One step at a time for someone who is climbing the ladder.
        by_rating.filter(|bot| bot.number() > by_wins.number() + 2).unwrap_or(by_wins)
    }

    pub fn has_done_daily(&self, day: Day) -> bool {
        self.dailies.contains(&day)
    }

    /// Days in a row with their puzzle done. It stands until a whole day has been missed.
    pub fn streak(&self, today: Day) -> usize {
        let days = (0..=today).rev().skip(usize::from(!self.has_done_daily(today)));
        days.take_while(|&day| self.has_done_daily(day)).count()
    }
}
