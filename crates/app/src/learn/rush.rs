//! As many puzzles as can be solved in three minutes, each a little harder, with three misses allowed.

use wuzi_coach::{Listed, Step};

use crate::context::Context;
use crate::ticket::Ticket;

const MILLIS: u64 = 180_000;
pub(super) const MOST_MISSES: u32 = 3;
/// Long enough to see the five, or the refutation.
const PAUSE_MS: [u32; 2] = [1_500, 400];

#[derive(Clone)]
pub(crate) struct Rush {
    pub solved: u32,
    pub misses: u32,
    /// The best score before this rush.
    pub earlier_best: u32,
    ends: Option<u64>,
    set: Vec<u64>,
    tick: Option<Ticket>,
    pause: Option<Ticket>,
}

impl Rush {
    pub fn new(cx: &Context) -> Self {
        let (earlier_best, ends) = (cx.progress.best_rush, Some(cx.millis + MILLIS));
        Self { solved: 0, misses: 0, earlier_best, ends, set: Vec::new(), tick: None, pause: None }
    }

    pub fn is_over(&self) -> bool {
        self.ends.is_none()
    }

    pub fn millis_left(&self, cx: &Context) -> u64 {
        self.ends.map_or(0, |ends| ends.saturating_sub(cx.millis))
    }

    pub fn share_left(&self, cx: &Context) -> f32 {
        self.millis_left(cx) as f32 / MILLIS as f32
    }

    pub fn next_puzzle(&mut self, cx: &mut Context) -> Option<&'static Listed> {
        let listed = cx.progress.puzzles.next_in_rush(&self.set, self.solved, &mut cx.rng)?;
        self.set.push(listed.id);
        Some(listed)
    }

    pub fn count(&mut self, solved: bool, cx: &mut Context) {
        if self.keep_time(cx) {
            *if solved { &mut self.solved } else { &mut self.misses } += 1;
            self.pause = Some(cx.wake_after(PAUSE_MS[usize::from(solved)]));
        }
    }

    /// Returns whether it is time for the next puzzle.
    pub fn woken(&mut self, ticket: Ticket) -> bool {
        self.tick.take_if(|tick| *tick == ticket);
        self.pause == Some(ticket) && !self.is_over()
    }

    /// Returns whether it goes on.
    pub fn keep_time(&mut self, cx: &mut Context) -> bool {
        let left = self.millis_left(cx);
        if left == 0 || self.misses >= MOST_MISSES {
            self.finish(cx);
        } else {
            self.tick.get_or_insert_with(|| cx.wake_after((left as u32 - 1) % 1_000 + 1));
        }
        !self.is_over()
    }

    pub fn finish(&mut self, cx: &mut Context) {
        if self.ends.take().is_some() && self.solved > cx.progress.best_rush {
            cx.log(Step::Rush { solved: self.solved }, true);
        }
    }
}
