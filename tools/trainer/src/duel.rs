//! Pairs of quick games between two engines. Time is the thread's own, so a busy machine does not
//! disturb the result.

use std::time::Duration;

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use wuzi_engine::training::rough_opening;
use wuzi_engine::{Engine, Limits, Observer};
use wuzi_rules::{Game, Rule, Rules, Size};

pub const HASH_BYTES: usize = 8 << 20;
/// A game this long is called a draw.
const MOST_MOVES: usize = 100;
/// A game is over when both sides give one of them such chances.
const SURE: f64 = 0.985;
/// Far from the seeds of self-play, whose openings the weights have seen.
const FIRST_SEED: u64 = 1 << 63;

#[derive(Clone, clap::Args)]
pub struct Conditions {
    #[arg(long, default_value_t)]
    pub rule: Rule,
    #[arg(long, default_value = "15")]
    pub size: Size,
    /// Milliseconds of the processor's time a move, all of which is used
    #[arg(long, default_value_t = 10)]
    pub time: u64,
    /// Nodes a move instead, which gives the same games on every machine
    #[arg(long)]
    pub nodes: Option<u64>,
    /// Runs with different seeds play different openings
    #[arg(long, default_value_t = 0)]
    pub seed: u16,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    pub concurrency: u16,
}

impl Conditions {
    pub fn rules(&self) -> Result<Rules> {
        Ok(Rules::five_in_a_row(self.size, self.rule)?)
    }

    /// The first engine's scores, from 0 to 1, with each colour in the opening of this `number`.
    pub fn play_pair(&self, engines: &mut [Engine; 2], number: usize) -> Result<[f64; 2]> {
        let seed = FIRST_SEED | u64::from(self.seed) << 32 | number as u64;
        let opening = rough_opening(&mut engines[1], self.rules()?, seed);
        let opening = opening.context("found no balanced opening")?;
        Ok([self.play(engines, opening.clone(), 0)?, self.play(engines, opening, 1)?])
    }

    fn play(&self, engines: &mut [Engine; 2], mut game: Game, mut mover: usize) -> Result<f64> {
        let mut limits = Limits::default();
        (limits.nodes, limits.uses_all_time) = (self.nodes, true);
        limits.time = self.nodes.is_none().then_some(Duration::from_millis(self.time));
        engines.iter_mut().for_each(Engine::clear);
        let mut opponent_is_sure = false;
        while game.moves().len() < MOST_MOVES {
            let (color, mut clock) = (game.to_move(), Clock(ThreadTime::now()));
            let analysis = engines[mover].think(&game, limits, &mut clock);
            let chance = analysis.lines.first().map_or(0.5, |line| line.score.win_chance());
            game.play(analysis.best_move())?;
            let winner = match game.outcome() {
                Some(outcome) if outcome.winner.is_none() => break,
                Some(outcome) => outcome.winner,
                // Both must agree, or claiming false wins would pay.
                None if opponent_is_sure && chance <= 1.0 - SURE => Some(!color),
                None => None,
            };
            if let Some(winner) = winner {
                return Ok(f64::from((winner == color) == (mover == 0)));
            }
            (mover, opponent_is_sure) = (1 - mover, chance >= SURE);
        }
        Ok(0.5)
    }

    /// Runs `work` on each thread, and reports the first error.
    pub fn on_threads(&self, work: impl Fn() -> Result<()> + Sync) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.concurrency.into()).build()?;
        pool.broadcast(|_| work()).into_iter().collect()
    }
}

struct Clock(ThreadTime);

impl Observer for Clock {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}
