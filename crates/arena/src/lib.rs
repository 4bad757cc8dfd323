//! Matches and tournaments between engines, and their statistics. Internal: any release may change it.
#![forbid(unsafe_code)]

mod adjudication;
mod contest;
mod effort;
mod entrant;
mod game;
mod journal;
mod log;
mod openings;
mod player;
mod ratings;
mod stamp;
mod standings;
mod statistics;

pub use adjudication::{Adjudication, WinningScore};
pub use contest::{Contest, Format};
pub use effort::Effort;
pub use entrant::{Entrant, MakeEngine};
pub use game::Forfeit;
pub use journal::Journal;
pub use log::Log;
pub use openings::{Openings, parse_openings};
pub use ratings::Rating;
pub use stamp::MOST_PLAYERS;
pub use standings::{PlayedGame, Standings, Totals};
pub use statistics::{Sprt, Tally};
pub use wuzi_gomocup::manager::{Allowance, MatchClock};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("line {line}: {cause}")]
    Opening { line: usize, cause: String },
    #[error("there is no opening in it")]
    NoOpenings,
    #[error("it holds games of another match ({found}); this one is {expected}")]
    OtherMatch { expected: String, found: String },
    #[error(
        "it holds games of another match, whose player {number} is {found}; in this one it is {expected}"
    )]
    OtherPlayer { number: usize, expected: String, found: String },
    #[error("it holds games of another match: {0} has changed since they were played")]
    ChangedPlayer(String),
    #[error("it holds something other than a match's games")]
    NotAMatch,
    #[error("{player} cannot play: {cause}")]
    CannotPlay { player: String, cause: String },
    #[error("the log cannot be written: {0}")]
    Log(std::io::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
