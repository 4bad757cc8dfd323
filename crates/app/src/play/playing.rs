//! What each event does to a game on the screen.

use wuzi_library::Mode;
use wuzi_rules::{Action, Demand, Ending, Outcome, Refusal, Seat};

use crate::context::Context;
use crate::documents::open::Documents;
use crate::documents::refereeing::Refereeing;
use crate::effect::Effect;
use crate::job::{EngineReply, Forfeit, Work};
use crate::play::coaching::is_coached;
use crate::play::computer::ask_for_move;
use crate::play::event::PlayEvent;
use crate::play::results;
use crate::play::state::{Advice, PlayScreen, Question, Task};
use crate::sound::Sound;
use crate::ticket::Ticket;

pub(crate) struct Playing<'a> {
    screen: &'a mut PlayScreen,
    game: Refereeing<'a>,
    cx: &'a mut Context,
}

impl<'a> Playing<'a> {
    pub fn new(
        screen: &'a mut PlayScreen,
        documents: &'a mut Documents,
        cx: &'a mut Context,
    ) -> Self {
        let game = documents[screen.document].refereeing().expect("only a live game is played");
        Self { screen, game, cx }
    }

    /// Before any event: brings the clock up to now, and ends the game if it has run out.
    pub fn keep_time(&mut self) {
        if let Some(outcome) = self.game.keep_time(self.cx.millis).filter(|_| !self.game.is_over())
        {
            self.end(outcome, None);
        }
    }

    /// After any event: sets the computer thinking if it is its turn, and the clock going.
    pub fn go_on(&mut self) {
        if is_coached(&self.game, self.cx) {
            self.game.unrate();
        }
        let is_warned = self.screen.advice.warning.is_some();
        if !(self.game.is_paused() || self.screen.is_thinking() || is_warned) {
            self.ask_computer(self.game.mode() == Mode::Watch);
        }
        // Nobody is charged for a pause, for the coach, or for the pace of a watched game.
        let is_waiting = is_warned
            || matches!(self.screen.task, Task::Check(_) | Task::Move { found: Some(_), .. })
            || (self.game.is_paused() && !self.screen.is_thinking());
        if self.game.has_clocks() && !self.game.is_over() && !is_waiting {
            self.game.run_clock(self.cx);
        } else {
            self.game.stop_clock();
        }
    }

    /// Has the time of the present turn stored. [`Playing::go_on`] starts the clock again.
    pub fn note_time(&mut self) {
        self.game.stop_clock();
    }

    /// Nothing moves on a screen that cannot be seen.
    pub fn suspend(&mut self) {
        self.stop_thinking();
        self.game.stop_clock();
        self.cx.effects.push(Effect::DismissEngines);
    }

    pub fn handle(&mut self, event: PlayEvent) {
        let question = self.screen.question.take();
        let was_looking_back = self.screen.looking_at.take().is_some();
        match event {
            PlayEvent::LookAt(node) => self.screen.looking_at = node,
            // The click was meant for another position, so it only leads back to the game.
            PlayEvent::Move(_) if was_looking_back => {}
            PlayEvent::Undo => self.jump(Refereeing::undo, Sound::Undo, "note-no-undo"),
            PlayEvent::Redo => self.jump(Refereeing::redo, Sound::Move, "note-no-redo"),
            _ if self.game.is_over() => self.cx.tell(self.cx.texts.refusal(Refusal::GameOver)),
            PlayEvent::Move(_) | PlayEvent::Decide(_) | PlayEvent::Hint => self.take_turn(event),
            PlayEvent::Threats => {
                self.game.unrate();
                self.screen.advice.show_threats(&self.game, self.cx);
            }
            PlayEvent::Insist => self.screen.advice.warning = None,
            PlayEvent::Resign if self.game.mode() != Mode::Watch => {
                self.screen.question = Some(Question::Resign);
            }
            PlayEvent::ResignFor(loser) if self.game.is_person(loser) => {
                self.lose(loser, Ending::Resignation, None);
            }
            PlayEvent::OfferDraw => self.offer_draw(),
            PlayEvent::AcceptDraw if question == Some(Question::Draw) => {
                self.end(Outcome::draw(Ending::Agreement), None);
            }
            PlayEvent::Pause(is_paused) => {
                self.stop_thinking();
                self.game.set_paused(is_paused);
            }
            PlayEvent::Step if self.game.mode() == Mode::Watch => self.step(),
            _ => {}
        }
    }

    fn take_turn(&mut self, event: PlayEvent) {
        if !self.game.is_persons_turn() {
            self.cx.tell_key("note-not-your-turn");
        } else if self.game.is_paused() {
            self.cx.tell_key("note-paused");
        } else if let Some(action) = event.action(self.game.referee()) {
            self.act(action);
        } else if !self.screen.is_thinking() {
            self.game.unrate();
            let asked = self.screen.advice.ask_hint(&self.game, self.cx);
            self.screen.task = asked.map_or(Task::Idle, Task::Hint);
        }
    }

    fn offer_draw(&mut self) {
        let game = self.game.game();
        if !self.game.can_offer_draw() {
            self.cx.tell_key("note-no-draw-now");
        } else if self.game.mode() == Mode::TwoPlayers {
            self.screen.question = Some(Question::Draw);
        } else {
            self.screen.task = Task::Draw(self.cx.think(Work::Draw(game.clone(), !game.to_move())));
        }
    }

    fn step(&mut self) {
        if !(self.game.is_paused() && self.screen.is_thinking()) {
            self.game.set_paused(true);
            self.ask_computer(false);
        }
    }

    pub fn take_reply(&mut self, ticket: Ticket, reply: EngineReply) {
        match self.screen.task {
            Task::Move { search, pace, .. } if search == ticket => match reply {
                EngineReply::Act(action) => {
                    self.screen.task = Task::Move { search, pace, found: Some(action) };
                    self.act_if_ready();
                }
                EngineReply::Forfeit(why) => self.forfeit(&why),
                EngineReply::Failed(cause) => self.recover(&cause),
                _ => {}
            },
            Task::Hint(asked) | Task::Check(asked) | Task::Draw(asked) if asked == ticket => {
                self.screen.task = Task::Idle;
                let advice = &mut self.screen.advice;
                match reply {
                    EngineReply::Hint(hint) => advice.take_hint(hint, &self.game, self.cx),
                    EngineReply::Act(action) => advice.suggest(action, &self.game, self.cx),
                    EngineReply::Remark(remark) => advice.take_remark(*remark, &self.game, self.cx),
                    EngineReply::Draw(true) => self.end(Outcome::draw(Ending::Agreement), None),
                    EngineReply::Failed(cause) => {
                        self.cx.report_engine_failure("engine-failed", &cause)
                    }
                    _ => self.cx.tell_key("note-draw-declined"),
                }
            }
            _ => {}
        }
    }

    pub fn woken(&mut self, ticket: Ticket) {
        if let Task::Move { pace, .. } = &mut self.screen.task {
            pace.take_if(|pace| *pace == ticket);
        }
        self.game.woken(ticket);
        self.act_if_ready();
    }

    /// A simpler player makes the move. If that fails too, the game waits for the person.
    fn recover(&mut self, cause: &str) {
        self.screen.task = Task::Idle;
        self.game.unrate();
        if std::mem::replace(&mut self.screen.engine_has_failed, true) {
            self.game.set_paused(true);
            self.cx.report_engine_failure("engine-failed-again", cause);
        } else {
            self.cx.report_engine_failure("engine-failed-move", cause);
        }
    }

    fn forfeit(&mut self, why: &Forfeit) {
        let loser = self.game.referee().to_act();
        let name = self.game.name(loser, &self.cx.texts);
        let key = format!("forfeit-{}", why.cause);
        let reason = self.cx.texts.with(&key, &[("name", &name), ("detail", &why.detail)]);
        self.cx.alert(reason.clone());
        self.lose(loser, why.ending, Some(reason));
    }

    fn ask_computer(&mut self, is_paced: bool) {
        if let Some(search) = ask_for_move(&self.game, self.screen.engine_has_failed, self.cx) {
            let pace = is_paced.then(|| self.cx.wake_after(self.cx.settings.pace_ms));
            self.screen.task = Task::Move { search, pace, found: None };
        }
    }

    fn act_if_ready(&mut self) {
        if let Task::Move { pace: None, found: Some(action), .. } = self.screen.task {
            self.screen.task = Task::Idle;
            match self.game.referee().check(action) {
                Ok(()) => self.act(action),
                Err(refusal) => self.recover(&self.cx.texts.refusal(refusal)),
            }
        }
    }

    fn act(&mut self, action: Action) {
        let before = self.game.referee().clone();
        if let Err(refusal) = self.game.act(action) {
            return self.cx.tell(self.cx.texts.refusal(refusal));
        }
        let name = self.game.name(before.to_act(), &self.cx.texts);
        match self.cx.texts.announcement(&name, &before, action) {
            Some(news) => self.cx.tell(news),
            None => self.cx.sound(Sound::Move),
        }
        self.after_change();
        if let Action::Move(mv) = action
            && before.demand() == Demand::Play
            && self.game.is_person(before.to_act())
            && is_coached(&self.game, self.cx)
        {
            self.screen.task = Task::Check(self.cx.think(Work::Remark(before.game().clone(), mv)));
        }
    }

    fn lose(&mut self, loser: Seat, ending: Ending, reason: Option<String>) {
        self.end(Outcome::win(self.game.referee().color(!loser), ending), reason);
    }

    fn end(&mut self, outcome: Outcome, reason: Option<String>) {
        self.game.end(outcome, reason);
        self.after_change();
    }

    fn jump(&mut self, jump: fn(&mut Refereeing<'a>) -> bool, sound: Sound, otherwise: &str) {
        if !jump(&mut self.game) {
            return self.cx.tell_key(otherwise);
        }
        self.game.set_paused(self.game.mode() == Mode::Watch && !self.game.is_over());
        self.cx.sound(sound);
        self.after_change();
    }

    /// Drops all that was about the position before.
    fn after_change(&mut self) {
        self.stop_thinking();
        self.screen.advice = Advice::default();
        self.screen.engine_has_failed = false;
        let Some(outcome) = self.game.game().outcome() else { return };
        self.screen.question = None;
        self.screen.looking_at = None;
        self.cx.effects.push(Effect::DismissEngines);
        if outcome.winner.is_some() {
            self.cx.sound(Sound::Win);
        }
        self.screen.has_just_counted = results::note(&mut self.game, self.cx);
    }

    fn stop_thinking(&mut self) {
        if std::mem::replace(&mut self.screen.task, Task::Idle) != Task::Idle {
            self.cx.stop_thinking();
        }
    }
}
