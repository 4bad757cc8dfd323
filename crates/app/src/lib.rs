//! Wuzi without a screen. [`App`] takes [`Event`]s, returns [`Effect`]s and offers a plain view; it
//! opens no file, starts no thread and reads no clock. Internal: any release may change it.
#![forbid(unsafe_code)]

mod app;
mod board_view;
mod effect;
mod event;
mod job;
mod play;
mod series;
mod session;
mod settings;
mod setup;
mod sound;
mod texts;

pub use app::{App, Note, Question, Screen};
pub use board_view::{BoardView, Stone};
pub use effect::{Effect, Ticket};
pub use event::{Event, Problem};
pub use job::Job;
pub use play::{Play, PlayEvent};
pub use session::{Host, Session};
pub use settings::{Settings, Theme};
pub use setup::{Mode, PRESETS, Preset, Setup};
pub use sound::Sound;
pub use texts::{Language, Texts};
