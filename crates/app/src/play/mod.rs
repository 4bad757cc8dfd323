//! A game being played on this computer, in any of the three modes.

mod coaching;
mod timing;
mod view;

use wuzi_engine::Level;
use wuzi_library::{Progress, is_person};
use wuzi_record::{NodeId, Player, PlayerKind, Record};
use wuzi_rules::{Action, Decision, Demand, Ending, Move, Outcome, Referee, Refusal};

use crate::bout::TurnTimer;
use crate::effect::Shared;
use crate::job::{EngineReply, Work};
use crate::series::Series;
use crate::storage::{Document, Request};
use crate::{BoardView, Effect, Forfeit, Mode, Sound, Ticket};
use coaching::Advice;
pub(crate) use coaching::unrate;

/// For a hint, and for a step of the opening below full strength.
const QUICK_MS: u32 = 500;

/// Online games take these too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayEvent {
    /// Where fifth moves are asked for, a point is an offer.
    Move(Move),
    Decide(Decision),
    Undo,
    Redo,
    Hint,
    /// Lets the move that the coach warns of stand.
    Insist,
    Resign,
    OfferDraw,
    Rematch {
        swap_sides: bool,
    },
    /// Stops the clocks and the computers, or lets them go on.
    Pause(bool),
    /// Has two computers make one move.
    Step,
}

impl PlayEvent {
    pub(crate) fn action(self, referee: &Referee) -> Option<Action> {
        match self {
            Self::Move(Move::Place(point)) => Some(referee.action_at(point)),
            Self::Move(Move::Pass) => Some(Action::Move(Move::Pass)),
            Self::Decide(decision) => Some(Action::Decide(decision)),
            _ => None,
        }
    }
}

/// What the engine is working on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Idle,
    Hint(Ticket),
    Check(Ticket),
    Draw(Ticket),
    /// The action is taken when it is found and the `pace` has passed, whichever is later.
    Move {
        search: Ticket,
        pace: Option<Ticket>,
        found: Option<Action>,
    },
}

/// The game is the record's main line up to `cursor`; what lies beyond can be redone.
pub struct Play {
    record: Record,
    pub(crate) document: Document,
    seats: [Player; 2],
    cursor: NodeId,
    referee: Referee,
    timer: TurnTimer,
    board: BoardView,
    earlier_games: Series,
    task: Task,
    advice: Advice,
    paused: bool,
}

impl Play {
    pub(crate) fn new(
        record: Record,
        cursor: NodeId,
        document: Document,
        earlier_games: Series,
        shared: &mut Shared,
    ) -> Self {
        let (referee, seats, timer) =
            (record.referee_at(cursor), record.seats(), Self::pending_time(&record));
        let (board, task, advice) =
            (BoardView::of(referee.game().position()), Task::Idle, Advice::default());
        let mut play = Self {
            record,
            document,
            seats,
            cursor,
            referee,
            timer,
            board,
            earlier_games,
            task,
            advice,
            paused: false,
        };
        play.go_to(cursor, shared);
        play
    }

    pub(crate) fn cursor(&self) -> NodeId {
        self.cursor
    }

    pub(crate) fn depth(&self) -> usize {
        self.record.path(self.cursor).len() - 1
    }

    /// A game goes into the library with its first stone.
    pub(crate) fn is_stored(&self) -> bool {
        self.record.next(NodeId::ROOT).is_some() || !self.board.stones.is_empty()
    }

    /// The record without the moves that are undone.
    pub(crate) fn record_so_far(&self) -> Record {
        let mut record = self.record.clone();
        while let Some(undone) = record.next(self.cursor) {
            record.remove(undone);
        }
        record.header.result = self.game().outcome();
        record.set_seats(&self.seats);
        record
    }

    /// Takes over what a replay has made of the record.
    pub(crate) fn adopt(&mut self, record: Record, shared: &mut Shared) {
        self.record = record;
        self.unrate();
        self.go_to(self.record.end(), shared);
    }

    pub(crate) fn handle(&mut self, event: PlayEvent, shared: &mut Shared) {
        match event {
            PlayEvent::Move(_) | PlayEvent::Decide(_) | PlayEvent::Hint
                if !self.is_persons_turn() || self.paused =>
            {
                shared.tell(match self.game().outcome() {
                    Some(_) => shared.texts.refusal(Refusal::GameOver),
                    None => shared.texts.get(if self.is_persons_turn() {
                        "note-paused"
                    } else {
                        "note-not-your-turn"
                    }),
                });
            }
            PlayEvent::Move(_) | PlayEvent::Decide(_) => {
                event.action(&self.referee).into_iter().for_each(|action| self.act(action, shared))
            }
            PlayEvent::Undo => self.jump(self.undo_target(), Sound::Undo, "note-no-undo", shared),
            PlayEvent::Redo => self.jump(self.redo_target(), Sound::Move, "note-no-redo", shared),
            PlayEvent::Hint if !self.is_thinking() => self.hint(shared),
            PlayEvent::Insist if self.warning().is_some() => self.go_to(self.cursor, shared),
            PlayEvent::Resign if self.can_resign() => {
                let actor = self.referee.to_act();
                let loser = if is_person(self.player(actor)) { actor } else { !actor };
                self.end(Outcome::win(self.referee.color(!loser), Ending::Resignation), shared);
            }
            PlayEvent::OfferDraw if self.can_offer_draw() => {
                self.task = Task::Draw(
                    shared.think(Work::Draw(self.game().clone(), !self.game().to_move())),
                );
            }
            PlayEvent::OfferDraw => shared.tell(shared.texts.get("note-no-draw-now")),
            PlayEvent::Rematch { swap_sides } if self.game().outcome().is_some() => {
                self.rematch(swap_sides, shared)
            }
            PlayEvent::Pause(paused) if self.can_pause() => {
                self.paused = paused;
                self.go_to(self.cursor, shared);
            }
            PlayEvent::Step
                if self.mode() == Mode::Watch && !(self.paused && self.is_thinking()) =>
            {
                self.paused = true;
                self.ask_computer(None, shared);
                self.set_clock_going(shared);
            }
            _ => {}
        }
    }

    pub(crate) fn thought(&mut self, ticket: Ticket, thought: EngineReply, shared: &mut Shared) {
        match (&mut self.task, thought) {
            (Task::Move { search, found, .. }, EngineReply::Act(action)) if *search == ticket => {
                *found = Some(action)
            }
            (Task::Hint(asked) | Task::Check(asked) | Task::Draw(asked), thought)
                if *asked == ticket =>
            {
                self.task = Task::Idle;
                match thought {
                    EngineReply::Hint(hint) => self.hinted(hint, shared),
                    EngineReply::Act(action) => self.suggest(action, shared),
                    EngineReply::Remark(remark) => self.checked(*remark, shared),
                    EngineReply::Draw(true) => self.agree_to_draw(shared),
                    _ => shared.tell(shared.texts.get("note-draw-declined")),
                }
            }
            _ => {}
        }
        self.act_if_ready(shared);
    }

    pub(crate) fn woken(&mut self, ticket: Ticket, shared: &mut Shared) {
        if let Task::Move { pace, .. } = &mut self.task {
            pace.take_if(|pace| *pace == ticket);
        }
        self.timer.woken(ticket);
        self.act_if_ready(shared);
    }

    pub(crate) fn agree_to_draw(&mut self, shared: &mut Shared) {
        if self.game().outcome().is_none() {
            self.end(Outcome::draw(Ending::Agreement), shared);
        }
    }

    /// Ends the game against the engine that was asked, and says why.
    pub(crate) fn forfeit(
        &mut self,
        ticket: Ticket,
        why: &Forfeit,
        shared: &mut Shared,
    ) -> Option<String> {
        matches!(self.task, Task::Move { search, .. } if search == ticket).then_some(())?;
        let (loser, texts) = (self.referee.to_act(), &shared.texts);
        let reason = texts.with(
            &format!("forfeit-{}", why.cause),
            &[("name", &self.name(loser, texts)), ("detail", &why.detail)],
        );
        self.end(Outcome::win(self.referee.color(!loser), why.ending), shared);
        self.record.notes_mut(self.cursor).comment.clone_from(&reason);
        self.store(shared);
        Some(reason)
    }

    fn act_if_ready(&mut self, shared: &mut Shared) {
        if let Task::Move { pace: None, found: Some(action), .. } = self.task {
            self.task = Task::Idle;
            self.act(action, shared);
        }
        self.set_clock_going(shared);
    }

    fn act(&mut self, action: Action, shared: &mut Shared) {
        let before = self.referee.clone();
        if let Err(refusal) = self.referee.act(action, self.timer.millis) {
            return shared.tell(shared.texts.refusal(refusal));
        }
        let node = self.record.add_action(self.cursor, &before, action);
        match shared.texts.announcement(&self.name(before.to_act(), &shared.texts), &before, action)
        {
            Some(news) => shared.tell(news),
            None => shared.sound(Sound::Move),
        }
        self.continue_with(node, self.game().outcome(), shared);
        self.check(&before, action, shared);
        self.go_on(shared);
    }

    /// An ending that is not on the board is a node without a move, so it is undone and redone like one.
    fn end(&mut self, outcome: Outcome, shared: &mut Shared) {
        let node = self.record.add(self.cursor, None);
        let used = self.timer.millis;
        self.continue_with(node, Some(outcome), shared);
        self.timer = TurnTimer::at(used);
        self.go_on(shared);
    }

    /// Makes `node` the main line's next; a line that was undone stays as a variation.
    fn continue_with(&mut self, node: NodeId, outcome: Option<Outcome>, shared: &mut Shared) {
        if self.has_clocks() {
            self.record.notes_mut(node).millis = Some(self.timer.millis);
        }
        if self.record.next(node).is_none() || self.record.next(self.cursor) != Some(node) {
            self.record.promote(node);
            self.record.header.result = outcome;
            self.record.header.result = self.record.game_at(self.record.end()).outcome();
            self.record.set_seats(&self.seats);
        }
        if outcome.is_some_and(|outcome| outcome.winner.is_some()) {
            shared.sound(Sound::Win);
        }
        outcome.into_iter().for_each(|outcome| self.rate(outcome, shared));
        self.show(node, shared);
    }

    /// Whether undo and redo stop before this node: against the computer, only where the person acted.
    fn is_stop(&self, node: NodeId) -> bool {
        let by_choice =
            |result: Outcome| matches!(result.ending, Ending::Resignation | Ending::Agreement);
        let ends_by_choice =
            self.record.action(node).is_none() && self.record.header.result.is_none_or(by_choice);
        let was_asked = |parent| is_person(self.player(self.record.referee_at(parent).to_act()));
        self.mode() != Mode::Computer
            || ends_by_choice
            || self.record.parent(node).is_none_or(was_asked)
    }

    fn undo_target(&self) -> Option<NodeId> {
        let undone = self.record.path(self.cursor).into_iter().rfind(|&node| self.is_stop(node))?;
        self.record.parent(undone)
    }

    fn redo_target(&self) -> Option<NodeId> {
        let mut onward = self.record.line_from(self.record.next(self.cursor)?);
        onward.find(|&node| self.record.next(node).is_none_or(|next| self.is_stop(next)))
    }

    fn jump(&mut self, target: Option<NodeId>, sound: Sound, otherwise: &str, shared: &mut Shared) {
        let Some(target) = target else { return shared.tell(shared.texts.get(otherwise)) };
        self.paused = self.mode() == Mode::Watch;
        self.unrate();
        shared.sound(sound);
        self.go_to(target, shared);
    }

    /// From the same stones, and the same opening if the game was given one.
    fn rematch(&mut self, swap_sides: bool, shared: &mut Shared) {
        let mut seats = self.seats.clone();
        seats.rotate_left(swap_sides.into());
        let start = self.record.line_from(NodeId::ROOT).nth(self.earlier_games.given_moves);
        let mut record = self.record.line_to(start.unwrap_or(NodeId::ROOT));
        record.header.terms = self.record.header.terms;
        record.header.terms.clocks = record.header.terms.clocks.exchanged(swap_sides);
        record.header.date.clone_from(&shared.now);
        record.set_seats(&seats);
        if record.moves().next().is_some() {
            unrate(&mut record);
        }
        let (series, end) =
            (self.earlier_games.after(&self.referee).exchanged(swap_sides), record.end());
        *self = Self::new(record, end, shared.document(None), series, shared);
    }

    fn go_to(&mut self, node: NodeId, shared: &mut Shared) {
        self.show(node, shared);
        self.go_on(shared);
    }

    /// Puts the node's position on the board and in the library.
    fn show(&mut self, node: NodeId, shared: &mut Shared) {
        self.stop(shared);
        if std::mem::replace(&mut self.cursor, node) != node {
            self.timer = TurnTimer::default();
        }
        (self.referee, self.advice) = (self.record.referee_at(node), Advice::default());
        self.board = BoardView::at(&self.record, node, self.referee.game());
        self.board.mark_opening(&self.referee, self.is_persons_turn() && !self.paused);
        self.mark_rows(shared);
        self.store(shared);
    }

    pub(crate) fn store(&mut self, shared: &mut Shared) {
        self.note_pending_time();
        if self.is_stored() {
            let progress =
                Some(Progress { depth: self.depth(), in_play: self.game().outcome().is_none() });
            shared.request(Request::Store {
                document: self.document,
                record: Box::new(self.record.clone()),
                progress,
            });
        }
    }

    /// Starts the clock, and sets the computer thinking if it is its turn.
    pub(crate) fn go_on(&mut self, shared: &mut Shared) {
        if self.game().outcome().is_some() {
            shared.effects.push(Effect::DismissEngines);
        } else if !(self.paused || self.is_thinking() || self.warning().is_some()) {
            let watched = self.mode() == Mode::Watch;
            self.ask_computer(watched.then_some(shared.settings.pace_ms), shared);
        }
        self.set_clock_going(shared);
    }

    fn ask_computer(&mut self, pace_ms: Option<u32>, shared: &mut Shared) {
        let (millis, negotiating) =
            (self.thinking_time(shared), self.referee.demand() != Demand::Play);
        let search = match &self.player(self.referee.to_act()).kind {
            _ if self.is_persons_turn() || self.game().outcome().is_some() => return,
            // The protocol has no way to ask for most opening steps, so ours takes them for any engine.
            &PlayerKind::Level(level) if negotiating && level < Level::MAX.number() => {
                self.negotiate(millis.min(QUICK_MS), shared)
            }
            _ if negotiating => self.negotiate(millis, shared),
            &PlayerKind::Level(level) => {
                let choice =
                    shared.choice(self.game(), Level::new(level).unwrap_or(Level::MAX), millis);
                shared.think(Work::Move(choice))
            }
            PlayerKind::Engine(program) => shared.ask_engine(program, self.game(), millis),
            _ => return,
        };
        let pace = pace_ms.map(|millis| shared.wake_after(millis));
        self.task = Task::Move { search, pace, found: None };
    }

    fn negotiate(&self, millis: u32, shared: &mut Shared) -> Ticket {
        let choice = shared.choice(self.game(), Level::MAX, millis);
        shared.think(Work::Negotiate(choice, Box::new(self.referee.clone())))
    }

    pub(crate) fn suspend(&mut self, shared: &mut Shared) {
        self.stop(shared);
        self.timer.stop();
        if self.has_clocks() && self.is_in_progress() {
            self.store(shared);
        }
        shared.effects.push(Effect::DismissEngines);
    }

    fn stop(&mut self, shared: &mut Shared) {
        if std::mem::replace(&mut self.task, Task::Idle) != Task::Idle {
            shared.effects.push(Effect::StopThinking);
        }
    }
}
