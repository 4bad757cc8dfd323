//! Stored games and save slots. Internal: any release may change it, but never so that a stored
//! database stops opening.
#![forbid(unsafe_code)]

mod amendment;
mod backup;
mod interface;
mod line;
mod model;
mod names;
mod pairs;
mod postings;
#[cfg(feature = "sqlite")]
mod store;
mod text;
mod totals;

pub use backup::{Backup, BadBackup};
pub use interface::{Error, Imported, Store};
pub use model::*;
pub use names::{NameSearch, Unnamed};
pub use pairs::{PairStore, Pairs, replay_journal, write_journal};
#[cfg(feature = "sqlite")]
pub use store::{Library, Recovery};
