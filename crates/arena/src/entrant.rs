use std::path::Path;
use std::time::{Duration, Instant};

use wuzi_engine::{Bot, Engine, Level, Limits, Observer};
use wuzi_gomocup::{Allowance, Failure, Outside};
use wuzi_record::{Player, PlayerKind};
use wuzi_rules::{Action, Demand, Game, Move, OpeningRule, Referee, Rules};

pub type MakeEngine = Box<dyn Fn() -> Engine + Sync>;

/// One side of a match.
pub struct Entrant {
    pub player: Player,
    pub allowance: Allowance,
    /// Makes the engine for a level; the trainer's have other weights.
    pub make_engine: MakeEngine,
}

impl Entrant {
    pub fn new(player: Player, allowance: Allowance) -> Self {
        Self { player, allowance, make_engine: Box::new(Engine::new) }
    }

    pub fn name(&self) -> String {
        if self.player.name.is_empty() {
            self.player.kind.to_string()
        } else {
            self.player.name.clone()
        }
    }

    /// The name and the limits.
    pub(crate) fn description(&self) -> String {
        let Allowance { time, nodes, threads, .. } = self.allowance;
        let limits = [
            time.map(|time| format!(" {}ms", time.as_millis())),
            nodes.map(|nodes| format!(" {nodes} nodes")),
        ];
        let threads = (threads > 1).then(|| format!(" {threads} threads"));
        self.name() + &limits.into_iter().chain([threads]).flatten().collect::<String>()
    }

    /// A fresh player for one game.
    pub(crate) fn start(
        &self,
        rules: Rules,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Program, Failure> {
        let strength = match &self.player.kind {
            PlayerKind::Engine(path) => {
                return Outside::start(Path::new(path), rules, self.allowance, cancelled)
                    .map(Program::Outside);
            }
            PlayerKind::Level(level) => Level::new(*level).map(Strength::Level),
            PlayerKind::Bot(number) => Bot::new(*number).map(Strength::Bot),
            _ => None,
        };
        let strength =
            strength.ok_or(Failure::NotStarted("a match is between programs".to_owned()))?;
        let mut engine = Box::new((self.make_engine)());
        let mut limits = Limits::default();
        if matches!(strength, Strength::Level(Level::MAX) | Strength::Bot(Bot::LAST)) {
            limits.time = self.allowance.time;
            limits.nodes = self.allowance.nodes;
            engine.set_threads(self.allowance.threads);
            engine.prepare(rules);
        }
        Ok(Program::Own { engine, strength, limits })
    }
}

pub(crate) enum Strength {
    Level(Level),
    Bot(Bot),
}

pub(crate) enum Program {
    Own { engine: Box<Engine>, strength: Strength, limits: Limits },
    Outside(Outside),
}

struct MoveTimer<'a>(Instant, &'a dyn Fn() -> bool);

impl Observer for MoveTimer<'_> {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn should_stop(&self) -> bool {
        self.1()
    }
}

impl Program {
    /// One action, or all of an outside engine's turn in Swap2.
    pub fn act(
        &mut self,
        referee: &Referee,
        seed: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Vec<Action>, Failure> {
        match self {
            _ if referee.demand() == Demand::Play => {
                Ok(vec![Action::Move(self.choose(referee.game(), seed, cancelled)?)])
            }
            Self::Outside(outside) if referee.terms().opening == OpeningRule::Swap2 => {
                outside.swap2(referee, cancelled)
            }
            Self::Outside(_) => Err(Failure::NotStarted(
                "of the opening rules, the protocol knows only Swap2".to_owned(),
            )),
            Self::Own { engine, limits, .. } => {
                let mut limits = *limits;
                limits.nodes = limits.nodes.or(limits.time.map(Limits::nodes_within));
                let action = engine.negotiate(
                    referee,
                    limits,
                    seed,
                    &mut MoveTimer(Instant::now(), cancelled),
                );
                action.filter(|_| !cancelled()).map(|action| vec![action]).ok_or(Failure::Cancelled)
            }
        }
    }

    fn choose(
        &mut self,
        game: &Game,
        seed: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Move, Failure> {
        let mut timer = MoveTimer(Instant::now(), cancelled);
        let mv = match self {
            Self::Outside(outside) => outside.choose(game, cancelled)?,
            // The openings give the variety that `play` would buy with a little strength.
            Self::Own { engine, strength: Strength::Level(Level::MAX), limits } => {
                engine.think(game, *limits, &mut timer).best_move()
            }
            Self::Own { engine, strength: Strength::Bot(bot), limits } => {
                engine.play_as(game, *bot, *limits, seed, &mut timer).unwrap_or(Move::Pass)
            }
            Self::Own { engine, strength: Strength::Level(level), limits } => {
                engine.play(game, *level, *limits, seed, &mut timer).unwrap_or(Move::Pass)
            }
        };
        if cancelled() { Err(Failure::Cancelled) } else { Ok(mv) }
    }
}
