//! Help during a game: hints, the coach's warnings, and what help does to the rating.

use wuzi_coach::{Hint, Puzzle, Remark, is_rated, shapes};
use wuzi_engine::Level;
use wuzi_library::{TrainingEntry, is_person};
use wuzi_record::{PlayerKind, Record};
use wuzi_rules::{Action, Color, Decision, Demand, Outcome, Referee, Seat};

use super::{Play, QUICK_MS, Task};
use crate::effect::Shared;
use crate::job::Work;
use crate::{Mode, Request};

/// The detail of a record's header that says it does not count for the rating, or no longer.
const UNRATED: &str = "XA";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Idea,
    Area,
    Move,
}

/// What has been said about the position on the board.
#[derive(Default)]
pub(super) struct Advice {
    hint: Option<(Hint, Step)>,
    /// The computer waits until it is answered.
    pub warning: Option<Remark>,
}

pub(crate) fn unrate(record: &mut Record) {
    if Mode::of(&record.header.players) == Mode::Computer {
        record.header.details.insert(UNRATED.to_owned(), "1".to_owned());
    }
}

impl Play {
    /// Why the person's last move loses or throws away a win.
    pub fn warning(&self) -> Option<&Remark> {
        self.advice.warning.as_ref()
    }

    fn is_coached(&self, shared: &Shared) -> bool {
        shared.settings.coach && self.mode() == Mode::Computer
    }

    pub(crate) fn unrate(&mut self) {
        unrate(&mut self.record);
    }

    pub(super) fn rate(&mut self, outcome: Outcome, shared: &mut Shared) {
        let unaided = self.game().moves().len() >= 2
            && !self.record.header.details.contains_key(UNRATED)
            && is_rated(&self.record);
        for person in Seat::ALL.into_iter().filter(|&seat| unaided && is_person(self.player(seat)))
        {
            if let PlayerKind::Level(level) = self.player(!person).kind {
                let score = outcome
                    .winner
                    .map_or(0.5, |winner| f64::from(winner == self.referee.color(person)));
                shared.request(Request::Log(TrainingEntry::RatedGame { level, score }));
            }
        }
    }

    /// Marks both sides' threes and fours, if the coach is on.
    pub(crate) fn mark_rows(&mut self, shared: &Shared) {
        self.board.rows.clear();
        if self.is_coached(shared) && self.game().outcome().is_none() {
            self.board.rows.extend(
                Color::ALL
                    .into_iter()
                    .flat_map(|color| shapes::rows(self.referee.game().position(), color)),
            );
            self.unrate();
        }
    }

    /// Has the coach, if it is on, look at the person's move before the computer answers it.
    pub(super) fn check(&mut self, before: &Referee, action: Action, shared: &mut Shared) {
        let is_persons_move =
            before.demand() == Demand::Play && is_person(self.player(before.to_act()));
        if let Action::Move(mv) = action
            && self.is_coached(shared)
            && is_persons_move
            && self.game().outcome().is_none()
        {
            self.task = Task::Check(shared.think(Work::Remark(before.game().clone(), mv)));
        }
    }

    pub(super) fn checked(&mut self, remark: Remark, shared: &mut Shared) {
        let mut before = self.game().clone();
        before.take_back();
        if let Some(puzzle) = Puzzle::missed(&before, &remark) {
            shared.request(Request::Log(TrainingEntry::MissedWin(puzzle.to_string())));
        }
        if remark.is_decisive() {
            // A missed win is left for the player to find.
            self.board.show_line(remark.punishment().iter().copied(), !remark.color);
            self.advice.warning = Some(remark);
        }
        self.go_on(shared);
    }

    pub(super) fn hint(&mut self, shared: &mut Shared) {
        self.unrate();
        match self.advice.hint.take() {
            Some((hint, Step::Idea)) if hint.area.is_some() => self.give(hint, Step::Area, shared),
            Some((hint, _)) => self.give(hint, Step::Move, shared),
            None if self.referee.demand() != Demand::Play => {
                self.task = Task::Hint(self.negotiate(QUICK_MS, shared))
            }
            None => {
                let choice = shared.choice(self.game(), Level::MAX, QUICK_MS);
                self.task = Task::Hint(shared.think(Work::Hint(choice)));
            }
        }
    }

    /// A hint for a step of the opening.
    pub(super) fn suggest(&mut self, action: Action, shared: &mut Shared) {
        let words = match action {
            Action::Move(mv) => {
                self.board.hint = mv.point();
                shared.texts.mv(mv)
            }
            Action::Decide(decision) => {
                self.board.hint =
                    if let Decision::Offer(point) = decision { Some(point) } else { None };
                shared.texts.decision(&self.referee, decision)
            }
        };
        shared.tell(shared.texts.with("note-suggestion", &[("what", &words)]));
    }

    pub(super) fn hinted(&mut self, hint: Hint, shared: &mut Shared) {
        self.give(hint, if self.is_coached(shared) { Step::Idea } else { Step::Move }, shared);
    }

    fn give(&mut self, hint: Hint, step: Step, shared: &mut Shared) {
        self.board.area = hint.area.filter(|_| step == Step::Area);
        self.board.hint = hint.mv.point().filter(|_| step == Step::Move);
        shared.tell(match self.board.area {
            Some([from, to]) => shared.texts.with("hint-area", &[("from", &from), ("to", &to)]),
            None if step == Step::Idea => shared.texts.idea(&hint.idea),
            None => shared.texts.with("note-hint", &[("move", &shared.texts.mv(hint.mv))]),
        });
        self.advice.hint = Some((hint, step));
    }
}
