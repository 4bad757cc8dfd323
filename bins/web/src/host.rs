//! Carries out the application's effects in a browser.

use wuzi_app::{
    App, Connector, Effect, Event, FileEvent, Host, Language, Session, Settings, Texts, answer,
};
use wuzi_library::PairStore;

use crate::arrivals::{self, Arrival};
use crate::files::Files;
use crate::link::Link;
use crate::platform;
use crate::storage::Local;

const SAMPLE_RATE: u32 = 44_100;

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("numbers and strings")
}

pub fn start(page: String, locale: &str, is_touch: bool) -> Session {
    let system_language = Language::for_locale(locale);
    let stored = Local(system_language).settings();
    let first_visit = || Settings { confirm_moves: is_touch, ..Settings::default() };
    let settings = stored.clone().ok().flatten().unwrap_or_else(first_visit);
    let storage = Local(settings.language.unwrap_or(system_language));
    let entropy = u128::from_str_radix(&platform::secret(), 16).unwrap_or_default() as u64;
    let mut app = App::new(settings, system_language, entropy);
    app.platform_mut().page = Some(page.clone());
    let library = PairStore(storage);
    let browser = Browser { page, system_language, library, files: Files::default(), link: None };
    let mut session = Session::new(app, Box::new(browser));
    if let Err(problem) = stored {
        session.send(problem);
    }
    session
}

struct Browser {
    page: String,
    system_language: Language,
    library: PairStore<Local>,
    files: Files,
    link: Option<Link>,
}

impl Browser {
    fn storage(&self) -> Local {
        self.library.0
    }

    fn receive(&mut self, arrival: Arrival) -> Option<Event> {
        let storage = self.storage();
        match arrival {
            Arrival::Event(event) => Some(event),
            Arrival::Message(message) => self.link.as_mut()?.hear(&message, storage),
            Arrival::Closed { address, is_insecure } => {
                let key = if is_insecure { "browser-insecure" } else { "browser-no-server" };
                Some(
                    self.link
                        .as_mut()?
                        .broken((None, Texts::new(storage.0).with(key, &[("address", &address)]))),
                )
            }
            Arrival::File { name, bytes } => {
                self.files.add(name, bytes);
                None
            }
            Arrival::PasteRefused => platform::ask(&Texts::new(storage.0).get("browser-paste"))
                .map(|text| FileEvent::Pasted(text).into()),
        }
    }
}

impl Host for Browser {
    fn perform(&mut self, effect: Effect) -> Vec<Event> {
        match effect {
            Effect::Library(ticket, request) => {
                let now = self.now();
                return vec![Event::LibraryReply(ticket, answer(&mut self.library, request, &now))];
            }
            Effect::File(request) => return self.files.perform(request, &mut self.library),
            Effect::SaveSettings(settings) => {
                self.library.0 = Local(settings.language.unwrap_or(self.system_language));
                return Vec::from_iter(
                    self.storage().save_settings(&settings).err().map(Event::from),
                );
            }
            Effect::Think(job) => platform::think(&to_json(&job.ticket), &to_json(&job)),
            Effect::StopThinking => platform::stop_thinking(),
            // The page offers no way to seat one.
            Effect::AskEngine(_) | Effect::DismissEngines => {}
            Effect::FrontEnd(_) => {}
            Effect::WakeAfter(ticket, delay) => {
                platform::wake_after(&to_json(&ticket), delay.as_millis() as f64)
            }
            Effect::Connect(connect) => {
                self.link = None;
                self.link = Link::open(*connect, &self.page, self.storage());
            }
            Effect::Send(order) => platform::send(&Connector::order(order)),
            Effect::Disconnect => self.link = None,
            Effect::Sound(sound, volume) => {
                platform::play(&Vec::from_iter(sound.samples(SAMPLE_RATE)), SAMPLE_RATE, volume)
            }
        }
        Vec::new()
    }

    fn now(&self) -> String {
        platform::local_date(None)
    }

    fn millis(&self) -> u64 {
        platform::steady_millis() as u64
    }

    fn poll(&mut self) -> Option<Event> {
        std::iter::from_fn(arrivals::take).find_map(|arrival| self.receive(arrival))
    }

    fn set_waker(&mut self, wake: Box<dyn Fn() + Send>) {
        arrivals::set_waker(wake);
    }
}
