//! An entrant while it plays a game.

use std::sync::Arc;
use std::time::{Duration, Instant};

use wuzi_engine::{Analysis, Bot, Engine, Level, Limits, Observer, Score};
use wuzi_gomocup::Estimate;
use wuzi_gomocup::brain::share_of_clock;
use wuzi_gomocup::manager::{Allowance, Answer, Failure, Outside, Thought, Transcript};
use wuzi_record::PlayerKind;
use wuzi_rules::{Action, Demand, Game, Move, OpeningRule, Referee, Rules};

use crate::Entrant;

pub(crate) enum Strength {
    Level(Level),
    Bot(Bot),
}

pub(crate) struct Own {
    engine: Engine,
    strength: Strength,
    /// Only the strongest have one. The others keep their own limits.
    allowance: Option<Allowance>,
}

pub(crate) enum Playing {
    Own(Box<Own>),
    Outside(Box<Outside>),
}

struct Watch<'a> {
    asked: Instant,
    cancelled: &'a dyn Fn() -> bool,
    thought: Thought,
}

impl Observer for Watch<'_> {
    fn elapsed(&self) -> Duration {
        self.asked.elapsed()
    }

    fn should_stop(&self) -> bool {
        (self.cancelled)()
    }

    fn progress(&mut self, analysis: &Analysis) {
        let score = analysis.lines.first().map(|line| match line.score {
            Score::WinIn(plies) => Estimate::EndsIn(plies as i32),
            Score::LossIn(plies) => Estimate::EndsIn(-(plies as i32)),
            other => Estimate::of_chance(other.win_chance()),
        });
        self.thought = Thought { depth: Some(analysis.depth), score };
    }
}

impl Playing {
    pub fn start(
        entrant: &Entrant,
        rules: Rules,
        transcript: Arc<Transcript>,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Self, Failure> {
        if let Some(program) = entrant.program() {
            let outside =
                Outside::start(&program, rules, entrant.allowance, transcript, cancelled)?;
            return Ok(Self::Outside(Box::new(outside)));
        }
        let strength = match entrant.player.kind {
            PlayerKind::Level(level) => Level::new(level).map(Strength::Level),
            PlayerKind::Bot(number) => Bot::new(number).map(Strength::Bot),
            _ => None,
        };
        let strength =
            strength.ok_or(Failure::NotStarted("a match is between programs".to_owned()))?;
        let mut engine = (entrant.make_engine)();
        let is_strongest =
            matches!(strength, Strength::Level(Level::MAX) | Strength::Bot(Bot::LAST));
        let allowance = is_strongest.then_some(entrant.allowance);
        if let Some(Allowance { threads, memory, .. }) = allowance {
            engine.set_threads(threads);
            if memory != Allowance::default().memory {
                engine.set_hash_bytes(usize::try_from(memory).unwrap_or(usize::MAX));
            }
            engine.prepare(rules);
        }
        Ok(Self::Own(Box::new(Own { engine, strength, allowance })))
    }

    /// Whether it has been told its limits.
    pub fn is_timed(&self) -> bool {
        !matches!(self, Self::Own(own) if own.allowance.is_none())
    }

    /// One action, or all of an outside engine's turn in Swap2. `left` is the milliseconds on its clock.
    pub fn act(
        &mut self,
        referee: &Referee,
        left: Option<i64>,
        seed: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Answer<Vec<Action>>, Failure> {
        match self {
            Self::Outside(outside) if referee.demand() == Demand::Play => {
                let Answer { value, took, thought } =
                    outside.choose(referee.game(), left, cancelled)?;
                Ok(Answer { value: vec![Action::Move(value)], took, thought })
            }
            Self::Outside(outside) if referee.terms().opening == OpeningRule::Swap2 => {
                outside.swap2(referee, left, cancelled)
            }
            Self::Outside(_) => Err(Failure::NotStarted(
                "of the opening rules, the protocol knows only Swap2".to_owned(),
            )),
            Self::Own(own) => {
                let mut watch =
                    Watch { asked: Instant::now(), cancelled, thought: Thought::default() };
                let action = own.act(referee, left, seed, &mut watch);
                let action = action.filter(|_| !cancelled()).ok_or(Failure::Cancelled)?;
                Ok(Answer { value: vec![action], took: watch.elapsed(), thought: watch.thought })
            }
        }
    }
}

impl Own {
    fn limits(&self, left: Option<i64>) -> Limits {
        let mut limits = Limits::default();
        if let Some(Allowance { time, clock, nodes, depth, .. }) = self.allowance {
            let share =
                left.zip(clock).map(|(left, clock)| share_of_clock(left, clock.increment.into()));
            limits.time = time.into_iter().chain(share).min();
            (limits.nodes, limits.depth, limits.shares_nodes) = (nodes, depth, true);
        }
        limits
    }

    fn act(
        &mut self,
        referee: &Referee,
        left: Option<i64>,
        seed: u64,
        watch: &mut Watch,
    ) -> Option<Action> {
        let mut limits = self.limits(left);
        if referee.demand() == Demand::Play {
            return Some(Action::Move(self.choose(referee.game(), limits, seed, watch)));
        }
        limits.nodes = limits.nodes.or(limits.time.map(Limits::nodes_within));
        let action = self.engine.negotiate(referee, limits, seed, watch);
        // That was of whichever position it looked at last.
        watch.thought = Thought::default();
        action
    }

    fn choose(&mut self, game: &Game, limits: Limits, seed: u64, watch: &mut Watch) -> Move {
        match self.strength {
            // The openings give the variety that `play` would buy with a little strength.
            Strength::Level(Level::MAX) => self.engine.think(game, limits, watch).best_move(),
            Strength::Level(level) => {
                self.engine.play(game, level, limits, seed, watch).unwrap_or(Move::Pass)
            }
            Strength::Bot(bot) => {
                self.engine.play_as(game, bot, limits, seed, watch).unwrap_or(Move::Pass)
            }
        }
    }
}
