//! Matches between engines, and their statistics. Internal: any release may change it.
#![forbid(unsafe_code)]

mod entrant;
mod journal;
mod openings;
mod runner;
mod statistics;

pub use entrant::{Entrant, MakeEngine};
pub use journal::{Journal, Standings};
pub use openings::{Openings, parse_openings};
pub use runner::Match;
pub use statistics::{Sprt, Tally};
pub use wuzi_gomocup::Allowance;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("line {line}: {cause}")]
    Opening { line: usize, cause: String },
    #[error("there is no opening in it")]
    NoOpenings,
    #[error("it holds games of another match ({found}); this one is {expected}")]
    OtherMatch { expected: String, found: String },
    #[error("it holds something other than a match's games")]
    NotAMatch,
    #[error("{player} cannot play: {cause}")]
    CannotPlay { player: String, cause: String },
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
