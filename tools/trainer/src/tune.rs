//! Tunes all the search's constants at once by SPSA: each pair of games is played between two
//! opposite random changes, and the constants move a little towards the winner's.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use fastrand::Rng;
use wuzi_engine::training::{Tuning, retune};

use crate::duel::{Conditions, HASH_BYTES};
use crate::evaluation::{Evaluation, changed};

const PAIRS_BETWEEN_REPORTS: usize = 250;

#[derive(clap::Args)]
pub struct Options {
    /// Where to start from, as futility_margin=80; a line of an earlier run's output will do
    changes: Vec<String>,
    #[command(flatten)]
    conditions: Conditions,
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// The share of its step that a constant moves when one side wins both games. It falls to a third
    #[arg(long, default_value_t = 0.03)]
    rate: f64,
}

pub fn run(options: &Options) -> Result<()> {
    let conditions = &options.conditions;
    let engine = Evaluation::BuiltIn.engines(conditions.rules()?, &[], HASH_BYTES)?;
    let shared = Mutex::new(Constants::of(changed(Tuning::FOR_NETWORK, &options.changes)?));
    let constants = || shared.lock().expect("no thread panics while it holds them");
    let pairs = AtomicUsize::new(0);
    conditions.on_threads(|| {
        let mut engines = [engine(), engine()];
        while let number = pairs.fetch_add(1, Relaxed)
            && 2 * number < options.games
        {
            let mut rng = Rng::with_seed(u64::from(conditions.seed) << 32 | number as u64);
            let signs = constants().random_signs(&mut rng);
            for (engine, steps) in engines.iter_mut().zip([1.0, -1.0]) {
                retune(engine, constants().moved(&signs, steps).rounded(|| rng.f64()));
            }
            let [first, second] = conditions.play_pair(&mut engines, number)?;
            let rate = options.rate / (1.0 + 4.0 * number as f64 / options.games as f64);
            let mut constants = constants();
            *constants = constants.moved(&signs, rate * (first + second - 1.0));
            if number % PAIRS_BETWEEN_REPORTS == 0 {
                eprintln!("{} games: {constants}", 2 * number);
            }
        }
        Ok(())
    })?;
    println!("{}", constants());
    Ok(())
}

/// Each constant's value as a real number, and its step.
struct Constants(Vec<(f64, f64)>);

impl Constants {
    fn of(mut tuning: Tuning) -> Self {
        let fields = tuning.fields().into_iter();
        Self(fields.map(|(_, value, step)| ((*value).into(), step.into())).collect())
    }

    fn random_signs(&self, rng: &mut Rng) -> Vec<f64> {
        self.0.iter().map(|_| if rng.bool() { 1.0 } else { -1.0 }).collect()
    }

    /// No constant makes sense below zero.
    fn moved(&self, signs: &[f64], steps: f64) -> Self {
        let both = self.0.iter().zip(signs);
        Self(
            both.map(|(&(value, step), sign)| ((value + steps * sign * step).max(0.0), step))
                .collect(),
        )
    }

    /// Rounds down after adding a `fraction`. Random ones let a small whole number feel a small move.
    fn rounded(&self, mut fraction: impl FnMut() -> f64) -> Tuning {
        let mut tuning = Tuning::FOR_NETWORK;
        for ((_, field, _), (value, _)) in tuning.fields().into_iter().zip(&self.0) {
            *field = (value + fraction()) as i32;
        }
        tuning
    }
}

impl std::fmt::Display for Constants {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut tuning = self.rounded(|| 0.5);
        tuning.fields().into_iter().try_for_each(|(name, value, _)| write!(f, "{name}={value} "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn constants_move_by_their_own_steps_and_stop_at_zero() {
        let moved =
            Constants(vec![(100.0, 20.0), (3.0, 8.0), (12.0, 0.0)]).moved(&[1.0, -1.0, 1.0], 0.5);
        assert_eq!(moved.0, [(110.0, 20.0), (0.0, 8.0), (12.0, 0.0)]);
    }

    #[test]
    fn what_it_prints_can_be_started_from() {
        let mut constants = Constants::of(Tuning::FOR_NETWORK);
        constants = constants.moved(&constants.random_signs(&mut Rng::with_seed(1)), 1.0);
        let words: Vec<_> = constants.to_string().split_whitespace().map(String::from).collect();
        assert_eq!(Constants::of(changed(Tuning::FOR_TABLES, &words).unwrap()).0, constants.0);
    }
}
