//! Timing one turn, here or online.

use wuzi_rules::{Referee, Seat};

use crate::context::Context;
use crate::sound::Sound;
use crate::ticket::Ticket;

const LOW_TIME_MS: u32 = 10_000;

/// The last ten seconds, or the last third of a shorter allowance.
pub(crate) fn is_low(referee: &Referee, seat: Seat, running: u32) -> bool {
    let threshold =
        referee.terms().clocks.of(seat).map(|control| LOW_TIME_MS.min(control.initial() / 3));
    referee
        .time_left(seat, running)
        .zip(threshold)
        .is_some_and(|(left, threshold)| left <= threshold)
}

/// While it runs, it has the application woken whenever the clock's display changes.
#[derive(Default)]
pub(crate) struct TurnTimer {
    /// As of `since`, or of the last stop.
    pub millis: u32,
    since: Option<u64>,
    tick: Option<Ticket>,
    has_warned: bool,
}

impl TurnTimer {
    pub fn at(millis: u32) -> Self {
        Self { millis, ..Self::default() }
    }

    pub fn update(&mut self, now: u64) {
        if let Some(since) = &mut self.since {
            let passed = now.saturating_sub(std::mem::replace(since, now));
            self.millis = self.millis.saturating_add(passed.try_into().unwrap_or(u32::MAX));
        }
    }

    /// Corrects it by another clock.
    pub fn set(&mut self, millis: u32, now: u64) {
        self.millis = millis;
        self.since = Some(now);
        self.tick = None;
    }

    /// Returns whether it was running.
    pub fn stop(&mut self) -> bool {
        self.tick = None;
        self.since.take().is_some()
    }

    pub fn woken(&mut self, ticket: Ticket) {
        self.tick.take_if(|tick| *tick == ticket);
    }

    /// Runs, or goes on running. A person who `may_act` is warned of low time.
    pub fn run(&mut self, referee: &Referee, may_act: bool, cx: &mut Context) {
        self.since.get_or_insert(cx.millis);
        let Some(left) = referee.time_left(referee.to_act(), self.millis).filter(|&left| left > 0)
        else {
            return;
        };
        self.tick.get_or_insert_with(|| cx.wake_after((left - 1) % 1_000 + 1));
        if may_act && !self.has_warned && is_low(referee, referee.to_act(), self.millis) {
            self.has_warned = true;
            cx.sound(Sound::LowTime);
        }
    }
}
