//! A position to find a move in: a puzzle, or a second try at a move of a reviewed game.

use wuzi_coach::{Answer, Listed, Puzzle, Remark, Review, Set, Step, Turn};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Game, Move, Point};

use crate::context::Context;
use crate::documents::id::DocumentId;
use crate::job::{EngineReply, Work};
use crate::learn::event::ExerciseEvent;
use crate::learn::rush::Rush;
use crate::route::{LearnTab, Route};
use crate::sound::Sound;
use crate::ticket::Ticket;

pub(crate) enum Source {
    Set(Set),
    Rush(Rush),
}

pub(crate) enum Task {
    Puzzle {
        listed: Listed,
        puzzle: Puzzle,
        source: Source,
    },
    /// `number` is the move's, from 1.
    SecondTry {
        document: DocumentId,
        number: usize,
        remark: Box<Remark>,
    },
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
    answer: Option<Point>,
    pub(super) is_revealed: bool,
    /// The stones that the win still takes.
    moves_left: u32,
    /// Only the first outcome counts.
    is_counted: bool,
    /// Whether that has changed the puzzle rating.
    pub(super) was_rated: bool,
}

impl Exercise {
    /// The set's next, unless it has none.
    pub fn puzzle(set: Set, cx: &mut Context) -> Option<Self> {
        let today = cx.today();
        Self::listed(cx.progress.puzzles.next(set, today, &mut cx.rng)?, Source::Set(set))
    }

    pub fn rush(cx: &mut Context) -> Option<Self> {
        Self::next_in(Rush::new(cx), cx)
    }

    fn next_in(mut rush: Rush, cx: &mut Context) -> Option<Self> {
        Self::listed(rush.next_puzzle(cx)?, Source::Rush(rush))
    }

    fn listed(listed: &Listed, source: Source) -> Option<Self> {
        let puzzle = listed.puzzle()?;
        let (game, answer, moves) = (puzzle.game(), puzzle.solution.first().copied(), puzzle.moves);
        Some(Self::new(
            Task::Puzzle { listed: listed.clone(), puzzle, source },
            game,
            answer,
            moves,
        ))
    }

    pub(super) fn in_rush(&self) -> Option<&Rush> {
        if let Task::Puzzle { source: Source::Rush(rush), .. } = &self.task {
            Some(rush)
        } else {
            None
        }
    }

    fn in_rush_mut(&mut self) -> Option<&mut Rush> {
        if let Task::Puzzle { source: Source::Rush(rush), .. } = &mut self.task {
            Some(rush)
        } else {
            None
        }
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
            was_rated: false,
        }
    }

    /// While one is asked for.
    pub fn next_right_move(&self) -> Option<Point> {
        self.answer.filter(|_| self.is_asking())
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
        matches!(self.state, State::Asking) && !self.in_rush().is_some_and(Rush::is_over)
    }

    /// Trying the puzzle elsewhere counts as failing it.
    pub fn count(&mut self, solved: bool, cx: &mut Context) {
        match &mut self.task {
            _ if std::mem::replace(&mut self.is_counted, true) => {}
            Task::Puzzle { source: Source::Rush(rush), .. } => rush.count(solved, cx),
            Task::Puzzle { listed, .. } => {
                self.was_rated = cx.progress.puzzles.is_new(listed);
                cx.log(Step::Puzzle(cx.today(), listed.clone()), solved);
            }
            Task::SecondTry { .. } => {}
        }
    }

    pub fn handle(&mut self, event: ExerciseEvent, cx: &mut Context) {
        match event {
            ExerciseEvent::Move(point) if self.is_asking() => self.play(Move::Place(point), cx),
            ExerciseEvent::Next => self.go_to_next(cx),
            _ if self.in_rush().is_some() => {}
            ExerciseEvent::Retry if self.outcome() == Some(false) => self.take_back(),
            ExerciseEvent::Reveal if self.outcome() != Some(true) => {
                self.suspend(cx);
                if !self.is_asking() {
                    self.take_back();
                }
                self.count(false, cx);
                self.is_revealed = true;
            }
            _ => {}
        }
    }

    fn go_to_next(&mut self, cx: &mut Context) {
        let was_rush_over = self.in_rush().map(Rush::is_over);
        // A puzzle that is skipped comes back like a failed one.
        self.count(false, cx);
        self.suspend(cx);
        let next = match self.task {
            Task::Puzzle { source: Source::Set(Set::Daily), .. } => Self::puzzle(Set::Rated, cx),
            Task::Puzzle { source: Source::Set(set), .. } => Self::puzzle(set, cx),
            _ if was_rush_over == Some(true) => Self::rush(cx),
            _ => return,
        };
        match next {
            Some(next) => *self = next,
            None => cx.raise(Route::Learn(LearnTab::Puzzles)),
        }
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        if let Err(refusal) = self.game.check(mv) {
            return cx.tell(cx.texts.refusal(refusal));
        }
        let game = self.game.clone();
        let ticket = cx.think(match &self.task {
            Task::Puzzle { puzzle, .. } => Work::Attempt {
                game,
                mv,
                goal: puzzle.goal,
                moves: self.moves_left,
                known: self.answer,
            },
            Task::SecondTry { remark, .. } => Work::SecondTry(game, mv, remark.clone()),
        });
        self.add(mv, State::Judging(ticket));
        cx.sound(Sound::Move);
    }

    pub fn take_reply(&mut self, ticket: Ticket, reply: EngineReply, cx: &mut Context) {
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
        self.count(solved, cx);
        let today = cx.today();
        if solved
            && matches!(self.task, Task::Puzzle { source: Source::Set(Set::Daily), .. })
            && !cx.progress.has_done_daily(today)
        {
            cx.log(Step::Daily(today), true);
        }
        cx.sound(if solved { Sound::Win } else { Sound::Undo });
    }

    pub fn woken(&mut self, ticket: Ticket, cx: &mut Context) {
        if let Some(rush) = self.in_rush_mut()
            && rush.woken(ticket)
            && let Some(next) = Self::next_in(rush.clone(), cx)
        {
            *self = next;
        }
    }

    /// After any event.
    pub fn follow(&mut self, cx: &mut Context) {
        if self.in_rush_mut().is_some_and(|rush| !rush.keep_time(cx)) {
            self.suspend(cx);
        }
    }

    /// A rush cannot be paused, so it ends.
    pub fn leave(&mut self, cx: &mut Context) {
        self.suspend(cx);
        self.in_rush_mut().into_iter().for_each(|rush| rush.finish(cx));
    }

    /// A move that is still being judged is taken back.
    fn suspend(&mut self, cx: &mut Context) {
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
