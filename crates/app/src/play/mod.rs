//! A game being played, in any of the three modes.

mod coaching;

use wuzi_engine::Level;
use wuzi_library::{Progress, is_person};
use wuzi_record::{NodeId, Player, PlayerKind, Record};
use wuzi_rules::{ByColor, Color, Ending, Game, Move, Outcome, Refusal};

use crate::effect::Shared;
use crate::job::{Thought, Work};
use crate::series::Series;
use crate::storage::{Document, Request};
use crate::{BoardView, Effect, Forfeit, Mode, Sound, Texts, Ticket};

use coaching::Advice;
pub(crate) use coaching::unrate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayEvent {
    Move(Move),
    Undo,
    Redo,
    Hint,
    /// Lets the move that the coach warns of stand.
    Insist,
    Resign,
    Rematch {
        swap_sides: bool,
    },
    /// Stops two computers, or lets them go on.
    Pause(bool),
    /// Has two computers make one move.
    Step,
}

/// What the engine is working on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Idle,
    Hint(Ticket),
    Check(Ticket),
    /// The move is played when it is found and the `pace` has passed, whichever is later.
    Move {
        search: Ticket,
        pace: Option<Ticket>,
        found: Option<Move>,
    },
}

/// The game is the record's main line up to `cursor`; what lies beyond can be redone.
pub struct Play {
    record: Record,
    pub(crate) document: Document,
    cursor: NodeId,
    game: Game,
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
        series: Series,
        shared: &mut Shared,
    ) -> Self {
        let game = record.game_at(cursor);
        let board = BoardView::of(game.position());
        let mut play = Self {
            record,
            document,
            cursor,
            game,
            board,
            earlier_games: series,
            task: Task::Idle,
            advice: Advice::default(),
            paused: false,
        };
        play.go_to(cursor, shared);
        play
    }

    pub fn record(&self) -> &Record {
        &self.record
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
        record.header.result = self.game.outcome();
        record
    }

    /// Takes over what a replay has made of the record.
    pub(crate) fn adopt(&mut self, record: Record, shared: &mut Shared) {
        self.record = record;
        self.unrate();
        self.go_to(self.record.end(), shared);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn board(&self) -> &BoardView {
        &self.board
    }

    pub fn mode(&self) -> Mode {
        Mode::of(&self.record.header.players)
    }

    pub fn player(&self, color: Color) -> &Player {
        &self.record.header.players[color]
    }

    pub fn name(&self, color: Color, texts: &Texts) -> String {
        texts.seat_name(self.player(color), self.mode(), self.earlier_games.seat(color))
    }

    /// The games of the series that this colour's player has won, this one included.
    pub fn wins(&self, color: Color) -> u32 {
        self.earlier_games.after(self.game.outcome()).wins(color)
    }

    pub fn draws(&self) -> u32 {
        self.earlier_games.after(self.game.outcome()).draws
    }

    /// The moves on the board, passes included.
    pub fn moves(&self) -> Vec<(Color, Move)> {
        self.record.path(self.cursor).into_iter().filter_map(|id| self.record.turn(id)).collect()
    }

    pub fn is_thinking(&self) -> bool {
        self.task != Task::Idle
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_in_progress(&self) -> bool {
        self.game.outcome().is_none() && self.cursor != NodeId::ROOT
    }

    pub fn is_persons_turn(&self) -> bool {
        self.game.outcome().is_none() && is_person(self.player(self.game.to_move()))
    }

    pub fn can_pass(&self) -> bool {
        self.is_persons_turn() && self.game.check(Move::Pass).is_ok()
    }

    pub fn can_resign(&self) -> bool {
        self.game.outcome().is_none() && self.mode() != Mode::Watch
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.record.next(self.cursor).is_some()
    }

    /// Whose turn it is, or who has won.
    pub fn status(&self, texts: &Texts) -> String {
        let against_unnamed = |color| {
            let player = self.player(color);
            self.mode() == Mode::Computer && is_person(player) && player.name.is_empty()
        };
        let about = |key, color| texts.with(key, &[("name", &self.name(color, texts))]);
        let mover = self.game.to_move();
        match self.game.outcome().map(|outcome| outcome.winner) {
            Some(None) => texts.get("result-draw"),
            Some(Some(winner)) if against_unnamed(winner) => texts.get("result-you-win"),
            Some(Some(winner)) => about("result-win", winner),
            None if self.warning().is_some() => texts.get("status-coach"),
            None if against_unnamed(mover) => texts.get("status-your-turn"),
            None if self.is_persons_turn() => about("status-turn", mover),
            None if self.is_thinking() => about("status-thinking", mover),
            None => texts.get("status-paused"),
        }
    }

    pub(crate) fn handle(&mut self, event: PlayEvent, shared: &mut Shared) {
        match event {
            PlayEvent::Move(mv) if self.is_persons_turn() => self.play(mv, shared),
            PlayEvent::Move(_) | PlayEvent::Hint if !self.is_persons_turn() => {
                shared.tell(match self.game.outcome() {
                    Some(_) => shared.texts.refusal(Refusal::GameOver),
                    None => shared.texts.get("note-not-your-turn"),
                });
            }
            PlayEvent::Undo => self.jump(self.undo_target(), Sound::Undo, "note-no-undo", shared),
            PlayEvent::Redo => self.jump(self.redo_target(), Sound::Move, "note-no-redo", shared),
            PlayEvent::Hint if !self.is_thinking() => self.hint(shared),
            PlayEvent::Insist if self.warning().is_some() => self.go_to(self.cursor, shared),
            PlayEvent::Resign if self.can_resign() => self.resign(shared),
            PlayEvent::Rematch { swap_sides } if self.game.outcome().is_some() => {
                self.rematch(swap_sides, shared);
            }
            PlayEvent::Pause(paused) if self.mode() == Mode::Watch => {
                self.paused = paused;
                self.go_to(self.cursor, shared);
            }
            PlayEvent::Step
                if self.mode() == Mode::Watch && !(self.paused && self.is_thinking()) =>
            {
                self.paused = true;
                self.ask_computer(None, shared);
            }
            _ => {}
        }
    }

    pub(crate) fn thought(&mut self, ticket: Ticket, thought: Thought, shared: &mut Shared) {
        match (&mut self.task, thought) {
            (Task::Hint(asked), Thought::Hint(hint)) if *asked == ticket => {
                self.task = Task::Idle;
                self.hinted(hint, shared);
            }
            (Task::Check(asked), Thought::Remark(remark)) if *asked == ticket => {
                self.task = Task::Idle;
                self.checked(*remark, shared);
            }
            (Task::Move { search, found, .. }, Thought::Move(mv)) if *search == ticket => {
                *found = Some(mv)
            }
            _ => {}
        }
        self.play_if_ready(shared);
    }

    pub(crate) fn woken(&mut self, ticket: Ticket, shared: &mut Shared) {
        if let Task::Move { pace, .. } = &mut self.task {
            pace.take_if(|pace| *pace == ticket);
        }
        self.play_if_ready(shared);
    }

    /// Ends the game against the engine that was asked, and says why.
    pub(crate) fn forfeit(
        &mut self,
        ticket: Ticket,
        why: &Forfeit,
        shared: &mut Shared,
    ) -> Option<String> {
        if !matches!(self.task, Task::Move { search, .. } if search == ticket) {
            return None;
        }
        let (loser, texts) = (self.game.to_move(), &shared.texts);
        let reason = texts.with(
            &format!("forfeit-{}", why.cause),
            &[("name", &self.name(loser, texts)), ("detail", &why.detail)],
        );
        let node = self.record.add(self.cursor, None);
        self.record.notes_mut(node).comment.clone_from(&reason);
        self.continue_with(node, Some(Outcome::win(!loser, why.ending)), shared);
        self.go_on(shared);
        Some(reason)
    }

    fn play_if_ready(&mut self, shared: &mut Shared) {
        if let Task::Move { pace: None, found: Some(mv), .. } = self.task {
            self.task = Task::Idle;
            self.play(mv, shared);
        }
    }

    fn play(&mut self, mv: Move, shared: &mut Shared) {
        let (mover, before) = (self.game.to_move(), self.game.clone());
        if let Err(refusal) = self.game.play(mv) {
            return shared.tell(shared.texts.refusal(refusal));
        }
        let known = self.record.child_with(self.cursor, mover, mv);
        let node = known.unwrap_or_else(|| self.record.add(self.cursor, Some((mover, mv))));
        match mv {
            Move::Pass => {
                shared.tell(
                    shared.texts.with("note-passed", &[("color", &shared.texts.color(mover))]),
                );
            }
            Move::Place(_) => shared.sound(Sound::Move),
        }
        self.continue_with(node, self.game.outcome(), shared);
        self.check(before, mv, shared);
        self.go_on(shared);
    }

    /// A resignation is a node without a move, so it is undone and redone like one.
    fn resign(&mut self, shared: &mut Shared) {
        let mover = self.game.to_move();
        let loser = if is_person(self.player(mover)) { mover } else { !mover };
        let node = self.record.add(self.cursor, None);
        self.continue_with(node, Some(Outcome::win(!loser, Ending::Resignation)), shared);
        self.go_on(shared);
    }

    /// Makes `node` the main line's next; a line that was undone stays as a variation.
    fn continue_with(&mut self, node: NodeId, outcome: Option<Outcome>, shared: &mut Shared) {
        if self.record.next(node).is_none() || self.record.next(self.cursor) != Some(node) {
            self.record.promote(node);
            self.record.header.result = outcome;
            self.record.header.result = self.record.game_at(self.record.end()).outcome();
        }
        if outcome.is_some_and(|outcome| outcome.winner.is_some()) {
            shared.sound(Sound::Win);
        }
        outcome.into_iter().for_each(|outcome| self.rate(outcome, shared));
        self.show(node, shared);
    }

    /// Whether undo and redo stop before this node: against the computer, only at what the person did.
    fn is_stop(&self, node: NodeId) -> bool {
        let by_person = |(color, _)| is_person(self.player(color));
        let resigned =
            self.record.header.result.is_none_or(|result| result.ending == Ending::Resignation);
        self.mode() != Mode::Computer || self.record.turn(node).map_or(resigned, by_person)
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

    fn rematch(&mut self, swap_sides: bool, shared: &mut Shared) {
        let mut series = self.earlier_games.after(self.game.outcome());
        let mut record = Record::from_position(self.record.game_at(NodeId::ROOT).position());
        record.header.players =
            ByColor::from_fn(|color| self.player(if swap_sides { !color } else { color }).clone());
        if swap_sides {
            series = series.swapped();
        }
        record.header.date.clone_from(&shared.now);
        *self = Self::new(record, NodeId::ROOT, shared.document(None), series, shared);
    }

    fn go_to(&mut self, node: NodeId, shared: &mut Shared) {
        self.show(node, shared);
        self.go_on(shared);
    }

    /// Puts the node's position on the board and in the library.
    fn show(&mut self, node: NodeId, shared: &mut Shared) {
        self.stop(shared);
        (self.cursor, self.advice) = (node, Advice::default());
        self.game = self.record.game_at(node);
        self.board = BoardView::at(&self.record, node, &self.game);
        self.board.placing = self.is_persons_turn().then(|| self.game.to_move());
        self.mark_rows(shared);
        if self.is_stored() {
            let progress =
                Some(Progress { depth: self.depth(), in_play: self.game.outcome().is_none() });
            shared.request(Request::Store {
                document: self.document,
                record: Box::new(self.record.clone()),
                progress,
            });
        }
    }

    /// Sets the computer thinking, if it is its turn.
    pub(crate) fn go_on(&mut self, shared: &mut Shared) {
        if self.game.outcome().is_some()
            || !(self.paused || self.is_thinking() || self.warning().is_some())
        {
            let watched = self.mode() == Mode::Watch;
            self.ask_computer(watched.then_some(shared.settings.pace_ms), shared);
        }
    }

    fn ask_computer(&mut self, pace_ms: Option<u32>, shared: &mut Shared) {
        let search = match &self.player(self.game.to_move()).kind {
            _ if self.game.outcome().is_some() => {
                return shared.effects.push(Effect::DismissEngines);
            }
            &PlayerKind::Level(level) => {
                let choice = shared.choice(
                    &self.game,
                    Level::new(level).unwrap_or(Level::MAX),
                    shared.settings.think_ms,
                );
                shared.think(Work::Move(choice))
            }
            PlayerKind::Engine(program) => shared.ask_engine(program, &self.game),
            _ => return,
        };
        let pace = pace_ms.map(|millis| shared.wake_after(millis));
        self.task = Task::Move { search, pace, found: None };
    }

    pub(crate) fn suspend(&mut self, shared: &mut Shared) {
        self.stop(shared);
        shared.effects.push(Effect::DismissEngines);
    }

    fn stop(&mut self, shared: &mut Shared) {
        if std::mem::replace(&mut self.task, Task::Idle) != Task::Idle {
            shared.effects.push(Effect::StopThinking);
        }
    }
}
