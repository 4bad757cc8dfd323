//! Stored games and save slots. Internal: any release may change it, but never so that a stored
//! database stops opening.
#![forbid(unsafe_code)]

mod model;
#[cfg(feature = "sqlite")]
mod store;

pub use model::*;
#[cfg(feature = "sqlite")]
pub use store::{Error, Imported, Library};
