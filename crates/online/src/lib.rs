//! Online play without sockets or clocks. The crate is internal; the protocol, which
//! `docs/reference/protocol.md` describes, is not.
#![forbid(unsafe_code)]

mod invitation;
mod lobby;
mod protocol;
mod refusal;
mod room;
mod score_sheet;

pub use invitation::Invitation;
pub use lobby::*;
pub use protocol::*;
pub use refusal::{Cause, Reason, Refusal};
pub use room::Room;
pub use score_sheet::{Conditions, Entry, ScoreSheet};
