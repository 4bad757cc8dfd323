//! Wuzi without a screen. [`App`] takes [`Event`]s, returns [`Effect`]s and offers a plain view; it
//! opens no file, starts no thread and reads no clock. Internal: any release may change it.
#![forbid(unsafe_code)]

mod app;
mod board_view;
mod bout;
mod clerk;
mod editor;
mod effect;
mod event;
mod exercise;
mod files;
mod game_link;
mod job;
mod online;
mod play;
mod replay;
mod series;
mod session;
mod settings;
mod setup;
mod shelf;
mod sound;
mod start;
mod storage;
mod texts;

pub use app::{App, Note, Question, Screen, SlotEvent, SlotView, Slots, Standing};
pub use board_view::{BoardView, Candidate, Stone};
pub use bout::{Bout, SeatView};
pub use clerk::{Clerk, library_problem};
pub use editor::{Editor, EditorEvent};
pub use effect::{Effect, Ticket};
pub use event::{Event, Problem};
pub use exercise::{Exercise, ExerciseEvent};
pub use files::{FileRequest, encode_for, opened, read_bytes};
pub use job::{EngineJob, EngineReply, Forfeit, Job};
pub use online::{Connect, Connector, Failure, HeldSeats, News, Online, OnlineEvent, Target};
pub use play::{Play, PlayEvent};
pub use replay::{Analyst, Replay, ReplayEvent, Reviewing, Study, StudyEvent, Tab};
pub use session::{Host, Session};
pub use settings::{Settings, Theme};
pub use setup::{PRESETS, Preset, Setup, TIME_CONTROLS};
pub use shelf::{Shelf, ShelfEvent};
pub use sound::Sound;
pub use start::Start;
pub use storage::{Document, Reply, Request};
pub use texts::{Language, Texts};
pub use wuzi_library::Mode;
