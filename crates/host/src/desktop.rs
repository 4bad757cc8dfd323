use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use wuzi_app::{App, Effect, Event, Host, Job, Language, Session};

use crate::engine_thread::{EngineThread, RunJob, Task, cores};
use crate::link::Link;
use crate::mailbox::Mailbox;
use crate::storage::Storage;
use crate::{Home, settings_file};

fn system_language() -> Language {
    Language::preferred(sys_locale::get_locales())
}

pub(crate) fn date_text(time: chrono::DateTime<chrono::Local>) -> String {
    time.format("%Y-%m-%d %H:%M:%S").to_string()
}

/// How to start the application.
pub struct Launch {
    pub home: Home,
    /// Overrides the settings for this run.
    pub language: Option<Language>,
    pub seed: Option<u64>,
    pub sound: bool,
}

impl Launch {
    /// Silent, and otherwise as the settings in `home` say.
    pub fn new(home: Home) -> Self {
        Self { home, language: None, seed: None, sound: false }
    }

    /// The language that the application would start in.
    pub fn language(&self) -> Language {
        let chosen = || settings_file::load(&self.home).ok()?.language;
        self.language.or_else(chosen).unwrap_or_else(system_language)
    }

    pub fn start(self) -> Session {
        self.start_with(Job::run)
    }

    pub(crate) fn start_with(self, run_job: RunJob) -> Session {
        let settings = settings_file::load(&self.home);
        let entropy = RandomState::new().hash_one(0);
        let mut app = App::new(settings.clone().unwrap_or_default(), system_language(), entropy);
        app.platform_mut().cores = cores();
        app.set_last_seat(wuzi_app::last_seat(&self.home));
        if let Some(language) = self.language {
            app.set_language(language);
        }
        if let Some(seed) = self.seed {
            app.set_seed(seed);
        }
        let mailbox = Mailbox::default();
        let desktop = Desktop {
            storage: Storage::new(self.home.library(), mailbox.clone()),
            home: self.home,
            link: None,
            started: Instant::now(),
            engine_thread: EngineThread::new(mailbox.clone(), run_job),
            mailbox,
            #[cfg(feature = "sound")]
            speaker: self.sound.then(Default::default),
        };
        let mut session = Session::new(app, Box::new(desktop));
        if let Err(problem) = settings {
            session.send(Event::Problem(problem));
        }
        session
    }
}

struct Desktop {
    home: Home,
    mailbox: Mailbox,
    engine_thread: EngineThread,
    link: Option<Link>,
    started: Instant,
    storage: Storage,
    #[cfg(feature = "sound")]
    speaker: Option<crate::sound::Speaker>,
}

impl Host for Desktop {
    fn perform(&mut self, effect: Effect) -> Vec<Event> {
        match effect {
            Effect::Library(ticket, request) => {
                return self.storage.perform(ticket, request, &self.now());
            }
            Effect::File(request) => return Vec::from_iter(self.storage.file(request)),
            Effect::Think(job) => self.engine_thread.start(Task::Own(job)),
            Effect::AskEngine(job) => self.engine_thread.start(Task::Outside(job)),
            Effect::DismissEngines => self.engine_thread.start(Task::DismissEngines),
            Effect::Connect(connect) => {
                // The old one goes first, since it may hold the port.
                self.link = None;
                self.link = Some(Link::open(*connect, self.home.clone(), self.mailbox.clone()));
            }
            Effect::Send(message) => {
                if let Some(link) = &self.link {
                    link.send(message);
                }
            }
            Effect::Disconnect => self.link = None,
            Effect::StopThinking => self.engine_thread.stop(),
            Effect::WakeAfter(ticket, delay) => {
                let mailbox = self.mailbox.clone();
                std::thread::spawn(move || {
                    std::thread::sleep(delay);
                    mailbox.post(Event::Woken(ticket));
                });
            }
            #[cfg(feature = "sound")]
            Effect::Sound(sound, volume) => {
                if let Some(speaker) = &self.speaker {
                    speaker.play(sound, volume);
                }
            }
            #[cfg(not(feature = "sound"))]
            Effect::Sound(..) => {}
            Effect::FrontEnd(_) => {}
            Effect::SaveSettings(settings) => {
                return Vec::from_iter(
                    settings_file::save(&self.home, &settings).err().map(Event::Problem),
                );
            }
        }
        Vec::new()
    }

    fn now(&self) -> String {
        date_text(chrono::Local::now())
    }

    fn millis(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn poll(&mut self) -> Option<Event> {
        self.mailbox.take()
    }

    fn set_waker(&mut self, wake: Box<dyn Fn() + Send>) {
        self.mailbox.set_waker(wake);
    }
}
