use wuzi_rules::{Decision, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseEvent {
    Move(Point),
    /// Takes back a wrong move.
    Retry,
    /// Shows a right move; the puzzle then counts as failed.
    Reveal,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonEvent {
    Point(Point),
    Decide(Decision),
    /// Takes back what was not right.
    Retry,
    Hint,
    /// Before the exercise is solved, this skips it.
    Next,
    Restart,
}
