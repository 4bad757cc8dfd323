//! Carries out the application's effects on a desktop: threads, storage and sound.
//! Internal: any release may change it.
#![forbid(unsafe_code)]

mod desktop;
mod files;
mod home;
mod mailbox;
mod settings_file;
#[cfg(feature = "sound")]
mod sound;
mod thinker;

pub use desktop::Launch;
pub use files::write_atomically;
pub use home::Home;
