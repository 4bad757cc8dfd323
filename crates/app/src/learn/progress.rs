use wuzi_coach::{Puzzle, PuzzleProgress, Rating, Set};
use wuzi_library::{Training, TrainingEntry};

use crate::context::Context;
use crate::storage::request::Request;

/// The player's, as the library last gave it and as it has gone since.
pub(crate) struct LearningProgress {
    pub puzzles: PuzzleProgress,
    pub rating: Rating,
}

impl LearningProgress {
    pub fn new(training: &Training) -> Self {
        let games = training.rated_games.iter().map(|game| (game.opponent_rating, game.score));
        Self {
            puzzles: PuzzleProgress::new(&training.own_puzzles, &training.attempts),
            rating: Rating::of(games),
        }
    }

    /// A page fetches the puzzles when they are first wanted, which is after this was made.
    pub fn find_puzzles(&mut self) {
        if self.puzzles.count(Set::Lessons).1 == 0 {
            self.puzzles = PuzzleProgress::new(&[], &[]);
        }
    }

    pub(super) fn log_attempt(
        &mut self,
        number: usize,
        puzzle: &Puzzle,
        solved: bool,
        cx: &mut Context,
    ) {
        self.puzzles.attempted(number, solved);
        cx.ask_library(Request::Log(TrainingEntry::Attempt { puzzle: puzzle.to_string(), solved }));
    }
}
