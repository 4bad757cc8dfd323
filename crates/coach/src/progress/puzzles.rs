//! Which puzzles have been tried, and which comes next.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::{Day, Listed, Rating, Theme};

/// A failed puzzle comes back on the next day, or once this many others have been tried.
const RETURNS_AFTER: usize = 3;
/// Each time that it is then solved it waits longer, and after the last it is learnt.
const WAITING_DAYS: [Day; 4] = [1, 3, 7, 21];
/// About the player's rating. They lie mostly below it, so that most tries succeed.
const NEARBY: RangeInclusive<i32> = -180..=60;
const LEAST_FOR_RENJU: i32 = 800;
const DAILY_RATINGS: RangeInclusive<u32> = 700..=1200;
/// A rush starts here, and each puzzle solved adds so much.
const RUSH_RATINGS: [i32; 2] = [300, 35];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Set {
    /// Near the player's rating, with those that are due between them.
    Rated,
    Theme(Theme),
    Daily,
    /// Failed puzzles and missed wins whose time has come.
    Due,
}

/// A beginner has not met the fouls yet.
fn suits(listed: &Listed, rating: i32) -> bool {
    rating >= LEAST_FOR_RENJU || !listed.has(Theme::Renju)
}

/// Of first tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub solved: u32,
    pub tried: u32,
}

impl Tally {
    pub fn is_weak(self) -> bool {
        self.tried >= 3 && 2 * self.solved <= self.tried
    }
}

struct Returning {
    listed: Listed,
    /// How often it has been solved since it was failed.
    successes: usize,
    due: Day,
    /// The count of attempts at which it is due sooner.
    due_attempt: usize,
}

#[derive(Default)]
pub struct PuzzleProgress {
    seen: BTreeSet<u64>,
    returning: Vec<Returning>,
    /// Each first try's rating and score.
    results: Vec<(u32, f64)>,
    themes: [Tally; Theme::ALL.len()],
    attempts: usize,
    was_last_new: bool,
}

impl PuzzleProgress {
    pub(super) fn new(missed: &[String]) -> Self {
        let mut progress = Self::default();
        for listed in missed.iter().filter_map(|line| Listed::parse(line.clone())) {
            if progress.seen.insert(listed.id) {
                progress.returning.push(Returning { listed, successes: 0, due: 0, due_attempt: 0 });
            }
        }
        progress
    }

    pub(super) fn attempted(&mut self, listed: Listed, solved: bool, day: Day) {
        self.was_last_new = self.seen.insert(listed.id);
        if self.was_last_new {
            self.results.push((listed.rating, solved.into()));
            for theme in listed.themes() {
                self.themes[theme as usize].tried += 1;
                self.themes[theme as usize].solved += u32::from(solved);
            }
        }
        self.attempts += 1;
        let place = self.returning.iter().position(|other| other.listed.id == listed.id);
        let earlier = place.map(|place| self.returning.remove(place));
        let (successes, days, due_attempt) = match earlier.map(|earlier| earlier.successes) {
            _ if !solved => (0, 1, self.attempts + RETURNS_AFTER),
            Some(count) if count < WAITING_DAYS.len() => {
                (count + 1, WAITING_DAYS[count], usize::MAX)
            }
            _ => return,
        };
        let due = day.saturating_add(days);
        self.returning.push(Returning { listed, successes, due, due_attempt });
    }

    /// Only the first try at a puzzle counts, and never one from the player's own games.
    pub fn rating(&self) -> Rating {
        Rating::of_puzzles(&self.results)
    }

    pub fn is_new(&self, listed: &Listed) -> bool {
        !self.seen.contains(&listed.id)
    }

    pub fn tally(&self, theme: Theme) -> Tally {
        self.themes[theme as usize]
    }

    /// Those that have waited longest first.
    pub fn due(&self, today: Day) -> impl Iterator<Item = &Listed> {
        let is_due = move |it: &&Returning| it.due <= today || it.due_attempt <= self.attempts;
        let listed = self.returning.iter().filter(is_due).map(|returning| &returning.listed);
        listed.filter(|listed| listed.puzzle().is_some())
    }

    pub fn next(&self, set: Set, today: Day, rng: &mut Rng) -> Option<&Listed> {
        let rating = self.rating().now() as i32 + rng.i32(NEARBY);
        match set {
            Set::Rated => (self.due(today).next().filter(|_| self.was_last_new))
                .or_else(|| self.nearest(rating, |listed| suits(listed, rating), rng)),
            Set::Theme(theme) => self.nearest(rating, |listed| listed.has(theme), rng),
            Set::Due => self.due(today).next(),
            Set::Daily => {
                let suits = |listed: &&Listed| {
                    DAILY_RATINGS.contains(&listed.rating) && !listed.has(Theme::Renju)
                };
                // A new order each day, by arithmetic that is the same on every machine.
                let lot = |listed: &&Listed| listed.id.wrapping_mul(2 * u64::from(today) + 1);
                Listed::built_in().iter().filter(suits).min_by_key(lot)
            }
        }
    }

    /// For a rush in which these have been set, and so many solved.
    pub fn next_in_rush(&self, set: &[u64], solved: u32, rng: &mut Rng) -> Option<&'static Listed> {
        let rating = RUSH_RATINGS[0] + RUSH_RATINGS[1] * solved as i32;
        self.nearest(rating, |listed| suits(listed, rating) && !set.contains(&listed.id), rng)
    }

    /// A new one if there is any about that rating.
    fn nearest(
        &self,
        rating: i32,
        suits: impl Fn(&Listed) -> bool,
        rng: &mut Rng,
    ) -> Option<&'static Listed> {
        let distance = |listed: &&Listed| {
            let staleness = if self.is_new(listed) { 0 } else { 600 };
            // Of two as hard, the one with fewer stones has the shorter line.
            let clutter = listed.line().len() as u32 / 2;
            rating.abs_diff(listed.rating as i32) + staleness + clutter + rng.u32(..60)
        };
        Listed::built_in().iter().filter(|listed| suits(listed)).min_by_key(distance)
    }
}
