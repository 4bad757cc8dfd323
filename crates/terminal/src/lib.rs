//! Wuzi in a terminal, in plain lines or full screen, with no game logic of its own.
//! Internal: any release may change it.
#![forbid(unsafe_code)]

mod full_screen;
mod plain;

pub use full_screen::run_full_screen;
pub use plain::run_plain;
