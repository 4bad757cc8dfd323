use std::time::Duration;

use wuzi_engine::{Engine, Level, Limits, Observer};
use wuzi_rules::{Ending, Game, Move};

use crate::Ticket;
use crate::effect::{Effect, Shared};

/// Stands in for the clock when games must repeat: about what a modest computer searches.
const NODES_PER_MILLISECOND: u64 = 1_000;

/// A request for one move, complete in itself.
#[derive(Clone, Debug)]
pub struct Job {
    pub ticket: Ticket,
    pub game: Game,
    pub level: Level,
    pub limits: Limits,
    pub seed: u64,
}

/// A request for one move from another program.
#[derive(Clone, Debug)]
pub struct EngineJob {
    pub ticket: Ticket,
    pub program: String,
    pub game: Game,
    pub time: Duration,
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
    /// Blocks until the move is found or the observer says stop.
    pub fn run(&self, engine: &mut Engine, observer: &mut dyn Observer) -> Move {
        if self.limits.nodes.is_some() {
            // What an earlier, cancelled job left behind must not change the answer.
            engine.clear();
        }
        engine.play(&self.game, self.level, self.limits, self.seed, observer).unwrap_or(Move::Pass)
    }
}

impl Shared {
    pub(crate) fn ask_engine(&mut self, program: &str, game: &Game) -> Ticket {
        let (ticket, time) = (self.ticket(), Duration::from_millis(self.settings.think_ms.into()));
        let job = EngineJob { ticket, program: program.to_owned(), game: game.clone(), time };
        self.effects.push(Effect::AskEngine(Box::new(job)));
        ticket
    }

    pub(crate) fn think(&mut self, game: &Game, level: Level, millis: u32) -> Ticket {
        let limits = match (level == Level::MAX, self.repeatable) {
            (true, true) => Limits::nodes(u64::from(millis) * NODES_PER_MILLISECOND),
            (true, false) => Limits::time(Duration::from_millis(millis.into())),
            (false, _) => Limits::default(),
        };
        let job = Job {
            ticket: self.ticket(),
            game: game.clone(),
            level,
            limits,
            seed: self.rng.u64(..),
        };
        let ticket = job.ticket;
        self.effects.push(Effect::Think(Box::new(job)));
        ticket
    }
}
