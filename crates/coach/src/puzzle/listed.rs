//! What choosing a puzzle needs, read from its line without setting up the stones.

use std::borrow::Cow;
use std::hash::Hasher;
use std::sync::OnceLock;

use crate::{Material, Puzzle, Theme};

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    line: Cow<'static, str>,
    /// It follows from the rule, the goal and the position, and so outlasts a change of the set.
    pub id: u64,
    /// On the scale that is shown. Where none was measured, it is guessed from the length.
    pub rating: u32,
    themes: u16,
}

impl Listed {
    /// Easiest first. A page has none until it has fetched them.
    pub fn built_in() -> &'static [Self] {
        static ALL: OnceLock<Vec<Listed>> = OnceLock::new();
        let Some(table) = Material::Puzzles.text() else { return &[] };
        ALL.get_or_init(|| table.lines().filter_map(Self::parse).collect())
    }

    pub fn parse(line: impl Into<Cow<'static, str>>) -> Option<Self> {
        let line = line.into();
        let fields = Vec::from_iter(line.split('\t'));
        let [rule, size, to_move, goal, moves, _, black, white, ref measured @ ..] = fields[..]
        else {
            return None;
        };
        let mut id = fnv::FnvHasher::default();
        id.write([rule, size, to_move, goal, black, white].join("\t").as_bytes());
        let (rating, themes) = match measured {
            [rating, themes] => (rating.parse().ok()?, *themes),
            _ => (200 + 200 * moves.parse::<u32>().ok()?.min(10), ""),
        };
        let themes = themes.split(' ').filter_map(Theme::named);
        let themes = themes.fold(0, |bits, theme| bits | 1 << theme as u16);
        Some(Self { line, id: id.finish(), rating, themes })
    }

    pub fn line(&self) -> &str {
        &self.line
    }

    /// `None` if a stored line is damaged.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::parse(&self.line)
    }

    pub fn has(&self, theme: Theme) -> bool {
        self.themes & 1 << theme as u16 != 0
    }

    pub fn themes(&self) -> impl Iterator<Item = Theme> {
        Theme::ALL.into_iter().filter(|&theme| self.has(theme))
    }
}
