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
mod searching;
mod session;
mod settings;
mod sound;
mod storage;
mod study;
mod texts;
mod ticket;
mod view;

pub use app::bookmark::Bookmark;
pub use app::state::{App, ReplayPlace};
pub use documents::id::{DocumentId, GameId};
pub use effect::Effect;
pub use event::Event;
pub use job::{EngineJob, EngineReply, EngineTask, Forfeit, Job};
pub use learn::event::{ExerciseEvent, LessonEvent};
pub use library::event::{FileEvent, LibraryEvent};
pub use library::filter_form::{FilterEvent, FilterForm};
pub use library::typed_path::TypedPath;
pub use online::event::{LobbyEvent, OnlineEvent, RoomEvent};
pub use online::link::connection::{Connect, News, Target, Trouble};
pub use online::link::connector::{Connector, Step};
pub use online::link::keyring::{Device, last_seat};
pub use online::room::state::Room;
pub use opponent::Opponent;
pub use platform::{FilePurpose, FrontEndTask, Platform};
pub use play::event::{NewGame, PlayEvent, SlotEvent, Variant};
pub use problem::Problem;
pub use route::{LearnTab, OnlinePage, Route, Tab};
pub use searching::{Assessment, ScoredLine};
pub use session::{Host, Session};
pub use settings::analysis::{AnalysisSettings, Resources};
pub use settings::event::SettingsChange;
pub use settings::presets::{PRESETS, Preset};
pub use settings::setup::{Setup, Setups};
pub use settings::start::Start;
pub use settings::toml_file::parse_toml;
pub use settings::values::{Pieces, Settings, Theme};
pub use sound::Sound;
pub use storage::answer::{answer, library_problem};
pub use storage::backup::{back_up, restore};
pub use storage::files::{ReadFile, all_read, encode_for, opened, read_bytes, titled};
pub use storage::request::{FileReply, FileRequest, Reply, Request, Source};
pub use study::event::{
    Detail, EditorEvent, ExportChoices, Inquiry, MarkTool, PositionEvent, StudyEvent,
};
pub use texts::bundle::Texts;
pub use texts::language::Language;
pub use ticket::Ticket;
pub use view::action::{Action, Icon, Rank};
pub use view::board::{BoardView, Candidate, Stone};
pub use view::explorer::{Explorer, NextMove};
pub use view::field::{ChoiceStyle, Field, Handler, Input, TextInput};
pub use view::keys::{Key, Shortcut};
pub use view::note::Note;
pub use view::overview::{Chance, Overview};
pub use view::parts::{Card, Graph, GraphKind, Item, ListStyle, Mark, MoveEntry, Part, Tone};
pub use view::scoreboard::{Phase, PlayerBar, Scoreboard};
pub use view::screen::{Board, Dialog, Steering, View};
pub use view::tags::Tag;
pub use view::tree::{Tree, TreeNode};
pub use wuzi_library::{Mode, Scope};
pub use wuzi_look::Portrait;
