//! Puzzles, second tries, the rating and the help.

pub(crate) mod event;
pub(crate) mod exercise;
pub(crate) mod exercise_view;
pub(crate) mod help;
pub(crate) mod progress;
pub(crate) mod view;
