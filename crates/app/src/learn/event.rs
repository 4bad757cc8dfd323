use wuzi_rules::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseEvent {
    Move(Point),
    /// Takes back a wrong move.
    Retry,
    /// Shows a right move; the puzzle then counts as failed.
    Reveal,
    Next,
}
