use std::collections::VecDeque;

use crate::{App, Effect, Event, Settings};

/// Carries out the application's effects on some platform.
pub trait Host {
    /// Starts on an effect. What is finished at once is answered at once.
    fn perform(&mut self, effect: Effect) -> Vec<Event>;

    /// The local date and time, as `2026-12-25 14:30:00`.
    fn now(&self) -> String;

    /// Milliseconds from any origin, which never go back.
    fn millis(&self) -> u64;

    /// An answer that has arrived since.
    fn poll(&mut self) -> Option<Event>;

    /// Has `wake` called, from any thread, whenever there is something new to poll.
    fn set_waker(&mut self, wake: Box<dyn Fn() + Send>);
}

/// The application joined to its host: all that a front end needs.
pub struct Session {
    app: App,
    host: Box<dyn Host>,
}

impl Session {
    pub fn new(app: App, host: Box<dyn Host>) -> Self {
        let mut session = Self { app, host };
        session.send(Event::Home);
        session
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn set_waker(&mut self, wake: impl Fn() + Send + 'static) {
        self.host.set_waker(Box::new(wake));
    }

    pub fn send(&mut self, event: impl Into<Event>) {
        let mut events = VecDeque::from([event.into()]);
        self.app.set_now(self.host.now(), self.host.millis());
        while let Some(event) = events.pop_front() {
            let effects = self.app.handle(event);
            events.extend(effects.into_iter().flat_map(|effect| self.host.perform(effect)));
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.app.settings().clone();
        change(&mut settings);
        self.send(Event::ChangeSettings(Box::new(settings)));
    }

    /// Handles one answer from the host, and says whether there was one.
    pub fn poll(&mut self) -> bool {
        self.host.poll().map(|event| self.send(event)).is_some()
    }
}
