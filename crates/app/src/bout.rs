//! What any game in progress shows beside its board, whether local or online.

use wuzi_rules::{Color, Decision, Demand, Referee, Seat};

use crate::effect::Shared;
use crate::{Texts, Ticket};

const LOW_TIME_MS: u32 = 10_000;

pub struct SeatView {
    pub name: String,
    pub color: Color,
    /// In the series, this game included.
    pub wins: u32,
    pub clock: Option<String>,
    pub is_low_on_time: bool,
    pub is_to_act: bool,
}

pub struct Bout {
    /// The rules and the terms.
    pub heading: String,
    pub seats: [SeatView; 2],
    /// Whose turn it is, or who has won.
    pub status: String,
    /// What the opening rule asks, or what ended the game.
    pub demand: Option<String>,
    /// The last move and the like.
    pub detail: String,
    /// What the person at this screen may decide now.
    pub choices: Vec<(String, Decision)>,
}

impl Bout {
    /// Names, wins and the status are left to fill in.
    pub(crate) fn new(
        referee: &Referee,
        running: u32,
        may_act: bool,
        draws: u32,
        texts: &Texts,
    ) -> Self {
        let game = referee.game();
        let has_flagged =
            game.outcome().is_some_and(|outcome| outcome.ending == wuzi_rules::Ending::Timeout);
        let running = if has_flagged { u32::MAX } else { running };
        let seat = |seat| {
            let left = referee.time_left(seat, running);
            SeatView {
                name: String::new(),
                color: referee.color(seat),
                wins: 0,
                clock: left
                    .map(|left| left.div_ceil(1_000))
                    .map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60)),
                is_low_on_time: is_low(referee, seat, running),
                is_to_act: game.outcome().is_none() && referee.to_act() == seat,
            }
        };
        let last = game.moves().last().map(|&mv| texts.last_move(game.moves().len(), mv));
        let is_named = game.rules().rule() == wuzi_rules::Rule::Renju
            || referee.terms().opening != Default::default();
        let draws = (draws > 0).then(|| texts.with("status-draws", &[("count", &draws)]));
        let details: Vec<String> =
            last.into_iter().chain(texts.opening(game).filter(|_| is_named)).chain(draws).collect();
        let choices = referee
            .decisions()
            .into_iter()
            .filter(|_| may_act)
            .map(|decision| (texts.decision(referee, decision), decision));
        Self {
            heading: texts.conditions(game.rules(), referee.terms()),
            seats: Seat::ALL.map(seat),
            status: String::new(),
            demand: game
                .outcome()
                .map(|outcome| texts.ending(outcome, game.rules()))
                .or_else(|| texts.demand(referee)),
            detail: details.join(" · "),
            choices: choices.collect(),
        }
    }
}

/// The last ten seconds, or the last third of a shorter allowance.
fn is_low(referee: &Referee, seat: Seat, running: u32) -> bool {
    let threshold =
        referee.terms().clocks.of(seat).map(|control| LOW_TIME_MS.min(control.initial() / 3));
    referee
        .time_left(seat, running)
        .zip(threshold)
        .is_some_and(|(left, threshold)| left <= threshold)
}

/// Times one turn, and wakes the screen whenever the clock's display changes.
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
            self.millis = self.millis.saturating_add(
                now.saturating_sub(std::mem::replace(since, now)).try_into().unwrap_or(u32::MAX),
            );
        }
    }

    /// Corrects it by another clock.
    pub fn set(&mut self, millis: u32, now: u64) {
        (self.millis, self.since, self.tick) = (millis, Some(now), None);
    }

    pub fn stop(&mut self) {
        (self.since, self.tick) = (None, None);
    }

    pub fn woken(&mut self, ticket: Ticket) {
        self.tick.take_if(|tick| *tick == ticket);
    }

    /// Runs, or goes on running. A person who `may_act` is warned of low time.
    pub fn run(&mut self, referee: &Referee, may_act: bool, shared: &mut Shared) {
        self.since.get_or_insert(shared.millis);
        let Some(left) = referee.time_left(referee.to_act(), self.millis).filter(|&left| left > 0)
        else {
            return;
        };
        self.tick.get_or_insert_with(|| shared.wake_after((left - 1) % 1_000 + 1));
        if may_act
            && is_low(referee, referee.to_act(), self.millis)
            && !std::mem::replace(&mut self.has_warned, true)
        {
            shared.sound(crate::Sound::LowTime);
        }
    }
}

impl crate::BoardView {
    /// Shows where the opening rule allows a stone, and the fifth moves on offer.
    pub(crate) fn mark_opening(&mut self, referee: &Referee, may_act: bool) {
        let (game, demand) = (referee.game(), referee.demand());
        let places =
            game.outcome().is_none() && !matches!(demand, Demand::Choose | Demand::Declare);
        self.placing = (places && may_act).then(|| game.to_move());
        if places && demand != Demand::Play {
            let allowed: Vec<_> =
                referee.allowed_points().chain(referee.offers().iter().copied()).collect();
            self.barred = self
                .size
                .points()
                .filter(|&point| {
                    !allowed.contains(&point)
                        && (self.stone(point).is_none() || demand == Demand::Pick)
                })
                .collect();
        }
        let offer =
            |(&point, number)| crate::Stone { point, color: Color::Black, number: Some(number) };
        self.offers = referee.offers().iter().zip(1..).map(offer).collect();
    }
}
