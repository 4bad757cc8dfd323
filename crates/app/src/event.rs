use crate::job::EngineReply;
use crate::learn::event::{ExerciseEvent, LessonEvent};
use crate::library::event::{FileEvent, LibraryEvent};
use crate::library::filter_form::FilterEvent;
use crate::online::event::{LobbyEvent, OnlineEvent, RoomEvent};
use crate::play::event::{NewGame, PlayEvent, SlotEvent};
use crate::problem::Problem;
use crate::route::Route;
use crate::settings::event::SettingsChange;
use crate::storage::request::{FileReply, Reply};
use crate::study::event::{EditorEvent, PositionEvent, StudyEvent};
use crate::ticket::Ticket;

/// What the player did, or what the host reports.
#[derive(Clone, Debug)]
pub enum Event {
    Go(Route),
    /// Leaves the screen, asking first if that cuts off an online game or ends the program.
    Back,
    /// The page's own address, with a route, a game or a room's code after its `#`.
    FollowLink(String),
    /// Ends the program, asking first if something would be lost.
    Quit,
    QuitAnyway,
    /// Closes the dialog without doing what it asks.
    Cancel,
    DismissAlert,

    NewGame(NewGame),
    Play(PlayEvent),
    Slot(SlotEvent),
    Study(StudyEvent),
    Position(PositionEvent),
    Editor(EditorEvent),
    Exercise(ExerciseEvent),
    Lesson(LessonEvent),
    Library(LibraryEvent),
    Filter(FilterEvent),
    File(FileEvent),
    Online(OnlineEvent),
    Settings(SettingsChange),

    Engine(Ticket, EngineReply),
    Woken(Ticket),
    LibraryReply(Ticket, Result<Reply, Problem>),
    /// A page has fetched the words of the present language.
    TextsLoaded,
    /// A page may be about to close, with no time left to ask the library anything.
    MayClose,
    Problem(Problem),
}

impl Event {
    pub(crate) fn is_from_host(&self) -> bool {
        matches!(
            self,
            Self::Engine(..)
                | Self::Woken(_)
                | Self::LibraryReply(..)
                | Self::TextsLoaded
                | Self::MayClose
                | Self::Problem(_)
                | Self::File(FileEvent::Reply(_))
                | Self::Online(OnlineEvent::News(..))
        )
    }
}

impl From<FileReply> for Event {
    fn from(reply: FileReply) -> Self {
        Self::File(FileEvent::Reply(reply))
    }
}

impl From<LobbyEvent> for Event {
    fn from(event: LobbyEvent) -> Self {
        Self::Online(OnlineEvent::Lobby(event))
    }
}

impl From<RoomEvent> for Event {
    fn from(event: RoomEvent) -> Self {
        Self::Online(OnlineEvent::Room(event))
    }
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
    Go(Route),
    NewGame(NewGame),
    Play(PlayEvent),
    Slot(SlotEvent),
    Study(StudyEvent),
    Position(PositionEvent),
    Editor(EditorEvent),
    Exercise(ExerciseEvent),
    Library(LibraryEvent),
    File(FileEvent),
    Online(OnlineEvent),
    Settings(SettingsChange),
    Lesson(LessonEvent),
    Filter(FilterEvent),
    Problem(Problem)
);
