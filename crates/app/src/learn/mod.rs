//! The course, puzzles, second tries, the opponents, the rating and the help.

pub(crate) mod course_view;
pub(crate) mod event;
pub(crate) mod exercise;
pub(crate) mod exercise_view;
pub(crate) mod help;
pub(crate) mod lesson;
pub(crate) mod lesson_view;
pub(crate) mod opponents_view;
pub(crate) mod puzzles_view;
pub(crate) mod rush;
pub(crate) mod view;
