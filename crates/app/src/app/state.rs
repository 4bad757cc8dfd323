//! What the application holds.

use fastrand::Rng;
use wuzi_library::Unsaved;
use wuzi_record::Record;
use wuzi_rules::Color;

use crate::app::screen::Screen;
use crate::context::Context;
use crate::documents::id::DocumentId;
use crate::documents::open::Documents;
use crate::online::lobby::state::Lobby;
use crate::online::room::state::Room;
use crate::platform::Platform;
use crate::play::home::HomeScreen;
use crate::play::slots::Slots;
use crate::route::Route;
use crate::settings::values::Settings;
use crate::study::editor::Editor;
use crate::texts::bundle::Texts;
use crate::texts::language::Language;
use crate::ticket::Ticket;

/// A screen that the player is on, or can go back to.
pub(super) struct Visit {
    pub id: Ticket,
    pub screen: Screen,
}

/// Why quitting is asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum QuitQuestion {
    /// Back was pressed once too often, perhaps.
    AtHome,
    OnlineGame,
    Unstored,
}

/// Where a replay stands, for a front end that has no buttons.
pub struct ReplayPlace {
    pub place: usize,
    pub last: usize,
    pub is_auto_playing: bool,
}

pub struct App {
    pub(super) cx: Context,
    pub(super) documents: Documents,
    pub(super) current: Visit,
    /// Home first, and the screen to go back to last.
    pub(super) history: Vec<Visit>,
    /// Where to go once the library has answered.
    pub(super) awaited: Option<(Ticket, Route)>,
    pub(super) room: Option<Room>,
    pub(super) lobby: Lobby,
    /// The player's name, as the connection has it.
    pub(super) sent_name: String,
    /// The last room that the player was called to, which must not call them back once they leave.
    pub(super) answered_call: Option<String>,
    pub(super) editor: Editor,
    pub(super) slots: Slots,
    /// How far an import has come, while there is one.
    pub(super) importing: Option<f32>,
    /// The timer for storing again what could not be stored.
    pub(super) retry: Option<Ticket>,
    pub(super) quit_question: Option<QuitQuestion>,
    pub(super) has_quit: bool,
}

impl App {
    /// `entropy` should differ from run to run.
    pub fn new(settings: Settings, system_language: Language, entropy: u64) -> Self {
        let mut cx = Context::new(settings, system_language, entropy);
        Self {
            sent_name: cx.settings.online_name().to_owned(),
            current: Visit { id: cx.ticket(), screen: Screen::Home(HomeScreen::default()) },
            cx,
            documents: Documents::default(),
            history: Vec::new(),
            awaited: None,
            room: None,
            lobby: Lobby::default(),
            answered_call: None,
            editor: Editor::default(),
            slots: Slots::default(),
            importing: None,
            retry: None,
            quit_question: None,
            has_quit: false,
        }
    }

    /// Makes the computer play the same games whenever it is given this seed.
    pub fn set_seed(&mut self, seed: u64) {
        self.cx.rng = Rng::with_seed(seed);
        self.cx.is_repeatable = true;
    }

    /// Speaks `language` until the player chooses another, without changing the settings.
    pub fn set_language(&mut self, language: Language) {
        self.cx.texts = Texts::new(language);
    }

    /// Gives the local date and time, and steady milliseconds, for the events that follow.
    pub fn set_now(&mut self, now: String, millis: u64) {
        self.cx.now = now;
        self.cx.millis = millis;
    }

    pub fn platform(&self) -> &Platform {
        &self.cx.platform
    }

    pub fn platform_mut(&mut self) -> &mut Platform {
        &mut self.cx.platform
    }

    pub fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    pub fn texts(&self) -> &Texts {
        &self.cx.texts
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn route(&self) -> Route {
        self.current.screen.route(&self.documents)
    }

    /// The online game, while it is on the screen.
    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref().filter(|_| matches!(self.current.screen, Screen::Room))
    }

    /// Who is missing from it, in words that do not count down.
    pub fn absence(&self) -> Option<String> {
        self.room()?.absence(false, &self.cx.texts, self.cx.millis)
    }

    /// Gives the code of a room that can be rejoined, at the start.
    pub fn set_last_seat(&mut self, code: Option<String>) {
        self.lobby.last_seat = code;
    }

    /// The record of the game on the screen.
    pub fn record(&self) -> Option<&Record> {
        Some(self.documents[self.shown_document()?].record())
    }

    /// What to call a file of the record on the screen, if it has a title or named players.
    pub fn file_stem(&self) -> Option<String> {
        let header = &self.record()?.header;
        let is_named = !header.title.is_empty()
            || Color::ALL.iter().any(|&color| !header.players[color].name.is_empty());
        is_named.then(|| self.cx.texts.record_title(header).replace(['/', '\\'], "-"))
    }

    /// The games whose latest state the library has not confirmed.
    pub fn unsaved_games(&self) -> Vec<Unsaved> {
        self.documents.unsaved().collect()
    }

    /// Whether a game waits for the engine to find its opening.
    pub fn is_finding_opening(&self) -> bool {
        self.cx.opening_search.is_some()
    }

    pub fn replay_place(&self) -> Option<ReplayPlace> {
        let Screen::Study(study) = &self.current.screen else { return None };
        let (place, last) = study.place(self.documents[study.document].record());
        Some(ReplayPlace { place, last, is_auto_playing: study.is_auto_playing() })
    }

    pub(super) fn shown_document(&self) -> Option<DocumentId> {
        self.current.screen.document().or_else(|| self.room()?.document())
    }

    /// Nearest first.
    pub(super) fn screens(&self) -> impl DoubleEndedIterator<Item = &Screen> {
        [&self.current].into_iter().chain(self.history.iter().rev()).map(|visit| &visit.screen)
    }

    /// The game being played here, on the screen or beneath it.
    pub(super) fn playing(&self) -> Option<DocumentId> {
        self.screens().find(|screen| matches!(screen, Screen::Play(_)))?.document()
    }

    pub(super) fn is_playing_online(&self) -> bool {
        self.room.as_ref().is_some_and(Room::is_playing_live)
    }

    /// What would be lost by quitting now.
    pub(super) fn reason_not_to_quit(&self) -> Option<QuitQuestion> {
        let is_unstored = self.documents.unstored().next().is_some();
        let online = self.is_playing_online().then_some(QuitQuestion::OnlineGame);
        online.or(is_unstored.then_some(QuitQuestion::Unstored))
    }
}
