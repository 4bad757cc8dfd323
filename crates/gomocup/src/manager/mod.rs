//! The manager's end of the protocol: another program as a player.

mod allowance;
mod board_lines;
pub mod check;
mod failure;
mod outside;
mod process;
mod replies;
mod report;
mod thought;
mod transcript;

pub use allowance::{Allowance, MatchClock};
pub use failure::Failure;
pub use outside::{Answer, Outside};
pub use process::Program;
pub use report::{Report, Reported};
pub use thought::Thought;
pub use transcript::Transcript;
