//! All that a server knows, without sockets, a disk or a clock. Its caller passes on what clients
//! say, stores [`Club::writes`], and then sends a new [`Club::snapshot`] to each client in
//! [`Club::take_stale`]. Times are Unix milliseconds. Internal: any release may change it.
#![forbid(unsafe_code)]

mod accounts;
mod clients;
mod club;
mod limits;
mod lobby;
mod moderation;
mod rating;
mod rooms;
mod seeks;
mod stored;
mod tournament;

pub use clients::ClientId;
pub use club::{Census, Club, Config};
pub use limits::{Limits, network};
pub use moderation::{Removal, stored_players};
pub use stored::{FinishedGame, Kind, Row};
