//! The course, read from the files in `crates/coach/course`. `docs/reference/course-files.md` has their format.
//! Its words are English here, and translated in `crates/app/locales`.

mod aim;
mod exercise;
mod judge;

use std::sync::OnceLock;

use serde::Deserialize;

use crate::Material;
pub use aim::Aim;
pub use exercise::Exercise;
pub use judge::{Fault, Ruling};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Course {
    chapter: Vec<Chapter>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: String,
    pub game: ClosingGame,
    #[serde(rename = "lesson")]
    pub lessons: Vec<Lesson>,
}

/// Each as on the command line, and empty for the usual.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ClosingGame {
    pub opponent: String,
    pub rule: String,
    pub opening: String,
    pub clock: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Progress is stored under it.
    pub id: String,
    pub title: String,
    pub idea: String,
    /// For the exercises that have none of their own.
    pub task: String,
    #[serde(rename = "exercise")]
    pub exercises: Vec<Exercise>,
}

pub fn read(text: &str) -> Result<Vec<Chapter>, String> {
    toml::from_str(text).map(|course: Course| course.chapter).map_err(|error| error.to_string())
}

/// A page has none until it has fetched them.
pub fn chapters() -> &'static [Chapter] {
    static ALL: OnceLock<Vec<Chapter>> = OnceLock::new();
    let Some(text) = Material::Course.text() else { return &[] };
    ALL.get_or_init(|| read(text).unwrap_or_else(|error| panic!("in the course: {error}")))
}

/// A lesson and its place in the course.
#[derive(Clone, Copy)]
pub struct Placed {
    /// These two count from 1.
    pub number: usize,
    pub chapter: usize,
    pub lesson: &'static Lesson,
}

pub fn lessons() -> impl Iterator<Item = Placed> {
    let in_chapter = |(chapter, number): (&'static Chapter, usize)| {
        chapter.lessons.iter().map(move |lesson| (number, lesson))
    };
    let all = chapters().iter().zip(1..).flat_map(in_chapter);
    all.zip(1..).map(|((chapter, lesson), number)| Placed { number, chapter, lesson })
}
