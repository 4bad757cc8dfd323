//! Scores inside the search: integers, so that every machine finds the same move.

use crate::Score;

pub(crate) type Value = i32;

pub(crate) const INFINITY: Value = 31_000;
const WIN: Value = 30_000;
/// Values beyond this are wins or losses, not estimates.
pub(crate) const DECISIVE: Value = WIN - 1_000;
pub(crate) const MAX_ESTIMATE: Value = 6_000;
/// An estimate is the log-odds of winning times this.
pub const PER_LOG_ODDS: Value = 200;

/// A win whose last stone is the `plies`th from the root.
pub(crate) const fn win_after(plies: usize) -> Value {
    WIN - plies as Value
}

pub(crate) fn to_score(value: Value) -> Score {
    let plies = (WIN - value.abs()).unsigned_abs();
    if value > DECISIVE {
        Score::WinIn(plies)
    } else if value < -DECISIVE {
        Score::LossIn(plies)
    } else {
        Score::Chance(1.0 / (1.0 + (-f64::from(value) / f64::from(PER_LOG_ODDS)).exp()))
    }
}
