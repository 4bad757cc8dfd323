//! Joins the session to the page: everything that happens ends in [`change`], which draws again.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;

use wuzi_app::{Event, Session, Ticket};

use crate::history::History;
use crate::host::journal::Journal;
use crate::host::settings::StoredSettings;
use crate::host::{self, library};
use crate::state::Passing;
use crate::{platform, tasks};

pub struct Page {
    pub session: Session,
    pub passing: Passing,
    pub history: History,
    /// The way back to where the player was, one step whenever the library is idle.
    pub steps: VecDeque<Event>,
    pub redraw: Option<Arc<dyn Fn()>>,
    journal: Journal,
    /// The screen and the number of stones that `passing` belongs to.
    shown: (Option<Ticket>, usize),
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

pub fn begin(mut session: Session, history: History, steps: Vec<Event>) {
    session.set_waker(|| _ = change(|_| {}));
    PAGE.set(Some(Page {
        session,
        passing: Passing::default(),
        history,
        steps: steps.into(),
        redraw: None,
        journal: Journal::new(),
        shown: (None, 0),
    }));
}

/// `None` before the start, and in the middle of another call.
pub fn look<T>(read: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with(|page| Some(read(page.try_borrow_mut().ok()?.as_mut()?)))
}

/// What the host posts in the middle of a change is taken up before that change ends.
pub fn change<T>(act: impl FnOnce(&mut Page) -> T) -> Option<T> {
    look(|page| {
        if let Some(newer) = StoredSettings::changed_elsewhere() {
            page.session.change_settings(|settings| *settings = newer);
        }
        let result = act(page);
        page.settle();
        result
    })
}

pub fn send(event: impl Into<Event>) {
    change(|page| page.send(event.into()));
}

impl Page {
    /// For what the player does.
    pub fn send(&mut self, event: Event) {
        self.passing.sheet = None;
        self.passing.refusal = None;
        self.passing.aim = None;
        self.session.send(event);
    }

    fn settle(&mut self) {
        loop {
            while self.session.poll() {}
            if let Some(task) = self.session.take_task() {
                tasks::carry_out(task, self.session.app(), &mut self.passing);
                continue;
            }
            let Some(step) = self.steps.pop_front_if(|_| library::is_idle()) else { break };
            self.session.send(step);
        }
        self.journal.follow(self.session.app());
        self.forget_what_is_stale();
        let has_words = host::fetching::follow_language(self.session.app().texts().language());
        if library::is_idle() {
            self.history.follow(self.session.app(), self.shown.0);
            if has_words {
                platform::uncover();
            }
        }
        if let Some(redraw) = &self.redraw {
            redraw();
        }
    }

    fn forget_what_is_stale(&mut self) {
        let view = self.session.view();
        let board = view.board.as_ref().map(|board| &board.view);
        let now = (view.id, board.map_or(0, |board| board.stones.len()));
        let before = std::mem::replace(&mut self.shown, now);
        if before.0 != now.0 {
            self.passing = Passing::default();
        } else if before.1 != now.1 || board.is_none_or(|board| board.placing.is_none()) {
            self.passing.aim = None;
        }
    }
}
