//! Puzzles, second tries and the rating.

use wuzi_coach::{PuzzleProgress, Rating, Set};
use wuzi_engine::Level;
use wuzi_library::{Mode, Training, TrainingEntry};

use super::{App, Screen};
use crate::{Exercise, ExerciseEvent, Request, Study};

/// The player's progress, as the library last gave it and as it has gone since.
pub struct Standing {
    pub puzzles: PuzzleProgress,
    pub rating: Rating,
}

impl Standing {
    pub(super) fn new(training: &Training) -> Self {
        let games = training
            .rated_games
            .iter()
            .filter_map(|&(level, score)| Some((Level::new(level)?, score)));
        Self {
            puzzles: PuzzleProgress::new(&training.own_puzzles, &training.attempts),
            rating: Rating::of(games),
        }
    }
}

impl App {
    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Screen::Exercise(exercise) = &self.screen { Some(exercise) } else { None }
    }

    pub(super) fn start_puzzle(&mut self, set: Set) {
        let puzzles = &self.standing.puzzles;
        let Some(number) = puzzles.next(set) else {
            return self.shared.tell(self.shared.texts.get("puzzles-none-own"));
        };
        let screen =
            Screen::Exercise(Box::new(Exercise::puzzle(number, puzzles.puzzle(number), set)));
        if self.exercise().is_some() {
            self.suspend();
            self.screen = screen;
        } else {
            self.open(screen);
        }
    }

    pub(super) fn try_again(&mut self) {
        if let Screen::Replay(replay) = &self.screen
            && let Study::Review(reviewing) = replay.study()
            && let Some((turn, remark)) = reviewing.error(replay.node())
        {
            self.open(Screen::Exercise(Box::new(Exercise::improve(turn, remark))));
        }
    }

    /// Lets the exercise on the screen change, and keeps its first outcome.
    pub(super) fn in_exercise(
        &mut self,
        change: impl FnOnce(&mut Exercise, &mut crate::effect::Shared),
    ) {
        let Screen::Exercise(exercise) = &mut self.screen else { return };
        let was_open = exercise.solved.is_none();
        change(exercise, &mut self.shared);
        if let Some(((number, _), solved)) =
            exercise.place().zip(exercise.solved).filter(|_| was_open)
        {
            let puzzle = self.standing.puzzles.puzzle(number).0.to_string();
            self.standing.puzzles.attempted(number, solved);
            self.shared.request(Request::Log(TrainingEntry::Attempt { puzzle, solved }));
        }
    }

    pub(super) fn handle_exercise(&mut self, event: ExerciseEvent) {
        self.shared.note = None;
        match self.exercise().and_then(Exercise::place).filter(|_| event == ExerciseEvent::Next) {
            Some((_, set)) => {
                // A puzzle that is skipped comes back like a failed one.
                self.in_exercise(|exercise, _| _ = exercise.solved.get_or_insert(false));
                let (solved, all) = self.standing.puzzles.count(set);
                self.start_puzzle(if solved == all {
                    self.standing.puzzles.suggested_set()
                } else {
                    set
                });
            }
            None => self.in_exercise(|exercise, shared| exercise.handle(event, shared)),
        }
    }

    /// Starts a game against the suggested level that will count for the rating.
    pub(super) fn play_rated(&mut self) {
        let mut settings = self.shared.settings.clone();
        if !matches!(settings.setup.opening, crate::Start::Rule(_)) {
            settings.setup.opening = Default::default();
        }
        (settings.setup.level, settings.setup.engine, settings.coach) =
            (self.standing.rating.suggested_level(), None, false);
        if !settings
            .setup
            .record(Mode::Computer, 0, &self.shared.texts)
            .is_ok_and(|record| wuzi_coach::is_rated(&record))
        {
            settings.setup.adopt(Default::default());
        }
        self.change_settings(settings);
        self.start(Mode::Computer);
    }
}
