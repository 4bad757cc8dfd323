//! Working through the exercises of a lesson.

use wuzi_coach::Step;
use wuzi_coach::course::{self, Aim, Exercise, Placed, Ruling};
use wuzi_rules::{Action, Demand, Point, Referee};

use crate::context::Context;
use crate::job::{EngineReply, Work};
use crate::learn::event::LessonEvent;
use crate::sound::Sound;
use crate::ticket::Ticket;
use crate::view::board::point_of;

pub(super) enum State {
    Asking,
    Hinting(Ticket),
    Judging(Ticket, Action),
    /// The action has not been taken on the referee.
    Ruled(Action, Ruling),
    /// The last exercise has been skipped.
    Skipped,
}

pub(crate) struct LessonScreen {
    pub placed: Placed,
    /// The exercise's, from 0.
    pub(super) index: usize,
    pub(super) referee: Referee,
    pub(super) aim: Aim,
    pub(super) state: State,
    pub(super) hint: Option<Action>,
    /// The fouls that have been pointed out.
    pub(super) found: Vec<Point>,
    pub(super) has_moved_on: bool,
    /// Mistakes and hints, in the whole lesson.
    slips: u32,
    has_skipped: bool,
}

impl LessonScreen {
    pub fn new(id: &str) -> Option<Self> {
        course::lessons().find(|placed| placed.lesson.id == id).map(|placed| Self::at(placed, 0))
    }

    fn at(placed: Placed, index: usize) -> Self {
        let exercise = &placed.lesson.exercises[index];
        Self {
            placed,
            index,
            referee: exercise.start.clone(),
            aim: exercise.aim.clone(),
            state: State::Asking,
            hint: None,
            found: Vec::new(),
            has_moved_on: false,
            slips: 0,
            has_skipped: false,
        }
    }

    pub(super) fn exercise(&self) -> &'static Exercise {
        &self.placed.lesson.exercises[self.index]
    }

    /// The right move that the exercise shows at first.
    pub(super) fn mark(&self) -> Option<Point> {
        self.exercise().marks.first().copied().filter(|_| !self.has_moved_on)
    }

    pub(super) fn is_asking(&self) -> bool {
        matches!(self.state, State::Asking | State::Hinting(_))
    }

    pub(super) fn is_solved(&self) -> bool {
        matches!(&self.state, State::Ruled(_, ruling) if ruling.is_right())
    }

    /// Once the lesson is over. A skipped exercise leaves it none.
    pub(super) fn stars(&self) -> Option<u8> {
        let is_last = self.index + 1 == self.placed.lesson.exercises.len();
        let is_over = is_last && (self.is_solved() || matches!(self.state, State::Skipped));
        is_over.then_some(match self.slips {
            _ if self.has_skipped => 0,
            0 => 3,
            1 | 2 => 2,
            _ => 1,
        })
    }

    pub fn handle(&mut self, event: LessonEvent, cx: &mut Context) {
        match event {
            LessonEvent::Restart => {
                self.suspend(cx);
                *self = Self::at(self.placed, 0);
            }
            _ if self.stars().is_some() => {}
            LessonEvent::Point(point) if self.is_asking() => {
                self.act(self.referee.action_at(point), cx)
            }
            LessonEvent::Decide(decision) if self.is_asking() => {
                self.act(Action::Decide(decision), cx)
            }
            LessonEvent::Next => self.go_on(cx),
            _ if self.is_solved() => {}
            LessonEvent::Retry if matches!(self.state, State::Ruled(..)) => {
                self.state = State::Asking
            }
            LessonEvent::Hint => {
                self.suspend(cx);
                self.state = match self.hint {
                    Some(_) => State::Asking,
                    None => State::Hinting(self.ask(None, cx)),
                };
            }
            _ => {}
        }
    }

    fn ask(&self, action: Option<Action>, cx: &mut Context) -> Ticket {
        cx.think(Work::Lesson(Box::new(self.referee.clone()), self.aim.clone(), action))
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let point = point_of(action);
        let is_foul = point.is_some_and(|point| self.fouls().contains(&point));
        if let Some(refusal) = self.referee.check(action).err().filter(|_| !is_foul) {
            return cx.tell(cx.texts.refusal(refusal));
        }
        if !point.is_some_and(|point| self.found.contains(&point)) {
            self.state = State::Judging(self.ask(Some(action), cx), action);
            cx.sound(Sound::Move);
        }
    }

    /// Those that the exercise asks to have pointed out.
    pub(super) fn fouls(&self) -> Vec<Point> {
        let position = self.referee.game().position();
        if self.aim == Aim::Fouls {
            position.fouls().map(|foul| foul.0).collect()
        } else {
            Vec::new()
        }
    }

    fn go_on(&mut self, cx: &mut Context) {
        self.suspend(cx);
        self.has_skipped |= !self.is_solved();
        if self.index + 1 < self.placed.lesson.exercises.len() {
            let Self { slips, has_skipped, .. } = *self;
            *self = Self { slips, has_skipped, ..Self::at(self.placed, self.index + 1) };
        } else {
            self.state = State::Skipped;
        }
    }

    pub fn take_reply(&mut self, ticket: Ticket, reply: EngineReply, cx: &mut Context) {
        let action = match self.state {
            State::Hinting(asked) if asked == ticket => None,
            State::Judging(asked, action) if asked == ticket => Some(action),
            _ => return,
        };
        self.state = State::Asking;
        match (reply, action) {
            (EngineReply::Ruling(ruling), Some(action)) => self.take_ruling(action, ruling, cx),
            (EngineReply::RightAction(hint), _) => {
                let foul = self.fouls().into_iter().find(|point| !self.found.contains(point));
                self.hint = foul.map(|point| self.referee.action_at(point)).or(hint);
                self.slips += u32::from(self.hint.is_some());
            }
            (EngineReply::Failed(cause), _) => cx.report_engine_failure("engine-failed", &cause),
            _ => {}
        }
    }

    fn take_ruling(&mut self, action: Action, ruling: Ruling, cx: &mut Context) {
        if ruling.is_right() {
            (self.hint, self.has_moved_on) = (None, true);
        }
        match ruling {
            Ruling::GoesOn(replies) => {
                let mut actions = Vec::from_iter([action].into_iter().chain(replies));
                let last = actions.pop().unwrap_or(action);
                actions.into_iter().for_each(|action| self.take(action, cx));
                // The other side may be the one to end an opening.
                let mut after = self.referee.clone();
                if after.act(last, 0).is_ok()
                    && self.aim == Aim::FinishOpening
                    && after.demand() == Demand::Play
                {
                    return self.take_ruling(last, Ruling::Solved, cx);
                }
                self.take(last, cx);
                self.aim = self.aim.onward();
                return;
            }
            Ruling::Solved if self.aim == Aim::Fouls => {
                self.found.extend(point_of(action));
                if self.found.len() < self.fouls().len() {
                    return;
                }
            }
            Ruling::Wrong(_) => self.slips += 1,
            _ => {}
        }
        cx.sound(if ruling.is_right() { Sound::Win } else { Sound::Undo });
        self.state = State::Ruled(action, ruling);
        let id = &self.placed.lesson.id;
        if let Some(stars) = self.stars().filter(|&stars| stars > cx.progress.lesson_stars(id)) {
            cx.log(Step::Lesson { id: id.clone(), stars }, true);
        }
    }

    fn take(&mut self, action: Action, cx: &mut Context) {
        let is_others = self.referee.to_act() != self.exercise().start.to_act();
        let news = cx.texts.announcement(&cx.texts.get("name-opponent"), &self.referee, action);
        if self.referee.act(action, 0).is_ok()
            && is_others
            && let Some(news) = news
        {
            cx.tell(news);
        }
    }

    /// What is still being judged is taken back.
    pub fn suspend(&mut self, cx: &mut Context) {
        if matches!(self.state, State::Hinting(_) | State::Judging(..)) {
            cx.stop_thinking();
            self.state = State::Asking;
        }
    }
}
