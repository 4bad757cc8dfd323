//! The application, and where each event goes.

mod connecting;
mod navigation;
mod records;
mod slots;
mod training;

use std::path::PathBuf;

use fastrand::Rng;
use wuzi_library::{Mode, StoredGame};
use wuzi_record::Record;
use wuzi_rules::Position;

pub use slots::{SlotEvent, SlotView, Slots};
pub use training::Standing;

use crate::effect::Shared;
use crate::series::Series;
use crate::{
    Editor, Effect, Event, Exercise, FileRequest, Language, Online, Play, PlayEvent, Problem,
    Replay, ReplayEvent, Settings, Shelf, StudyEvent, Tab, Target, Texts, Ticket,
};

/// Beyond these, the player is not made to dismiss one alert after another.
const MOST_ALERTS: usize = 5;

pub enum Screen {
    Home,
    Setup(Mode),
    Settings,
    Help,
    Play(Box<Play>),
    Replay(Box<Replay>),
    Editor(Editor),
    Library(Box<Shelf>),
    Slots(Box<Slots>),
    Puzzles,
    Exercise(Box<Exercise>),
    /// Where an online game is hosted or joined.
    Lobby,
    /// Its state is [`App::online`], which goes on beneath other screens.
    Online,
    Rating,
}

/// Something that the player must agree to first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    LeaveGame,
    LeaveOnline,
    Quit,
    Resign,
    /// Offered by the player of this name.
    Draw(String),
    ReplaceSlot(usize),
    DeleteBranch,
    Import {
        path: PathBuf,
        games: usize,
    },
}

/// A brief remark, such as why a move was refused. The same words said again have a new `id`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub id: Ticket,
    pub text: String,
}

pub struct App {
    shared: Shared,
    system_language: Language,
    screen: Screen,
    /// The screens to go back to, nearest last.
    beneath: Vec<Screen>,
    question: Option<Question>,
    alerts: Vec<String>,
    resumable: Option<Box<StoredGame>>,
    slot_wish: Option<SlotEvent>,
    importing: Option<f32>,
    standing: Standing,
    online: Option<Online>,
    page: Option<String>,
    has_quit: bool,
}

impl App {
    /// `entropy` should differ from run to run.
    pub fn new(settings: Settings, system_language: Language, entropy: u64) -> Self {
        let texts = Texts::new(settings.language.unwrap_or(system_language));
        let (rng, now) = (Rng::with_seed(entropy), String::new());
        Self {
            shared: Shared {
                settings,
                texts,
                effects: Vec::new(),
                note: None,
                rng,
                repeatable: false,
                tickets: 0,
                now,
                millis: 0,
            },
            system_language,
            screen: Screen::Home,
            beneath: Vec::new(),
            question: None,
            alerts: Vec::new(),
            resumable: None,
            slot_wish: None,
            importing: None,
            online: None,
            standing: Standing::new(&Default::default()),
            page: None,
            has_quit: false,
        }
    }

    /// Makes the computer play the same games whenever it is given this seed.
    pub fn set_seed(&mut self, seed: u64) {
        (self.shared.rng, self.shared.repeatable) = (Rng::with_seed(seed), true);
    }

    /// Speaks `language` until the player chooses another, without changing the settings.
    pub fn set_language(&mut self, language: Language) {
        self.shared.texts = Texts::new(language);
    }

    /// Says that the application is a page at this address, which cannot quit or run other programs.
    pub fn set_page(&mut self, address: String) {
        self.page = Some(address);
    }

    /// The address of the page, in a browser.
    pub fn page(&self) -> Option<&str> {
        self.page.as_deref()
    }

    /// Gives the local date and time, and steady milliseconds, for the events that follow.
    pub fn set_now(&mut self, now: String, millis: u64) {
        (self.shared.now, self.shared.millis) = (now, millis);
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn play(&self) -> Option<&Play> {
        if let Screen::Play(play) = &self.screen { Some(play) } else { None }
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Screen::Replay(replay) = &self.screen { Some(replay) } else { None }
    }

    pub fn settings(&self) -> &Settings {
        &self.shared.settings
    }

    pub fn texts(&self) -> &Texts {
        &self.shared.texts
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub fn note(&self) -> Option<&Note> {
        self.shared.note.as_ref()
    }

    /// A message that stays until it is dismissed.
    pub fn alert(&self) -> Option<&str> {
        self.alerts.first().map(String::as_str)
    }

    /// The game that [`Event::Continue`] would take up.
    pub fn resumable(&self) -> Option<&Record> {
        self.resumable.as_ref().map(|game| &game.record)
    }

    /// How far an import has come, while there is one.
    pub fn importing(&self) -> Option<f32> {
        self.importing
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        if let Screen::Play(play) = &mut self.screen {
            play.keep_time(&mut self.shared);
        }
        if let (Event::Woken(ticket), Some(online)) = (&event, &mut self.online) {
            online.woken(*ticket, &mut self.shared);
        }
        match event {
            Event::OpenLobby => self.open(Screen::Lobby),
            Event::Host => self.go_online(Target::Host(self.shared.settings.listen.clone())),
            Event::Join(text) => self.join(&text),
            Event::Rejoin => self.go_online(Target::Last),
            Event::Connect(invitation, name, conditions) => {
                self.connect(Target::Join(invitation), name, *conditions)
            }
            Event::Online(event) => self.handle_online(event),
            Event::Play(event) if self.online().is_some() => self.play_online(event),
            Event::Play(PlayEvent::OfferDraw)
                if let Some(play) = self
                    .play()
                    .filter(|play| play.mode() == Mode::TwoPlayers && play.can_offer_draw()) =>
            {
                self.question =
                    Some(Question::Draw(play.name(play.referee().to_act(), self.texts())));
            }
            Event::Home => self.go_home(),
            Event::Start(mode) => self.start(mode),
            Event::StartFrom(record) => self.begin(*record, Series::new(false)),
            Event::Continue => {
                if let Some(game) = self.resumable.take() {
                    self.resume(game.record, game.progress.depth, Some(game.version));
                }
            }
            Event::PlayOn(mode) => self.play_on(mode),
            Event::OpenSetup(mode) => self.open(Screen::Setup(mode)),
            Event::OpenSettings => self.open(Screen::Settings),
            Event::OpenHelp => self.open(Screen::Help),
            Event::OpenLibrary => self.open_library(None),
            Event::FindPosition => self.open_library(self.position().cloned()),
            Event::OpenReplay => {
                // Studying a puzzle gives its answer away.
                self.in_exercise(|exercise, _| _ = exercise.solved.get_or_insert(false));
                self.replay_current();
            }
            Event::OpenReview => {
                self.replay_current();
                self.show_tab(Tab::Review);
            }
            Event::OpenAnalysis => {
                self.view(
                    Record::new(self.shared.settings.setup.rules().unwrap_or_default()),
                    None,
                );
                self.show_tab(Tab::Analysis);
            }
            Event::OpenPuzzles => self.open(Screen::Puzzles),
            Event::OpenRating => self.open(Screen::Rating),
            Event::StartPuzzle(set) => self.start_puzzle(set),
            Event::PlayRated => self.play_rated(),
            Event::TryAgain => self.try_again(),
            Event::Exercise(event) => self.handle_exercise(event),
            Event::EngineReply(ticket, thought) if self.exercise().is_some() => {
                self.in_exercise(|exercise, shared| exercise.thought(ticket, thought, shared))
            }
            Event::OpenEditor => {
                let empty =
                    || Position::new(self.shared.settings.setup.rules().unwrap_or_default());
                self.open(Screen::Editor(Editor::new(
                    self.position().cloned().unwrap_or_else(empty),
                )));
            }
            Event::View(record) => self.view(*record, None),
            Event::OpenFile(path) => {
                self.shared.effects.push(Effect::File(FileRequest::Open(path)))
            }
            Event::Import(paths) => self.import(paths),
            Event::SaveAs(path) => self.save_as(path),
            Event::Copied => self.shared.tell(self.shared.texts.get("note-copied")),
            Event::Paste(text) => self.paste(&text),
            Event::FollowLink(link) => self.follow_link(&link),
            Event::Back => match &self.screen {
                Screen::Home => self.question = self.page.is_none().then_some(Question::Quit),
                Screen::Play(play) if play.is_in_progress() => {
                    self.question = Some(Question::LeaveGame)
                }
                Screen::Online if self.is_playing_online() => {
                    self.question = Some(Question::LeaveOnline)
                }
                _ => self.close(),
            },
            Event::Quit
                if self.current_play().is_some_and(Play::is_in_progress)
                    || self.is_playing_online() =>
            {
                self.question = Some(Question::Quit)
            }
            Event::Quit => self.quit(),
            Event::Answer(agreed) => self
                .question
                .take()
                .filter(|_| agreed)
                .into_iter()
                .for_each(|asked| self.agree(asked)),
            Event::DismissAlert => drop(self.alerts.drain(..self.alerts.len().min(1))),
            Event::ChangeSettings(settings) => self.change_settings(*settings),
            Event::Slot(event) => self.handle_slots(event),
            Event::Storage(reply) => self.got(reply),
            Event::Trouble(problem) => self.trouble(&problem),
            other => self.pass_to_screen(other),
        }
        self.hang_up_if_left();
        std::mem::take(&mut self.shared.effects)
    }

    fn pass_to_screen(&mut self, event: Event) {
        let shared = &mut self.shared;
        if !matches!(event, Event::EngineReply(..) | Event::Woken(_)) {
            shared.note = None;
        }
        match (&mut self.screen, event) {
            (Screen::Play(play), Event::Play(event)) => play.handle(event, shared),
            (Screen::Play(play), Event::EngineReply(ticket, thought)) => {
                play.thought(ticket, thought, shared)
            }
            (Screen::Play(play), Event::Forfeited(ticket, why)) => {
                self.alerts.extend(play.forfeit(ticket, &why, shared))
            }
            (Screen::Play(play), Event::Woken(ticket)) => play.woken(ticket, shared),
            (Screen::Replay(_), Event::Replay(ReplayEvent::DeleteBranch)) => {
                self.question = Some(Question::DeleteBranch)
            }
            (Screen::Replay(replay), Event::Replay(event)) => replay.handle(event, shared),
            (Screen::Replay(replay), Event::Woken(ticket)) => replay.woken(ticket, shared),
            (Screen::Replay(replay), Event::Study(event)) => replay.handle_study(event, shared),
            (Screen::Replay(replay), Event::EngineReply(ticket, thought)) => {
                replay.thought(ticket, thought, shared)
            }
            (Screen::Editor(editor), Event::Editor(event)) => editor.handle(event),
            (Screen::Library(shelf), Event::Shelf(event)) => shelf.handle(event, shared),
            _ => {}
        }
        if let Screen::Replay(replay) = &mut self.screen {
            replay.follow(shared);
        }
    }

    /// If the replay was opened, which an online game prevents.
    fn show_tab(&mut self, tab: Tab) {
        if self.replay().is_some() {
            self.pass_to_screen(StudyEvent::Show(tab).into());
        }
    }

    fn agree(&mut self, question: Question) {
        match question {
            Question::LeaveGame | Question::LeaveOnline => self.close(),
            Question::Resign => self
                .online
                .iter_mut()
                .for_each(|online| online.play(PlayEvent::Resign, &mut self.shared)),
            Question::Draw(_) => {
                if let Screen::Play(play) = &mut self.screen {
                    play.agree_to_draw(&mut self.shared);
                }
            }
            Question::Quit => self.quit(),
            Question::ReplaceSlot(number) => self.save_slot(number),
            Question::Import { path, .. } => self.import(vec![path]),
            Question::DeleteBranch => {
                if let Screen::Replay(replay) = &mut self.screen {
                    replay.delete_branch(&mut self.shared);
                    replay.follow(&mut self.shared);
                }
            }
        }
    }

    fn trouble(&mut self, problem: &Problem) {
        let alert = self.shared.texts.problem(problem);
        if !self.alerts.contains(&alert) {
            self.alerts.truncate(MOST_ALERTS - 1);
            self.alerts.push(alert);
        }
    }

    fn change_settings(&mut self, settings: Settings) {
        if settings.language != self.shared.settings.language {
            self.set_language(settings.language.unwrap_or(self.system_language));
        }
        if settings != self.shared.settings {
            self.shared.settings = settings.clone();
            self.shared.effects.push(Effect::SaveSettings(Box::new(settings)));
            if let Screen::Play(play) = &mut self.screen {
                play.mark_rows(&self.shared);
            }
        }
    }
}
