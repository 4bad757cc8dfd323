use std::fmt;

use wuzi_rules::Ending;

/// The most that an engine may print before an answer.
pub(super) const MOST_BYTES: u64 = 4 << 20;

/// Why an engine gave no move. All but the last lose the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    NotStarted(String),
    Refused(String),
    Exited,
    TimedOut,
    Flooded,
    Illegal(String),
    Foul(String),
    Cancelled,
}

impl Failure {
    pub fn ending(&self) -> Ending {
        match self {
            Self::TimedOut => Ending::Timeout,
            Self::Illegal(_) => Ending::IllegalMove,
            Self::Foul(_) => Ending::Foul,
            _ => Ending::Crash,
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotStarted(cause) => write!(f, "it cannot be started: {cause}"),
            Self::Refused(said) => write!(f, "it said {said:?}"),
            Self::Exited => f.write_str("it exited without an answer"),
            Self::TimedOut => f.write_str("it did not answer in time"),
            Self::Flooded => {
                write!(f, "it printed more than {} MiB without an answer", MOST_BYTES >> 20)
            }
            Self::Illegal(why) | Self::Foul(why) => write!(f, "its move is not allowed: {why}"),
            Self::Cancelled => f.write_str("it was stopped"),
        }
    }
}
