//! A position to find a move in: a puzzle, or a second try at a move of a reviewed game.

use wuzi_coach::{Answer, Puzzle, Remark, Set, Turn};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Game, Move, Point};

use crate::effect::Shared;
use crate::job::{EngineReply, Work};
use crate::{BoardView, Effect, Event, Sound, Texts, Ticket};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseEvent {
    Move(Point),
    /// Takes back a wrong move.
    Retry,
    /// Shows a right move; the puzzle then counts as failed.
    Reveal,
    Next,
}

enum Task {
    /// `set` is the one being worked through, which a returning puzzle need not be from.
    Puzzle {
        number: usize,
        puzzle: Puzzle,
        home: Set,
        set: Set,
    },
    Improve(Box<Remark>),
}

enum State {
    Asking,
    Judging(Ticket),
    Answered(Answer),
    Remarked(Box<Remark>),
}

pub struct Exercise {
    task: Task,
    record: Record,
    node: NodeId,
    game: Game,
    board: BoardView,
    state: State,
    /// A right move from here, and the stones that the win still takes.
    answer: (Option<Point>, u32),
    /// The first outcome, which alone counts.
    pub(crate) solved: Option<bool>,
}

impl Exercise {
    pub(crate) fn puzzle(number: usize, (puzzle, home): (&Puzzle, Set), set: Set) -> Self {
        Self::new(Task::Puzzle { number, puzzle: puzzle.clone(), home, set }, &puzzle.game())
    }

    pub(crate) fn improve(turn: &Turn, remark: &Remark) -> Self {
        Self::new(Task::Improve(Box::new(remark.clone())), &turn.game)
    }

    fn new(task: Task, game: &Game) -> Self {
        let (record, board) =
            (Record::from_position(game.position()), BoardView::of(game.position()));
        let answer = match &task {
            Task::Puzzle { puzzle, .. } => (Some(puzzle.answer), puzzle.moves),
            Task::Improve(remark) => (remark.best.point(), 0),
        };
        let mut exercise = Self {
            task,
            record,
            node: NodeId::ROOT,
            game: game.clone(),
            board,
            state: State::Asking,
            answer,
            solved: None,
        };
        exercise.go_to(NodeId::ROOT, State::Asking);
        exercise
    }

    pub fn board(&self) -> &BoardView {
        &self.board
    }

    /// The puzzle's number and the set being worked through, if it is a puzzle.
    pub fn place(&self) -> Option<(usize, Set)> {
        if let Task::Puzzle { number, set, .. } = self.task { Some((number, set)) } else { None }
    }

    pub(crate) fn line_so_far(&self) -> Record {
        self.record.line_to(self.node)
    }

    /// Whether the last move was right, once there is nothing more to play.
    pub fn outcome(&self) -> Option<bool> {
        match &self.state {
            State::Asking | State::Judging(_) => None,
            State::Answered(answer) => {
                Some(matches!(answer, Answer::Solved | Answer::ForcesFoul(_)))
            }
            State::Remarked(remark) => Some(!remark.verdict.is_error()),
        }
    }

    /// What Enter does once a move has been judged, and the key of the words for it.
    pub fn next_step(&self) -> Option<(&'static str, Event)> {
        Some(match (self.outcome()?, &self.task) {
            (false, _) => ("action-retry", ExerciseEvent::Retry.into()),
            (true, Task::Puzzle { .. }) => ("action-next-puzzle", ExerciseEvent::Next.into()),
            (true, Task::Improve(_)) => ("action-back-to-review", Event::Back),
        })
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.state, State::Asking)
    }

    pub fn title(&self, texts: &Texts) -> String {
        let name = match self.task {
            Task::Puzzle { home, .. } => texts.set(home),
            Task::Improve(_) => texts.get("action-try-again"),
        };
        format!("{name} · {}", texts.rule(self.game.rules().rule()))
    }

    /// What is asked, and for a lesson what it teaches.
    pub fn question(&self, texts: &Texts) -> Vec<String> {
        match &self.task {
            Task::Improve(remark) => vec![texts.with(
                "exercise-improve",
                &[("color", &texts.color(remark.color)), ("move", &texts.mv(remark.played))],
            )],
            Task::Puzzle { number, puzzle, home, .. } => {
                let values: [(&str, &dyn std::fmt::Display); 2] =
                    [("color", &texts.color(puzzle.position.to_move())), ("moves", &puzzle.moves)];
                let lesson =
                    (*home == Set::Lessons).then(|| texts.get(&format!("lesson-{}", number + 1)));
                [texts.with(&format!("exercise-{}", puzzle.goal.name()), &values)]
                    .into_iter()
                    .chain(lesson)
                    .collect()
            }
        }
    }

    /// What there is to say about the last move.
    pub fn feedback(&self, texts: &Texts) -> Option<String> {
        Some(match &self.state {
            State::Asking if self.node == NodeId::ROOT => return None,
            State::Asking => texts.get("exercise-go-on"),
            State::Judging(_) => texts.get("exercise-judging"),
            State::Answered(answer) => texts.answer(answer),
            State::Remarked(remark) => texts.remark(remark),
        })
    }

    pub(crate) fn handle(&mut self, event: ExerciseEvent, shared: &mut Shared) {
        match event {
            ExerciseEvent::Move(point) if self.is_asking() => self.play(Move::Place(point), shared),
            ExerciseEvent::Retry if self.outcome() == Some(false) => self.take_back(),

            ExerciseEvent::Reveal if self.outcome() != Some(true) => {
                self.stop(shared);
                if !self.is_asking() {
                    self.take_back();
                }
                self.solved.get_or_insert(false);
                self.board.hint = self.answer.0.filter(|&point| self.board.size.contains(point));
            }
            _ => {}
        }
    }

    fn play(&mut self, mv: Move, shared: &mut Shared) {
        if let Err(refusal) = self.game.check(mv) {
            return shared.tell(shared.texts.refusal(refusal));
        }
        let game = self.game.clone();
        let ticket = shared.think(match &self.task {
            Task::Puzzle { puzzle, .. } => {
                Work::Attempt { game, mv, goal: puzzle.goal, moves: self.answer.1 }
            }
            Task::Improve(first) => Work::SecondTry(game, mv, first.clone()),
        });
        self.add(mv, State::Judging(ticket));
        shared.sound(Sound::Move);
    }

    pub(crate) fn thought(&mut self, ticket: Ticket, thought: EngineReply, shared: &mut Shared) {
        let (line, state) = match thought {
            _ if !matches!(self.state, State::Judging(asked) if asked == ticket) => return,
            EngineReply::Answer(Answer::GoesOn { reply, next, moves }) => {
                self.answer = (next, moves);
                return self.add(reply, State::Asking);
            }
            EngineReply::Answer(answer) => (
                answer.refutation().iter().copied().map(Move::Place).collect(),
                State::Answered(answer),
            ),
            EngineReply::Remark(remark) => (remark.punishment().to_vec(), State::Remarked(remark)),
            _ => return,
        };
        self.state = state;
        self.board.show_line(line.into_iter(), self.game.to_move());
        let solved = self.outcome() == Some(true);
        self.solved.get_or_insert(solved);
        shared.sound(if solved { Sound::Win } else { Sound::Undo });
    }

    /// A move that is still being judged is taken back.
    pub(crate) fn stop(&mut self, shared: &mut Shared) {
        if matches!(self.state, State::Judging(_)) {
            shared.effects.push(Effect::StopThinking);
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
        (self.node, self.game, self.state) = (node, self.record.game_at(node), state);
        self.board = BoardView::at(&self.record, node, &self.game);
        self.board.placing = self.is_asking().then(|| self.game.to_move());
    }
}
