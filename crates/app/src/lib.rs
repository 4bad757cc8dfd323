//! Wuzi without a screen. [`App`] takes [`Event`]s, returns [`Effect`]s and says what to show as a
//! [`View`]; it opens no file, starts no thread and reads no clock. Internal: any release may
//! change it.
#![forbid(unsafe_code)]

mod alerts;
mod app;
mod context;
mod documents;
mod effect;
mod event;
mod job;
mod learn;
mod library;
mod online;
mod opponent;
mod platform;
mod play;
mod problem;
mod route;
mod session;
mod settings;
mod sound;
mod storage;
mod study;
mod texts;
mod ticket;
mod view;

pub use app::state::{App, ReplayPlace};
pub use documents::id::{DocumentId, GameId};
pub use effect::Effect;
pub use event::Event;
pub use job::{EngineJob, EngineReply, Forfeit, Job};
pub use learn::event::ExerciseEvent;
pub use library::event::{FileEvent, LibraryEvent};
pub use online::connection::{Connect, News, Target};
pub use online::connector::{Connector, Failure, HeldSeats};
pub use online::event::OnlineEvent;
pub use online::room::Room;
pub use opponent::Opponent;
pub use platform::{FilePurpose, FrontEndTask, Platform};
pub use play::event::{NewGame, PlayEvent, SlotEvent};
pub use problem::Problem;
pub use route::{Route, Tab};
pub use session::{Host, Session};
pub use settings::event::SettingsChange;
pub use settings::presets::{PRESETS, Preset};
pub use settings::setup::{Setup, Setups};
pub use settings::start::Start;
pub use settings::values::{Settings, Theme};
pub use sound::Sound;
pub use storage::answer::{answer, library_problem};
pub use storage::files::{encode_for, opened, read_bytes};
pub use storage::request::{FileReply, FileRequest, Reply, Request, Source};
pub use study::event::{EditorEvent, PositionEvent, StudyEvent};
pub use texts::bundle::{Language, Texts};
pub use ticket::Ticket;
pub use view::action::{Action, Icon, Rank};
pub use view::board::{BoardView, Candidate, Stone};
pub use view::field::{ChoiceStyle, Field, Handler, Input, TextInput};
pub use view::keys::{Key, Shortcut};
pub use view::note::Note;
pub use view::parts::{Card, Graph, GraphKind, Item, ListStyle, Mark, MoveEntry, Part, Tone};
pub use view::scoreboard::{Phase, PlayerBar, Scoreboard};
pub use view::screen::{Board, Dialog, Steering, View};
pub use wuzi_library::{Mode, Scope};
