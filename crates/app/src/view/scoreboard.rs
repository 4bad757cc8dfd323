//! What any game in progress shows beside its board, whether it is played here or online.

use wuzi_look::Portrait;
use wuzi_record::{Player, PlayerKind};
use wuzi_rules::{Color, Ending, OpeningRule, Referee, Rule, Seat};

use crate::documents::timer::is_low;
use crate::play::event::PlayEvent;
use crate::texts::bundle::Texts;
use crate::texts::phrases::joined;
use crate::view::action::Action;
use crate::view::keys;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerBar {
    pub name: String,
    pub portrait: Portrait,
    pub color: Color,
    /// In the series, this game included.
    pub wins: u32,
    pub clock: Option<String>,
    /// What is left of the time that the clock began with, from 0 to 1.
    pub time_share: Option<f32>,
    pub is_low_on_time: bool,
    pub is_to_act: bool,
}

pub(crate) fn portrait(player: &Player) -> Portrait {
    match player.kind {
        _ if let Some(name) = player.kind.bot_name() => Portrait { name },
        PlayerKind::Level(_) | PlayerKind::Engine(_) => Portrait::PROGRAM,
        _ => Portrait::PERSON,
    }
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A person at this screen.
    Person,
    /// The computer, or somebody elsewhere.
    Other,
    Paused,
    /// An answer to the coach's warning.
    Warning,
    Over,
}

pub struct Scoreboard {
    /// By seat.
    pub players: [PlayerBar; 2],
    /// The seat to show nearest the player.
    pub near: Seat,
    pub phase: Phase,
    /// Whose turn it is, or who has won.
    pub status: String,
    /// What the opening rule asks, or what ended the game.
    pub demand: Option<String>,
    /// The last move and the like.
    pub detail: String,
    /// What the person at this screen may decide now.
    pub choices: Vec<Action>,
}

impl Scoreboard {
    /// Names, wins and the status are left to fill in.
    pub(crate) fn new(
        referee: &Referee,
        running: u32,
        phase: Phase,
        draws: u32,
        texts: &Texts,
    ) -> Self {
        let game = referee.game();
        let has_flagged = game.outcome().is_some_and(|outcome| outcome.ending == Ending::Timeout);
        let running = if has_flagged { u32::MAX } else { running };
        let player = |seat| PlayerBar {
            name: String::new(),
            portrait: Portrait::PERSON,
            color: referee.color(seat),
            wins: 0,
            clock: referee
                .time_left(seat, running)
                .map(|left| left.div_ceil(1_000))
                .map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60)),
            time_share: (referee.time_left(seat, running).zip(referee.terms().clocks.of(seat)))
                .map(|(left, control)| (left as f32 / control.initial().max(1) as f32).min(1.0)),
            is_low_on_time: is_low(referee, seat, running),
            is_to_act: game.outcome().is_none() && referee.to_act() == seat,
        };
        let last = game.moves().last().map(|&mv| texts.last_move(game.moves().len(), mv));
        let is_named =
            game.rules().rule() == Rule::Renju || referee.terms().opening != OpeningRule::Free;
        let draws = (draws > 0).then(|| texts.with("status-draws", &[("count", &draws)]));
        let decisions = if phase == Phase::Person { referee.decisions() } else { Vec::new() };
        let choice = |(index, decision)| {
            Action::new(texts.decision(referee, decision), PlayEvent::Decide(decision))
                .keys(&keys::numbered(index))
        };
        Self {
            players: Seat::ALL.map(player),
            near: Seat::ALL[0],
            phase,
            status: String::new(),
            demand: game
                .outcome()
                .map(|outcome| texts.ending(outcome, game.rules()))
                .or_else(|| texts.demand(referee)),
            detail: joined(
                last.into_iter().chain(texts.opening(game).filter(|_| is_named)).chain(draws),
            ),
            choices: decisions.into_iter().enumerate().map(choice).collect(),
        }
    }
}
