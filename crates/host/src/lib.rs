//! Carries out the application's effects on a desktop: threads, storage and sound.
//! Internal: any release may change it.
#![forbid(unsafe_code)]

mod backup;
mod desktop;
mod engine_thread;
mod files;
mod home;
mod import;
mod link;
mod mailbox;
mod originals;
mod outside_engines;
mod settings_file;
#[cfg(feature = "sound")]
mod sound;
mod storage;
#[cfg(test)]
mod tests;

pub use backup::back_up;
pub use desktop::Launch;
pub use files::{read_limited, read_records, read_stdin, write_atomically, write_records};
pub use home::Home;
pub use import::{ImportNews, import};
pub use outside_engines::analyze_outside;
pub use storage::recovery_problem;

pub use engine_thread::cores;
