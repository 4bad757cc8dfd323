//! The opponents, the puzzles, the course and the player's progress, in words.

use wuzi_coach::course::{Chapter, Lesson};
use wuzi_coach::{Day, Progress, Puzzle, Rating, Set, Theme, shown_rating};
use wuzi_engine::Bot;
use wuzi_record::PlayerKind;

use crate::texts::bundle::Texts;

fn bot_key(number: u8) -> String {
    format!("bot-{}", PlayerKind::Bot(number).bot_name().unwrap_or("unknown"))
}

impl Texts {
    pub fn bot_name(&self, number: u8) -> String {
        self.get(&bot_key(number))
    }

    pub fn bot_character(&self, bot: Bot) -> String {
        self.get(&format!("{}-character", bot_key(bot.number())))
    }

    pub(crate) fn bot_summary(&self, bot: Bot) -> String {
        let rating = shown_rating(bot.rating());
        self.with("level-rated", &[("summary", &self.bot_character(bot)), ("rating", &rating)])
    }

    /// A level or a bot, in a table of results.
    pub fn opponent(&self, kind: &PlayerKind) -> String {
        match kind {
            PlayerKind::Bot(number) => self.bot_name(*number),
            PlayerKind::Level(level) => self.with("levels", &[("levels", level)]),
            other => other.to_string(),
        }
    }

    pub fn theme(&self, theme: Theme) -> String {
        self.get(&format!("theme-{}", theme.name()))
    }

    /// Such as "Black to play and win in 3."
    pub fn puzzle_task(&self, puzzle: &Puzzle) -> String {
        let color = self.color(puzzle.position.to_move());
        self.with(
            &format!("exercise-{}", puzzle.goal.name()),
            &[("color", &color), ("moves", &puzzle.moves)],
        )
    }

    pub(crate) fn set(&self, set: Set) -> String {
        match set {
            Set::Rated => self.get("set-rated"),
            Set::Daily => self.get("set-daily"),
            Set::Due => self.get("set-due"),
            Set::Theme(theme) => self.theme(theme),
        }
    }

    pub(crate) fn rating(&self, rating: &Rating) -> String {
        let games = self.with("game-count", &[("count", &rating.results())]);
        match rating.results() {
            0 => self.get("rating-none"),
            _ => self.with("rating-now", &[("rating", &rating.now()), ("games", &games)]),
        }
    }

    pub(crate) fn rating_change(&self, key: &str, rating: &Rating) -> String {
        self.with(
            key,
            &[("rating", &rating.now()), ("change", &format!("{:+}", rating.last_change()))],
        )
    }

    pub(crate) fn streak(&self, progress: &Progress, today: Day) -> String {
        match progress.streak(today) {
            0 => self.get("daily-new"),
            days if progress.has_done_daily(today) => self.with("daily-done", &[("count", &days)]),
            days => self.with("daily-streak", &[("count", &days)]),
        }
    }

    /// The `number` counts from 1.
    pub fn chapter_title(&self, chapter: &Chapter, number: usize) -> String {
        self.translated(&format!("chapter-{number}"), &chapter.title)
    }

    pub fn lesson_title(&self, lesson: &Lesson) -> String {
        self.translated(&format!("course-{}-title", lesson.id), &lesson.title)
    }

    pub fn lesson_idea(&self, lesson: &Lesson) -> String {
        self.translated(&format!("course-{}-idea", lesson.id), &lesson.idea)
    }

    /// That of the exercise at this `index`, from 0.
    pub fn lesson_task(&self, lesson: &Lesson, index: usize) -> String {
        let key = format!("course-{}-task", lesson.id);
        match &lesson.exercises[index].task {
            Some(task) => self.translated(&format!("{key}-{}", index + 1), task),
            None => self.translated(&key, &lesson.task),
        }
    }
}
