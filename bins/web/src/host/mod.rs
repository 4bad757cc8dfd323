//! Carries out the application's effects in a browser.

pub mod fetching;
mod files;
pub mod journal;
pub mod library;
pub mod link;
pub mod settings;

use wuzi_app::{
    App, Connector, Effect, Event, Host, Language, Platform, Session, Settings, Sound, Texts,
};

use crate::arrivals::{self, Arrival};
use crate::platform;
use files::Files;
use link::Link;
use settings::StoredSettings;

const SAMPLE_RATE: u32 = 44_100;

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("numbers and strings")
}

fn first_settings(is_touch: bool) -> Settings {
    Settings { confirm_moves: is_touch, ..Settings::default() }
}

pub fn start(platform: Platform, locales: &str) -> Session {
    let system_language = Language::preferred(locales.split(','));
    let stored = StoredSettings::load();
    let settings = stored.clone().ok().flatten();
    let settings = settings.unwrap_or_else(|| first_settings(platform.is_touch));
    fetching::follow_language(settings.language.unwrap_or(system_language));
    let entropy = u128::from_str_radix(&platform::secret(), 16).unwrap_or_default() as u64;
    let mut app = App::new(settings, system_language, entropy);
    app.set_last_seat(wuzi_app::last_seat(&link::ThisBrowser));
    *app.platform_mut() = platform;
    library::ask(library::Task::Journals(journal::left_behind()));
    let browser = Browser { files: Files::default(), link: None, kept_sounds: Vec::new() };
    let mut session = Session::new(app, Box::new(browser));
    if let Err(problem) = stored {
        session.send(problem);
    }
    session
}

struct Browser {
    files: Files,
    link: Option<Link>,
    kept_sounds: Vec<Sound>,
}

impl Browser {
    fn receive(&mut self, arrival: Arrival) -> Option<Event> {
        match arrival {
            Arrival::Event(event) => return Some(event),
            Arrival::Alarm => self.link.as_mut()?.with(Connector::tick),
            Arrival::Waking => {
                self.link.as_mut()?.with(|link, now| link.wake(platform::is_hidden(), now))
            }
            Arrival::Opened => self.link.as_mut()?.with(Connector::opened),
            Arrival::Message(text) => self.link.as_mut()?.with(|link, now| link.hear(&text, now)),
            Arrival::Closed { address, is_insecure } => {
                let key = if is_insecure { "browser-insecure" } else { "browser-no-server" };
                let why = Texts::new(fetching::language()).with(key, &[("address", &address)]);
                self.link.as_mut()?.with(|link, now| link.closed(why, now));
            }
            Arrival::File { name, bytes } => self.files.add(name, bytes),
        }
        None
    }

    fn play(&mut self, sound: Sound, volume: f32) {
        let name = format!("{sound:?}");
        if !self.kept_sounds.contains(&sound) {
            self.kept_sounds.push(sound);
            platform::keep_sound(&name, &Vec::from_iter(sound.samples(SAMPLE_RATE)), SAMPLE_RATE);
        }
        platform::play_sound(&name, volume);
    }
}

impl Host for Browser {
    fn perform(&mut self, effect: Effect) -> Vec<Event> {
        match effect {
            Effect::Library(ticket, request) => {
                library::ask(library::Task::Answer(ticket, request))
            }
            Effect::File(request) => return self.files.perform(request),
            Effect::SaveSettings(settings) => {
                return Vec::from_iter(StoredSettings::save(&settings).err().map(Event::from));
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
                self.link = Some(Link::open(*connect));
            }
            Effect::Send(message) => {
                if let Some(link) = &mut self.link {
                    link.with(|link, now| link.send(message, now));
                }
            }
            Effect::Disconnect => self.link = None,
            Effect::Sound(sound, volume) => self.play(sound, volume),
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
