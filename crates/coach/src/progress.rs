//! Which puzzles are solved, and which comes next.

use std::collections::HashMap;

use crate::{Goal, LESSONS, Puzzle};

/// A failed puzzle comes back once this many others have been tried.
const RETURNS_AFTER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Set {
    Lessons,
    Grade(u8),
    Defence,
    /// From the player's own games.
    Own,
}

impl Set {
    pub const ALL: [Self; 8] = [
        Self::Lessons,
        Self::Grade(1),
        Self::Grade(2),
        Self::Grade(3),
        Self::Grade(4),
        Self::Grade(5),
        Self::Defence,
        Self::Own,
    ];
}

struct Entry {
    puzzle: Puzzle,
    set: Set,
    /// The number of the last attempt at it, and whether that succeeded.
    last: Option<(usize, bool)>,
}

/// Puzzles are numbered from 0, the built-in ones first.
pub struct PuzzleProgress {
    entries: Vec<Entry>,
    attempts: usize,
}

impl PuzzleProgress {
    /// From stored puzzles and attempts, oldest first. Both name a puzzle by its text.
    pub fn new(own: &[String], attempts: &[(String, bool)]) -> Self {
        let last: HashMap<&str, _> = attempts
            .iter()
            .enumerate()
            .map(|(number, (text, solved))| (text.as_str(), (number, *solved)))
            .collect();
        let built_in =
            Puzzle::built_in().into_iter().enumerate().map(|(number, puzzle)| match puzzle.goal {
                _ if number < LESSONS => (Set::Lessons, puzzle),
                Goal::Win => (Set::Grade(puzzle.grade()), puzzle),
                Goal::Defend => (Set::Defence, puzzle),
            });
        let own = own.iter().filter_map(|text| Some((Set::Own, Puzzle::parse(text)?)));
        let entry = |(set, puzzle): (Set, Puzzle)| Entry {
            last: last.get(puzzle.to_string().as_str()).copied(),
            puzzle,
            set,
        };
        Self { entries: built_in.chain(own).map(entry).collect(), attempts: attempts.len() }
    }

    pub fn puzzle(&self, number: usize) -> (&Puzzle, Set) {
        (&self.entries[number].puzzle, self.entries[number].set)
    }

    pub fn attempted(&mut self, number: usize, solved: bool) {
        // The list may have been replaced by a shorter one since the puzzle was set.
        if let Some(entry) = self.entries.get_mut(number) {
            entry.last = Some((self.attempts, solved));
        }
        self.attempts += 1;
    }

    /// How many of the set were solved when last tried, and how many it has.
    pub fn count(&self, set: Set) -> (usize, usize) {
        let members = || self.entries.iter().filter(|entry| entry.set == set);
        (members().filter(|entry| entry.last.is_some_and(|last| last.1)).count(), members().count())
    }

    /// A failed puzzle that is due, from any set; or else the set's first new one; or else the
    /// one in it that has waited longest, failed ones first.
    pub fn next(&self, set: Set) -> Option<usize> {
        let rank = |(number, entry): (usize, &Entry)| match entry.last {
            Some((attempt, false)) if attempt + RETURNS_AFTER < self.attempts => {
                Some((0, attempt, number))
            }
            _ if entry.set != set => None,
            None => Some((1, 0, number)),
            Some((attempt, solved)) => {
                Some((2 + usize::from(solved || attempt + 1 == self.attempts), attempt, number))
            }
        };
        self.entries
            .iter()
            .enumerate()
            .filter_map(rank)
            .min()
            .map(|(_, _, number)| number)
            .filter(|_| self.count(set).1 > 0)
    }

    /// The easiest set that has a puzzle not yet tried.
    pub fn suggested_set(&self) -> Set {
        let has_new =
            |&set: &Set| self.entries.iter().any(|entry| entry.set == set && entry.last.is_none());
        Set::ALL.into_iter().find(has_new).unwrap_or(Set::Grade(5))
    }
}
