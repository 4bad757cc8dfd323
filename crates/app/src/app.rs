//! The screens and the ways between them.

use fastrand::Rng;
use wuzi_record::Record;
use wuzi_rules::Color;

use crate::effect::Shared;
use crate::series::Series;
use crate::{Effect, Event, Language, Mode, Play, Settings, Texts, Ticket};

pub enum Screen {
    Home,
    Setup(Mode),
    Settings,
    Help,
    Play(Box<Play>),
}

/// Something that the player must agree to first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    LeaveGame,
    Quit,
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
    has_quit: bool,
}

impl App {
    /// `entropy` should differ from run to run.
    pub fn new(settings: Settings, system_language: Language, entropy: u64) -> Self {
        let texts = Texts::new(settings.language.unwrap_or(system_language));
        let rng = Rng::with_seed(entropy);
        Self {
            shared: Shared {
                settings,
                texts,
                effects: Vec::new(),
                note: None,
                rng,
                repeatable: false,
                tickets: 0,
            },
            system_language,
            screen: Screen::Home,
            beneath: Vec::new(),
            question: None,
            alerts: Vec::new(),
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

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn play(&self) -> Option<&Play> {
        if let Screen::Play(play) = &self.screen { Some(play) } else { None }
    }

    pub fn settings(&self) -> &Settings {
        &self.shared.settings
    }

    pub fn texts(&self) -> &Texts {
        &self.shared.texts
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    pub fn note(&self) -> Option<&Note> {
        self.shared.note.as_ref()
    }

    /// A message that stays until it is dismissed.
    pub fn alert(&self) -> Option<&str> {
        self.alerts.first().map(String::as_str)
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Start(mode) => self.start(mode),
            Event::StartFrom(record) => self.begin(*record, Color::Black),
            Event::OpenSetup(mode) => self.open(Screen::Setup(mode)),
            Event::OpenSettings => self.open(Screen::Settings),
            Event::OpenHelp => self.open(Screen::Help),
            Event::Back => match &self.screen {
                Screen::Home => self.question = Some(Question::Quit),
                Screen::Play(play) if play.is_in_progress() => {
                    self.question = Some(Question::LeaveGame)
                }
                _ => self.close(),
            },
            Event::Quit if self.is_playing() => self.question = Some(Question::Quit),
            Event::Quit => self.quit(),
            Event::Answer(agreed) => match self.question.take().filter(|_| agreed) {
                Some(Question::LeaveGame) => self.close(),
                Some(Question::Quit) => self.quit(),
                None => {}
            },
            Event::DismissAlert => drop(self.alerts.drain(..self.alerts.len().min(1))),
            Event::ChangeSettings(settings) => self.change_settings(*settings),
            Event::Play(event) => {
                self.shared.note = None;
                self.with_play(|play, shared| play.handle(event, shared));
            }
            Event::Thought(ticket, mv) => {
                self.with_play(|play, shared| play.thought(ticket, mv, shared))
            }
            Event::Woken(ticket) => self.with_play(|play, shared| play.woken(ticket, shared)),
            Event::Trouble(problem) => {
                let alert = self.shared.texts.problem(&problem);
                if !self.alerts.contains(&alert) {
                    self.alerts.push(alert);
                }
            }
        }
        std::mem::take(&mut self.shared.effects)
    }

    /// A game goes on beneath the help and the settings.
    fn with_play(&mut self, act: impl FnOnce(&mut Play, &mut Shared)) {
        let mut screens = std::iter::once(&mut self.screen).chain(&mut self.beneath);
        if let Some(Screen::Play(play)) = screens.find(|screen| matches!(screen, Screen::Play(_))) {
            act(play, &mut self.shared);
        }
    }

    fn is_playing(&self) -> bool {
        let mut screens = std::iter::once(&self.screen).chain(&self.beneath);
        screens.any(|screen| matches!(screen, Screen::Play(play) if play.is_in_progress()))
    }

    fn open(&mut self, screen: Screen) {
        self.shared.note = None;
        self.beneath.push(std::mem::replace(&mut self.screen, screen));
    }

    fn close(&mut self) {
        self.shared.note = None;
        if let Screen::Play(play) = &mut self.screen {
            play.stop(&mut self.shared);
        }
        self.screen = self.beneath.pop().unwrap_or(Screen::Home);
    }

    fn go_home(&mut self) {
        while !matches!(self.screen, Screen::Home) {
            self.close();
        }
    }

    fn quit(&mut self) {
        self.with_play(Play::stop);
        self.has_quit = true;
    }

    fn start(&mut self, mode: Mode) {
        let setup = &self.shared.settings.setup;
        match setup.record(mode) {
            Ok(record) => self.begin(record, setup.first_seat_color()),
            Err(error) => {
                if !matches!(self.screen, Screen::Setup(_)) {
                    self.open(Screen::Setup(mode));
                }
                self.shared.tell(self.shared.texts.rules_error(error));
            }
        }
    }

    fn begin(&mut self, record: Record, first_seat_color: Color) {
        self.go_home();
        let end = record.end();
        let play = Play::new(record, end, Series::new(first_seat_color), &mut self.shared);
        self.open(Screen::Play(Box::new(play)));
    }

    fn change_settings(&mut self, settings: Settings) {
        if settings.language != self.shared.settings.language {
            self.set_language(settings.language.unwrap_or(self.system_language));
        }
        if settings != self.shared.settings {
            self.shared.settings = settings.clone();
            self.shared.effects.push(Effect::SaveSettings(Box::new(settings)));
        }
    }
}
