use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wuzi_app::Event;

#[derive(Default)]
struct Contents {
    events: VecDeque<Event>,
    wake: Option<Box<dyn Fn() + Send>>,
}

/// Where other threads leave their answers.
#[derive(Clone, Default)]
pub(crate) struct Mailbox(Arc<Mutex<Contents>>);

impl Mailbox {
    fn open(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn post(&self, event: Event) {
        let mut contents = self.open();
        contents.events.push_back(event);
        if let Some(wake) = &contents.wake {
            wake();
        }
    }

    pub fn take(&self) -> Option<Event> {
        self.open().events.pop_front()
    }

    pub fn set_waker(&self, wake: Box<dyn Fn() + Send>) {
        self.open().wake = Some(wake);
    }
}
