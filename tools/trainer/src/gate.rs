//! A match between two evaluations, or two sets of search constants.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use wuzi_arena::{Sprt, Tally};

use crate::duel::{Conditions, HASH_BYTES};
use crate::evaluation::Evaluation;

#[derive(clap::Args)]
pub struct Options {
    /// Search constants to change, as futility_margin=80
    pub changes: Vec<String>,
    /// What to try: a network file, a folder of tables, or "tables" for the built-in ones
    #[arg(long, default_value = "built-in")]
    pub weights: Evaluation,
    /// The same for the opponent
    #[arg(long, default_value = "built-in")]
    pub against: Evaluation,
    /// Search constants to change for the opponent
    #[arg(long, value_name = "NAME=VALUE", num_args = 1..)]
    pub theirs: Vec<String>,
    #[command(flatten)]
    pub conditions: Conditions,
    /// The most games to play
    #[arg(long, default_value_t = 2_000)]
    pub games: usize,
    /// Stops once it is shown to be HIGH Elo stronger or only LOW
    #[arg(long, value_name = "LOW,HIGH", default_value = "0,15", allow_hyphen_values = true)]
    pub sprt: Sprt,
    /// Plays all the games, for a figure that stopping early has not flattered
    #[arg(long)]
    pub all: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { conditions, sprt, .. } = options;
    let ours = options.weights.engines(conditions.rules()?, &options.changes, HASH_BYTES)?;
    let theirs = options.against.engines(conditions.rules()?, &options.theirs, HASH_BYTES)?;
    let (pairs, tally) = (AtomicUsize::new(0), Mutex::new(Tally::default()));
    conditions.on_threads(|| {
        let mut engines = [ours(), theirs()];
        while let number = pairs.fetch_add(1, Relaxed)
            && 2 * number < options.games
        {
            let scores = conditions.play_pair(&mut engines, number)?;
            let mut tally = tally.lock().expect("no thread panics while it counts");
            for score in scores {
                tally.wins += u32::from(score > 0.5);
                tally.losses += u32::from(score < 0.5);
                tally.draws += u32::from(score == 0.5);
            }
            tally.pairs[(2.0 * (scores[0] + scores[1])) as usize] += 1;
            if !options.all && sprt.verdict(*tally).is_some() {
                pairs.store(options.games, Relaxed);
            }
        }
        Ok(())
    })?;
    let tally = tally.into_inner()?;
    let [elo, error] = [tally.elo(), tally.elo_error()].map(|figure| figure.unwrap_or(f64::NAN));
    println!("{}: {elo:+.0} ± {error:.0} Elo in {} games", sprt.verdict_name(tally), tally.games());
    Ok(())
}
