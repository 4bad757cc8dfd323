use wuzi_app::*;
use wuzi_engine::{Engine, Unobserved};

/// An application whose host does nothing until the test says so.
pub struct Driver {
    pub app: App,
    pub effects: Vec<Effect>,
}

impl Driver {
    pub fn start(mode: Mode, prepare: impl FnOnce(&mut Setup)) -> Self {
        Self::with_entropy(0, mode, prepare)
    }

    pub fn with_entropy(entropy: u64, mode: Mode, prepare: impl FnOnce(&mut Setup)) -> Self {
        let mut settings = Settings::default();
        prepare(&mut settings.setup);
        let mut driver =
            Self { app: App::new(settings, Language::English, entropy), effects: Vec::new() };
        driver.send(Event::Start(mode));
        driver
    }

    pub fn send(&mut self, event: impl Into<Event>) {
        self.effects.extend(self.app.handle(event.into()));
    }

    pub fn place(&mut self, points: &str) {
        points.split(' ').for_each(|point| self.send(PlayEvent::Move(point.parse().unwrap())));
    }

    /// Answers every job and timer so far, cancelled or not.
    pub fn answer(&mut self) {
        for effect in std::mem::take(&mut self.effects) {
            match effect {
                Effect::Think(job) => {
                    job.run(&mut Engine::new(), &mut Unobserved, &mut |thought| {
                        self.send(Event::EngineReply(job.ticket, thought))
                    })
                }
                Effect::WakeAfter(ticket, _) => self.send(Event::Woken(ticket)),
                _ => {}
            }
        }
    }

    pub fn play(&self) -> &Play {
        self.app.play().unwrap()
    }

    pub fn stones(&self) -> usize {
        self.play().board().stones.len()
    }
}
