use std::cell::OnceCell;
use std::collections::VecDeque;

use crate::app::state::App;
use crate::effect::Effect;
use crate::event::Event;
use crate::platform::{FrontEndTask, Platform};
use crate::route::Route;
use crate::settings::event::SettingsChange;
use crate::settings::values::Settings;
use crate::view::action::Action;
use crate::view::screen::View;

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
    /// Made when it is first looked at after an event.
    view: OnceCell<View>,
    tasks: VecDeque<FrontEndTask>,
}

impl Session {
    pub fn new(app: App, host: Box<dyn Host>) -> Self {
        let mut session = Self { app, host, view: OnceCell::new(), tasks: VecDeque::new() };
        session.send(Route::Home);
        session
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn view(&self) -> &View {
        self.view.get_or_init(|| self.app.view())
    }

    pub fn platform_mut(&mut self) -> &mut Platform {
        self.view.take();
        self.app.platform_mut()
    }

    /// Says that the front end is a terminal.
    pub fn set_terminal(&mut self) {
        self.platform_mut().is_graphical = false;
    }

    pub fn take_task(&mut self) -> Option<FrontEndTask> {
        self.tasks.pop_front()
    }

    pub fn set_waker(&mut self, wake: impl Fn() + Send + 'static) {
        self.host.set_waker(Box::new(wake));
    }

    pub fn send(&mut self, event: impl Into<Event>) {
        self.view.take();
        self.app.set_now(self.host.now(), self.host.millis());
        let mut events = VecDeque::from([event.into()]);
        while let Some(event) = events.pop_front() {
            for effect in self.app.handle(event) {
                match effect {
                    Effect::FrontEnd(task) => self.tasks.push_back(task),
                    effect => events.extend(self.host.perform(effect)),
                }
            }
        }
    }

    /// For the front ends' tests: takes a step of `tests/data/tour.txt` if it can be taken yet. A step
    /// is a route, `@` and a point, or the key of an action's label.
    #[doc(hidden)]
    pub fn follow(&mut self, step: &str) -> bool {
        let view = self.view();
        let event = if step.starts_with('/') {
            step.parse::<Route>().ok().map(Event::from)
        } else if let Some(point) = step.strip_prefix('@') {
            view.board.as_ref().zip(point.parse().ok()).map(|(board, at)| board.choose.event(at))
        } else {
            let label = self.app.texts().get(step);
            let offered = view.all_actions().into_iter().filter(|action| action.label == label);
            offered.filter_map(Action::take).next()
        };
        event.map(|event| self.send(event)).is_some()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut changed = self.app.settings().clone();
        change(&mut changed);
        self.send(SettingsChange::new(move |settings| settings.clone_from(&changed)));
    }

    /// Handles one answer from the host, and says whether there was one.
    pub fn poll(&mut self) -> bool {
        let Some(event) = self.host.poll() else { return false };
        self.send(event);
        true
    }
}
