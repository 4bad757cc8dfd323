use std::path::PathBuf;

use wuzi_record::{ReadError, Record, WriteError};

use crate::{
    EditorEvent, EngineReply, ExerciseEvent, Mode, OnlineEvent, PlayEvent, ReplayEvent, Reply,
    Settings, ShelfEvent, SlotEvent, StudyEvent, Ticket,
};

/// What the player did, or what the host reports.
#[derive(Debug)]
pub enum Event {
    /// Goes straight home, without asking.
    Home,
    /// Starts a game with the remembered set-up.
    Start(Mode),
    /// Plays on from the end of a record, between its players.
    StartFrom(Box<Record>),
    /// Takes up the unfinished game that was played last.
    Continue,
    /// Starts a new game from the position on the screen.
    PlayOn(Mode),
    OpenSetup(Mode),
    OpenSettings,
    OpenHelp,
    OpenLibrary,
    /// Lists the games that reached the position on the screen.
    FindPosition,
    /// Replays the game, or studies the position, that is on the screen.
    OpenReplay,
    /// Replays the game on the screen, with its review.
    OpenReview,
    /// An empty analysis board.
    OpenAnalysis,
    OpenPuzzles,
    OpenRating,
    OpenLobby,
    Host,
    /// An invitation, with any words around it; or a server's address, to make a room there.
    Join(String),
    Rejoin,
    /// Joins under this name, with these conditions if a room is made, whatever the set-up says.
    Connect(wuzi_online::Invitation, String, Box<wuzi_online::Conditions>),
    Online(OnlineEvent),
    StartPuzzle(wuzi_coach::Set),
    /// Plays the level that the rating suggests.
    PlayRated,
    /// Sets up the position before the reviewed error on the screen.
    TryAgain,
    OpenEditor,
    View(Box<Record>),
    OpenFile(PathBuf),
    /// Adds files and folders to the library.
    Import(Vec<PathBuf>),
    SaveAs(PathBuf),
    Paste(String),
    /// The page's own address, with a game or a room's code after its `#`.
    FollowLink(String),
    /// The front end has put [`App::copy_text`](crate::App::copy_text) on the clipboard.
    Copied,
    /// Leaves the screen, asking first if that ends a game or the program.
    Back,
    /// Ends the program, asking first during a game.
    Quit,
    /// Answers the open question.
    Answer(bool),
    DismissAlert,
    ChangeSettings(Box<Settings>),
    Play(PlayEvent),
    Replay(ReplayEvent),
    Editor(EditorEvent),
    Shelf(ShelfEvent),
    Slot(SlotEvent),

    Study(StudyEvent),
    Exercise(ExerciseEvent),
    EngineReply(Ticket, EngineReply),
    Forfeited(Ticket, crate::Forfeit),
    Woken(Ticket),
    Storage(Reply),
    Trouble(Problem),
}

macro_rules! events_from {
    ($($variant:ident($kind:ty)),*) => {$(
        impl From<$kind> for Event {
            fn from(event: $kind) -> Self {
                Self::$variant(event)
            }
        }
    )*};
}

events_from!(
    Play(PlayEvent),
    Replay(ReplayEvent),
    Editor(EditorEvent),
    Shelf(ShelfEvent),
    Slot(SlotEvent),
    Study(StudyEvent),
    Exercise(ExerciseEvent),
    Online(OnlineEvent),
    Storage(Reply),
    Trouble(Problem)
);

/// Something that went wrong in the host. Play goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    SettingsBroken { path: String, cause: String },
    SettingsNotSaved { path: String, cause: String },
    Library { path: String, cause: String },
    LibraryNewer { path: String },
    LibrarySetAside { path: String },
    NoSuchGame(i64),
    CannotOpen { path: String, cause: String },
    Unreadable { path: String, error: ReadError },
    ReadInPart { path: String, warnings: Vec<ReadError> },
    CannotWrite { path: String, cause: String },
    Unwritable { path: String, error: WriteError },
}
