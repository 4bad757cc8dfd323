//! The only way to move a live game on, or back.

use std::ops::Deref;

use wuzi_library::RatedGame;
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Action, Outcome, Refusal};

use crate::context::Context;
use crate::documents::live::{LiveGame, Milestone, UNRATED};
use crate::documents::main_line;
use crate::documents::timer::TurnTimer;
use crate::ticket::Ticket;

pub(crate) struct Refereeing<'a> {
    pub(super) live: &'a mut LiveGame,
    pub(super) record: &'a mut Record,
    pub(super) has_changed: &'a mut bool,
}

impl Deref for Refereeing<'_> {
    type Target = LiveGame;

    fn deref(&self) -> &LiveGame {
        self.live
    }
}

impl Refereeing<'_> {
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let millis = self.live.timer.millis;
        self.live.referee.clone().act(action, millis)?;
        let head = main_line::head(self.record);
        let node = self.record.add_action(head, &self.live.referee, action);
        if self.has_clocks() {
            self.record.notes_mut(node).millis = Some(millis);
        }
        self.live.furthest = None;
        self.stand_at(node, None);
        Ok(())
    }

    /// For an ending that is not on the board. A reason goes into the record as a comment.
    pub fn end(&mut self, outcome: Outcome, reason: Option<String>) {
        if self.is_over() {
            return;
        }
        let spent = self.live.timer.millis;
        let mut node = main_line::head(self.record);
        if let Some(reason) = reason {
            node = self.record.add(node, None);
            self.record.notes_mut(node).comment = reason;
        }
        self.live.furthest = None;
        self.stand_at(node, Some(outcome));
        self.live.timer = TurnTimer::at(spent);
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(target) = self.undo_target(self.record) else { return false };
        if self.redo_target(self.record).is_none() {
            let node = main_line::head(self.record);
            self.live.furthest = Some(Milestone { node, outcome: self.game().outcome() });
        }
        self.jump(target);
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(target) = self.redo_target(self.record) else { return false };
        self.jump(target);
        true
    }

    fn jump(&mut self, target: Milestone) {
        self.unrate();
        self.stand_at(target.node, target.outcome);
    }

    pub(super) fn stand_at(&mut self, node: NodeId, outcome: Option<Outcome>) {
        main_line::end_at(self.record, node);
        self.record.set_seats(&self.live.seats);
        self.record.header.result = outcome;
        self.live.referee = self.record.referee_at(self.record.end());
        // An ending on the board outranks any other.
        self.record.header.result = self.game().outcome();
        self.live.is_paused &= !self.is_over();
        self.live.timer = TurnTimer::default();
        *self.has_changed = true;
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        *self.has_changed |= self.live.is_paused != is_paused;
        self.live.is_paused = is_paused;
    }

    /// The person has had help, so the game no longer counts for their rating.
    pub fn unrate(&mut self) {
        if self.person_and_opponent().is_some() {
            let details = &mut self.record.header.details;
            *self.has_changed |= details.insert(UNRATED.to_owned(), "1".to_owned()).is_none();
        }
    }

    /// What to log for a rated game that has just ended. It is given once.
    pub fn count_for_rating(&mut self) -> Option<RatedGame> {
        let score = self.score().filter(|_| self.is_rated(self.record))?;
        let (_, opponent) = self.person_and_opponent()?;
        let opponent_rating = opponent.rating()?;
        self.live.rated_score = Some(score);
        let opponent = opponent.to_string();
        Some(RatedGame { opponent, opponent_rating, score })
    }

    pub fn record(&self) -> &Record {
        self.record
    }

    /// Brings the clock up to now, and returns the ending if it has run out.
    pub fn keep_time(&mut self, now: u64) -> Option<Outcome> {
        self.live.timer.update(now);
        self.live.referee.flag(self.live.timer.millis)
    }

    pub fn run_clock(&mut self, cx: &mut Context) {
        let may_act = self.is_persons_turn();
        self.live.timer.run(&self.live.referee, may_act, cx);
    }

    /// The time of an unfinished turn is stored whenever the clock stops.
    pub fn stop_clock(&mut self) {
        *self.has_changed |= self.live.timer.stop();
    }

    pub fn woken(&mut self, ticket: Ticket) {
        self.live.timer.woken(ticket);
    }
}
