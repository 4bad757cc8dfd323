//! The clocks of a local game, and how the computer spends its own.

use wuzi_rules::TimeControl;

use super::{Play, Task};
use crate::bout::TurnTimer;
use crate::effect::Shared;

/// The detail of a record's header with the milliseconds spent on a turn that was left unfinished.
const PENDING: &str = "XP";
const MOVES_TO_PLAN_FOR: u32 = 15;
/// Kept back for passing the move on.
const RESERVE_MS: u32 = 50;

impl Play {
    pub fn has_clocks(&self) -> bool {
        self.referee.terms().clocks != Default::default()
    }

    /// Brings the clock up to now, and ends the game if it has run out.
    pub(crate) fn keep_time(&mut self, shared: &mut Shared) {
        self.timer.update(shared.millis);
        if let Some(outcome) = self.referee.flag(self.timer.millis) {
            self.end(outcome, shared);
        }
    }

    /// Nobody is charged for a pause, for the coach, or for the pace of a watched game.
    pub(super) fn set_clock_going(&mut self, shared: &mut Shared) {
        let waiting = matches!(self.task, Task::Check(_) | Task::Move { found: Some(_), .. })
            || self.warning().is_some();
        if self.has_clocks()
            && self.game().outcome().is_none()
            && !waiting
            && (!self.paused || self.is_thinking())
        {
            let may_act = self.is_persons_turn();
            self.timer.run(&self.referee, may_act, shared);
        } else {
            self.timer.stop();
        }
    }

    pub(super) fn note_pending_time(&mut self) {
        match self.timer.millis {
            0 => self.record.header.details.remove(PENDING),
            millis => self.record.header.details.insert(PENDING.to_owned(), millis.to_string()),
        };
    }

    pub(super) fn pending_time(record: &wuzi_record::Record) -> TurnTimer {
        TurnTimer::at(
            record.header.details.get(PENDING).and_then(|millis| millis.parse().ok()).unwrap_or(0),
        )
    }

    /// The player's setting, or less if the clock requires.
    pub(super) fn thinking_time(&self, shared: &Shared) -> u32 {
        let seat = self.referee.to_act();
        let left = self
            .referee
            .time_left(seat, self.timer.millis)
            .map_or(0, |left| left.saturating_sub(RESERVE_MS));
        // A turn of the opening may take many searches.
        let steps = if self.referee.demand() == wuzi_rules::Demand::Play { 1 } else { 3 };
        let share = match self.referee.terms().clocks.of(seat) {
            None => u32::MAX,
            Some(TimeControl::PerMove(_)) => left / 4 * 3 / steps,
            Some(TimeControl::Game { increment, .. }) => {
                (left / MOVES_TO_PLAN_FOR + increment).min(left / 3)
            }
        };
        share.clamp(1, shared.settings.think_ms)
    }
}
