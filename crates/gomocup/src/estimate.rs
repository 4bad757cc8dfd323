//! A score, as engines print it.

use std::fmt;
use std::str::FromStr;

/// Wuzi's points are the log-odds of winning times this.
const PER_LOG_ODDS: f64 = 200.0;

/// For the engine that gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Estimate {
    /// In the engine's own units.
    Points(i32),
    /// The plies to the end, less than zero if the engine loses.
    EndsIn(i32),
}

impl Estimate {
    /// In Wuzi's points.
    pub fn of_chance(chance: f64) -> Self {
        Self::Points((PER_LOG_ODDS * (chance / (1.0 - chance)).ln()).round() as i32)
    }

    /// The reverse.
    pub fn chance(self) -> f64 {
        1.0 / (1.0 + (-f64::from(self.points()) / PER_LOG_ODDS).exp())
    }

    /// A decided game is beyond any points.
    pub fn points(self) -> i32 {
        match self {
            Self::Points(points) => points,
            Self::EndsIn(plies) => plies.signum() * i32::MAX,
        }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Points(points) => write!(f, "{points}"),
            Self::EndsIn(plies @ ..0) => write!(f, "-M{}", plies.unsigned_abs()),
            Self::EndsIn(plies) => write!(f, "+M{plies}"),
        }
    }
}

impl FromStr for Estimate {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.contains(['M', 'm']) {
            true => text.replace(['M', 'm'], "").parse().map(Self::EndsIn),
            false => text.parse().map(Self::Points),
        }
    }
}
