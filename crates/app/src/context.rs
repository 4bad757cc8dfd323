//! What every feature shares: the settings, the words, chance, the time, and the way out to the host.

use std::collections::VecDeque;
use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use fastrand::Rng;
use wuzi_coach::{Day, Progress, Step};
use wuzi_engine::Level;
use wuzi_library::TrainingEntry;
use wuzi_rules::{Game, Rules};

use crate::alerts::{Alerts, Topic};
use crate::effect::Effect;
use crate::event::Event;
use crate::job::{Choice, EngineJob, EngineReply, EngineTask, Job, Work};
use crate::platform::Platform;
use crate::problem::Problem;
use crate::settings::values::Settings;
use crate::sound::Sound;
use crate::storage::queue::LibraryQueue;
use crate::storage::request::Request;
use crate::texts::bundle::Texts;
use crate::texts::language::Language;
use crate::ticket::Ticket;
use crate::view::note::Note;

/// The search for a balanced opening under these rules.
pub(crate) enum OpeningSearch {
    /// With the event that waits for it.
    Running(Rules, Ticket, Box<Event>),
    Done(Rules, Option<Box<Game>>),
}

pub(crate) struct Context {
    pub settings: Settings,
    pub texts: Texts,
    pub system_language: Language,
    pub platform: Platform,
    pub effects: Vec<Effect>,
    /// What one feature asks of another, handled before the present event is done.
    pub raised: VecDeque<Event>,
    pub library: LibraryQueue,
    pub note: Option<Note>,
    pub alerts: Alerts,
    /// As the library last gave it, and as it has gone since.
    pub progress: Progress,
    pub rng: Rng,
    /// Whether the player gave a seed, and so expects the same games again.
    pub is_repeatable: bool,
    /// The local date and time, as the host last gave it.
    pub now: String,
    /// Steady time from any origin, likewise.
    pub millis: u64,
    pub opening_search: Option<OpeningSearch>,
    tickets: u64,
}

impl Context {
    pub fn new(settings: Settings, system_language: Language, entropy: u64) -> Self {
        Self {
            texts: Texts::new(settings.language.unwrap_or(system_language)),
            settings,
            system_language,
            platform: Platform::default(),
            effects: Vec::new(),
            raised: VecDeque::new(),
            library: LibraryQueue::default(),
            note: None,
            alerts: Alerts::default(),
            progress: Progress::default(),
            rng: Rng::with_seed(entropy),
            is_repeatable: false,
            now: String::new(),
            millis: 0,
            opening_search: None,
            tickets: 0,
        }
    }

    pub fn ticket(&mut self) -> Ticket {
        self.tickets += 1;
        Ticket(self.tickets)
    }

    pub fn raise(&mut self, event: impl Into<Event>) {
        self.raised.push_back(event.into());
    }

    pub fn wake_after(&mut self, millis: u32) -> Ticket {
        let ticket = self.ticket();
        self.effects.push(Effect::WakeAfter(ticket, Duration::from_millis(millis.into())));
        ticket
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.settings.muted && self.settings.volume > 0 {
            self.effects.push(Effect::Sound(sound, f32::from(self.settings.volume) / 100.0));
        }
    }

    pub fn tell(&mut self, text: String) {
        self.note = Some(Note { id: self.ticket(), text });
    }

    pub fn tell_key(&mut self, key: &str) {
        self.tell(self.texts.get(key));
    }

    pub fn alert(&mut self, text: String) {
        self.alerts.add(Topic::Other, text);
    }

    pub fn report(&mut self, problem: &Problem) {
        let topic = if problem.is_about_a_file() { Topic::File } else { Topic::Other };
        self.alerts.add(topic, self.texts.problem(problem));
    }

    pub fn report_engine_failure(&mut self, key: &str, cause: &str) {
        self.alert(self.texts.with(key, &[("cause", &cause)]));
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings.language != before.language {
            self.texts = Texts::new(self.settings.language.unwrap_or(self.system_language));
        }
        if self.settings != before {
            self.effects.push(Effect::SaveSettings(Box::new(self.settings.clone())));
        }
    }

    /// It is sent after every change so far has been stored.
    pub fn ask_library(&mut self, request: Request) -> Ticket {
        let ticket = self.ticket();
        self.library.push(ticket, request);
        ticket
    }

    pub fn log(&mut self, step: Step, solved: bool) {
        self.ask_library(Request::Log(TrainingEntry::Attempt { puzzle: step.to_string(), solved }));
        self.progress.add(step, solved);
    }

    pub fn today(&self) -> Day {
        let mut numbers = self.now.split(['-', ' ']).map(|word| word.parse::<u32>().unwrap_or(0));
        let [year, month, day] = [(); 3].map(|()| numbers.next().unwrap_or(0));
        let date = NaiveDate::from_ymd_opt(year as i32, month, day);
        date.map_or(0, |date| date.num_days_from_ce().unsigned_abs())
    }

    pub fn choice(&mut self, game: &Game, level: Level, millis: u32) -> Choice {
        Choice::new(game, level, millis, self.is_repeatable, self.rng.u64(..))
    }

    pub fn think(&mut self, work: Work) -> Ticket {
        let ticket = self.ticket();
        self.effects.push(Effect::Think(Box::new(Job { ticket, work })));
        ticket
    }

    pub fn ask_engine(&mut self, program: &str, game: &Game, task: EngineTask) -> Ticket {
        let ticket = self.ticket();
        let job = EngineJob { ticket, program: program.to_owned(), game: game.clone(), task };
        self.effects.push(Effect::AskEngine(Box::new(job)));
        ticket
    }

    /// `None` while the engine is looking. The event is raised `again` when it has finished.
    pub fn balanced_opening(&mut self, rules: Rules, again: Event) -> Option<Option<Game>> {
        if let Some(OpeningSearch::Done(searched, game)) = self.opening_search.take()
            && searched == rules
        {
            return Some(game.map(|game| *game));
        }
        let seed = self.rng.u64(..);
        let ticket = self.think(Work::Opening(rules, seed));
        self.opening_search = Some(OpeningSearch::Running(rules, ticket, Box::new(again)));
        None
    }

    /// Gives the reply back if it is to some other job.
    pub fn take_opening(&mut self, ticket: Ticket, reply: EngineReply) -> Option<EngineReply> {
        let is_answered = |search: &mut _| matches!(*search, OpeningSearch::Running(_, asked, _) if asked == ticket);
        match (self.opening_search.take_if(is_answered), reply) {
            (Some(OpeningSearch::Running(rules, _, again)), EngineReply::Opening(game)) => {
                self.opening_search = Some(OpeningSearch::Done(rules, game));
                self.raise(*again);
            }
            (Some(_), EngineReply::Failed(cause)) => {
                self.report_engine_failure("engine-failed", &cause)
            }
            (_, reply) => return Some(reply),
        }
        None
    }

    pub fn stop_thinking(&mut self) {
        self.effects.push(Effect::StopThinking);
    }
}
