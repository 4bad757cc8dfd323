//! A position to find a move in: a puzzle, or a second try at a move of a reviewed game.

use wuzi_coach::{Answer, Puzzle, Remark, Review, Set, Turn};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Game, Move, Point};

use crate::context::Context;
use crate::documents::id::DocumentId;
use crate::job::{EngineReply, Work};
use crate::learn::event::ExerciseEvent;
use crate::learn::progress::LearningProgress;
use crate::sound::Sound;
use crate::ticket::Ticket;

pub(crate) enum Task {
    /// `set` is the one being worked through, and `home` the one that the puzzle is from.
    Puzzle { number: usize, puzzle: Puzzle, home: Set, set: Set },
    /// `number` is the move's, from 1.
    SecondTry { document: DocumentId, number: usize, remark: Box<Remark> },
}

pub(super) enum State {
    Asking,
    Judging(Ticket),
    Answered(Answer),
    Remarked(Box<Remark>),
}

pub(crate) struct Exercise {
    pub task: Task,
    /// The moves tried, which are no game and are not stored.
    pub(super) record: Record,
    pub(super) node: NodeId,
    pub(super) game: Game,
    pub(super) state: State,
    /// A right move from here.
    pub(super) answer: Option<Point>,
    pub(super) is_revealed: bool,
    /// The stones that the win still takes.
    moves_left: u32,
    /// Only the first outcome counts.
    is_counted: bool,
}

impl Exercise {
    /// The set's next, unless it has none.
    pub fn puzzle(set: Set, progress: &LearningProgress) -> Option<Self> {
        let number = progress.puzzles.next(set)?;
        let (puzzle, home) = progress.puzzles.puzzle(number);
        let task = Task::Puzzle { number, puzzle: puzzle.clone(), home, set };
        Some(Self::new(task, puzzle.game(), Some(puzzle.answer), puzzle.moves))
    }

    /// `None` unless the record's review finds fault with the move of this number.
    pub fn second_try(document: DocumentId, record: &Record, number: usize) -> Option<Self> {
        let index = number.checked_sub(1)?;
        let remark = Review::kept_in(record)?.remarks().get(index)?.clone();
        let best = remark.best.point();
        let task = remark.verdict.is_error().then(|| Task::SecondTry {
            document,
            number,
            remark: Box::new(remark),
        })?;
        Some(Self::new(task, Turn::all(record).swap_remove(index).game, best, 0))
    }

    fn new(task: Task, game: Game, answer: Option<Point>, moves_left: u32) -> Self {
        Self {
            task,
            record: Record::from_position(game.position()),
            node: NodeId::ROOT,
            game,
            state: State::Asking,
            answer,
            is_revealed: false,
            moves_left,
            is_counted: false,
        }
    }

    pub fn line_so_far(&self) -> Record {
        self.record.line_to(self.node)
    }

    /// Whether the last move was right, once there is nothing more to play.
    pub(super) fn outcome(&self) -> Option<bool> {
        match &self.state {
            State::Asking | State::Judging(_) => None,
            State::Answered(answer) => {
                Some(matches!(answer, Answer::Solved | Answer::ForcesFoul(_)))
            }
            State::Remarked(remark) => Some(!remark.verdict.is_error()),
        }
    }

    pub(super) fn is_asking(&self) -> bool {
        matches!(self.state, State::Asking)
    }

    pub fn count(&mut self, solved: bool, progress: &mut LearningProgress, cx: &mut Context) {
        if let Task::Puzzle { number, puzzle, .. } = &self.task
            && !std::mem::replace(&mut self.is_counted, true)
        {
            progress.log_attempt(*number, puzzle, solved, cx);
        }
    }

    pub fn handle(
        &mut self,
        event: ExerciseEvent,
        progress: &mut LearningProgress,
        cx: &mut Context,
    ) {
        match event {
            ExerciseEvent::Move(point) if self.is_asking() => self.play(Move::Place(point), cx),
            ExerciseEvent::Retry if self.outcome() == Some(false) => self.take_back(),
            ExerciseEvent::Reveal if self.outcome() != Some(true) => {
                self.suspend(cx);
                if !self.is_asking() {
                    self.take_back();
                }
                self.count(false, progress, cx);
                self.is_revealed = true;
            }
            ExerciseEvent::Next => self.go_to_next(progress, cx),
            _ => {}
        }
    }

    fn go_to_next(&mut self, progress: &mut LearningProgress, cx: &mut Context) {
        let Task::Puzzle { set, .. } = self.task else { return };
        // A puzzle that is skipped comes back like a failed one.
        self.count(false, progress, cx);
        self.suspend(cx);
        let (solved, all) = progress.puzzles.count(set);
        let set = if solved == all { progress.puzzles.suggested_set() } else { set };
        if let Some(next) = Self::puzzle(set, progress) {
            *self = next;
        }
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        if let Err(refusal) = self.game.check(mv) {
            return cx.tell(cx.texts.refusal(refusal));
        }
        let game = self.game.clone();
        let ticket = cx.think(match &self.task {
            Task::Puzzle { puzzle, .. } => {
                Work::Attempt { game, mv, goal: puzzle.goal, moves: self.moves_left }
            }
            Task::SecondTry { remark, .. } => Work::SecondTry(game, mv, remark.clone()),
        });
        self.add(mv, State::Judging(ticket));
        cx.sound(Sound::Move);
    }

    pub fn take_reply(
        &mut self,
        ticket: Ticket,
        reply: EngineReply,
        progress: &mut LearningProgress,
        cx: &mut Context,
    ) {
        self.state = match reply {
            _ if !matches!(self.state, State::Judging(asked) if asked == ticket) => return,
            EngineReply::Answer(Answer::GoesOn { reply, next, moves }) => {
                self.answer = next;
                self.moves_left = moves;
                return self.add(reply, State::Asking);
            }
            EngineReply::Answer(answer) => State::Answered(answer),
            EngineReply::Remark(remark) => State::Remarked(remark),
            EngineReply::Failed(cause) => {
                cx.report_engine_failure("engine-failed", &cause);
                return self.take_back();
            }
            _ => return,
        };
        let solved = self.outcome() == Some(true);
        self.count(solved, progress, cx);
        cx.sound(if solved { Sound::Win } else { Sound::Undo });
    }

    /// A move that is still being judged is taken back.
    pub fn suspend(&mut self, cx: &mut Context) {
        if matches!(self.state, State::Judging(_)) {
            cx.stop_thinking();
            self.take_back();
        }
    }

    fn take_back(&mut self) {
        self.go_to(self.record.parent(self.node).unwrap_or(NodeId::ROOT), State::Asking);
    }

    fn add(&mut self, mv: Move, state: State) {
        let node = self.record.add(self.node, Some((self.game.to_move(), mv)));
        self.go_to(node, state);
    }

    fn go_to(&mut self, node: NodeId, state: State) {
        self.node = node;
        self.game = self.record.game_at(node);
        self.state = state;
        self.is_revealed = false;
    }
}
