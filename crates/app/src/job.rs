//! Work for the engine's thread, and what comes of it.

use std::time::Duration;

use wuzi_coach::course::{Aim, Ruling};
use wuzi_coach::{Answer, Coach, Goal, Hint, Remark, Review, Survey, Turn};
use wuzi_engine::{Bot, Engine, Finding, Level, Limits, Observer};
use wuzi_rules::{Action, Color, Ending, Game, Move, Point, Referee, Rules};

use crate::searching::{self, Assessment};
use crate::settings::analysis::Resources;
use crate::settings::start::Start;
use crate::ticket::Ticket;

/// Stands in for the clock when games must repeat: about what a modest computer searches.
const NODES_PER_MILLISECOND: u64 = 160;
const MOST_OPENING_NODES: u64 = 160_000;
/// The computer takes a draw when it stands worse, or in a long game no better.
const WORSE: f64 = 0.35;
const EVEN: f64 = 0.55;
const LONG_GAME: usize = 40;
/// The hash table of every job that has no say in it.
const USUAL_BYTES: usize = 16 << 20;
const SOLVE_TIME: Duration = Duration::from_secs(10);

/// A request that is complete in itself.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Job {
    pub ticket: Ticket,
    pub(crate) work: Work,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Choice {
    pub game: Game,
    level: Level,
    /// It plays in the place of the level.
    pub bot: Option<Bot>,
    limits: Limits,
    seed: u64,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Work {
    Move(Choice),
    /// A step of the opening rule; the referee's game is the choice's.
    Negotiate(Choice, Box<Referee>),
    /// Whether the computer, holding this colour, accepts a draw.
    Draw(Game, Color),
    Hint(Choice),
    Remark(Game, Move),
    SecondTry(Game, Move, Box<Remark>),
    Review(Vec<Turn>),
    /// Goes on until it is stopped or the result is decided.
    Analyze(Game, Resources),
    /// One position of a book, for this long.
    Deepen(Game, Resources, Duration),
    Defences(Game),
    FifthMoves(Game),
    Solve(Game),
    /// A balanced one, by a seed.
    Opening(Rules, u64),
    Attempt {
        game: Game,
        mv: Move,
        goal: Goal,
        moves: u32,
        known: Option<Point>,
    },
    /// What the player has done in a lesson, or with `None` what they could do.
    Lesson(Box<Referee>, Aim, Option<Action>),
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum EngineReply {
    Act(Action),
    Draw(bool),
    Hint(Hint),
    Remark(Box<Remark>),
    /// From 0 to 1.
    Reviewing(f32),
    /// The index of the move that decided the game, before the review is done.
    Decisive(usize, Box<Remark>),
    Review(Box<Review>),
    Analysis(Assessment),
    Deepened(Assessment),
    Survey(Survey),
    LosingPoints(Vec<Point>),
    Finding(Finding),
    Answer(Answer),
    Ruling(Ruling),
    RightAction(Option<Action>),
    Opening(Option<Box<Game>>),
    /// From an outside engine, which only a desktop has.
    #[cfg_attr(feature = "transfer", serde(skip))]
    Forfeit(Forfeit),
    /// The engine has crashed on the job, for this reason.
    Failed(String),
}

impl EngineReply {
    /// Whether its job searches no further.
    pub fn is_final(&self) -> bool {
        !matches!(
            self,
            Self::Reviewing(_)
                | Self::Decisive(..)
                | Self::Analysis(_)
                | Self::LosingPoints(_)
                | Self::Survey(Survey { is_done: false, .. })
        )
    }
}

/// A request to another program.
#[derive(Clone, Debug)]
pub struct EngineJob {
    pub ticket: Ticket,
    pub program: String,
    pub game: Game,
    pub task: EngineTask,
}

#[derive(Clone, Copy, Debug)]
pub enum EngineTask {
    /// One move, in this time.
    Move(Duration),
    /// Goes on, ever deeper, until it is stopped.
    Analyze(Resources),
}

/// Why an outside engine has lost its game.
#[derive(Clone, Debug)]
pub struct Forfeit {
    pub ending: Ending,
    /// Names the text that explains it, which may quote the `detail`.
    pub cause: &'static str,
    pub detail: String,
}

impl Job {
    fn resources(&self) -> Option<Resources> {
        match self.work {
            Work::Analyze(_, resources) | Work::Deepen(_, resources, _) => Some(resources),
            _ => None,
        }
    }

    /// If the player has had a say in it. The host sets them.
    pub fn threads(&self) -> Option<usize> {
        self.resources().map(|resources| resources.threads)
    }

    /// Blocks until the work is done or the observer says stop.
    pub fn run(
        &self,
        engine: &mut Engine,
        observer: &mut dyn Observer,
        post: &mut dyn FnMut(EngineReply),
    ) {
        engine.set_hash_bytes(self.resources().map_or(USUAL_BYTES, |resources| resources.bytes));
        match &self.work {
            Work::Move(choice) => {
                post(EngineReply::Act(Action::Move(choice.make(engine, observer))))
            }
            Work::Negotiate(Choice { limits, seed, .. }, referee) => {
                let mut limits = *limits;
                limits.nodes = limits
                    .nodes
                    .or(limits.time.map(Limits::nodes_within))
                    .map(|nodes| nodes.min(MOST_OPENING_NODES));
                if let Some(action) = engine.negotiate(referee, limits, *seed, observer) {
                    post(EngineReply::Act(action));
                }
            }
            Work::Draw(game, color) => {
                let chance = Coach::new(observer).chance(game);
                let least = if game.moves().len() < LONG_GAME { WORSE } else { EVEN };
                post(EngineReply::Draw(
                    (if game.to_move() == *color { chance } else { 1.0 - chance }) <= least,
                ));
            }
            Work::Hint(choice) => {
                let mv = choice.make(engine, observer);
                post(EngineReply::Hint(Coach::new(observer).hint(&choice.game, mv)));
            }
            Work::Remark(game, mv) => {
                post(EngineReply::Remark(Box::new(Coach::new(observer).remark(game, *mv))))
            }
            Work::SecondTry(game, mv, first) => post(EngineReply::Remark(Box::new(
                Coach::new(observer).second_try(game, *mv, first),
            ))),
            Work::Review(turns) => {
                let review = Coach::new(observer).review(turns, |share, finding| {
                    post(EngineReply::Reviewing(share));
                    if let Some((index, remark)) = finding {
                        post(EngineReply::Decisive(index, Box::new(remark)));
                    }
                });
                if let Some(review) = review {
                    post(EngineReply::Review(Box::new(review)));
                }
            }
            Work::Analyze(game, resources) => {
                let first = searching::glance(game, resources.lines, engine, observer);
                let depth = first.depth;
                post(EngineReply::Analysis(first));
                post(EngineReply::LosingPoints(Coach::new(observer).losing_points(game)));
                let report = &mut |found| post(EngineReply::Analysis(found));
                searching::analyze(game, resources.lines, depth, engine, observer, report);
            }
            Work::Deepen(game, resources, time) => post(EngineReply::Deepened(searching::deepen(
                game,
                resources.lines,
                *time,
                engine,
                observer,
            ))),
            Work::Defences(game) | Work::FifthMoves(game) => {
                let report = |survey: &Survey| post(EngineReply::Survey(survey.clone()));
                let survey = match self.work {
                    Work::Defences(_) => Coach::new(observer).defences(game, report),
                    _ => Coach::new(observer).fifth_moves(game, report),
                };
                post(EngineReply::Survey(survey));
            }
            Work::Solve(game) => post(EngineReply::Finding(
                engine.solve_by_any_means(game, Limits::time(SOLVE_TIME), observer).finding,
            )),
            Work::Opening(rules, seed) => {
                post(EngineReply::Opening(Start::Balanced.game(*rules, *seed).map(Box::new)))
            }
            Work::Attempt { game, mv, goal, moves, known } => post(EngineReply::Answer(
                Coach::new(observer).attempt(game, *mv, *goal, *moves, *known),
            )),
            Work::Lesson(referee, aim, Some(action)) => {
                post(EngineReply::Ruling(Coach::new(observer).rule_on(referee, *action, aim)))
            }
            Work::Lesson(referee, aim, None) => {
                post(EngineReply::RightAction(Coach::new(observer).right_action(referee, aim)))
            }
        }
    }
}

impl Choice {
    pub(crate) fn new(
        game: &Game,
        level: Level,
        millis: u32,
        is_repeatable: bool,
        seed: u64,
    ) -> Self {
        let limits = match (level == Level::MAX, is_repeatable) {
            (true, true) => Limits::nodes(u64::from(millis) * NODES_PER_MILLISECOND),
            (true, false) => Limits::time(Duration::from_millis(millis.into())),
            (false, _) => Limits::default(),
        };
        Self { game: game.clone(), level, bot: None, limits, seed }
    }

    fn make(&self, engine: &mut Engine, observer: &mut dyn Observer) -> Move {
        if self.limits.nodes.is_some() {
            // What an earlier, cancelled job left behind must not change the answer.
            engine.clear();
        }
        let mv = match self.bot {
            Some(bot) => engine.play_as(&self.game, bot, self.limits, self.seed, observer),
            None => engine.play(&self.game, self.level, self.limits, self.seed, observer),
        };
        mv.unwrap_or(Move::Pass)
    }
}
