//! The library in IndexedDB. Each task runs in one transaction, on a copy of the pairs that
//! `site/database.js` first brings up to date, and is answered once that has been committed.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wuzi_app::{Event, FileReply, Problem, Request, Ticket, answer};
use wuzi_library::{Error, Imported, PairStore, Pairs, replay_journal};
use wuzi_record::Encoding;

use crate::host::fetching::{self, text};
use crate::host::files::{self, File};
use crate::host::journal;
use crate::{arrivals, platform};

pub enum Task {
    Answer(Ticket, Request),
    Import(Vec<File>, Option<Encoding>),
    BackUp(PathBuf),
    /// Each with its key.
    Journals(Vec<(String, String)>),
}

struct Database;

impl Pairs for Database {
    fn name(&self) -> String {
        text("browser-storage")
    }

    fn keys(&self) -> Vec<String> {
        platform::pair_keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        platform::read_pair(key)
    }

    fn set(&mut self, key: &str, value: &str) {
        platform::write_pair(key, Some(value));
    }

    fn remove(&mut self, key: &str) {
        platform::write_pair(key, None);
    }

    fn take_changed(&mut self) -> Vec<String> {
        platform::take_changed_keys()
    }
}

struct Library {
    store: PairStore<Database>,
    /// The first is running.
    tasks: VecDeque<Task>,
    /// What it has to say if its transaction is committed.
    answers: Vec<Event>,
    /// Whether it is being tried again, without the deleted games.
    makes_room: bool,
}

thread_local! {
    static LIBRARY: RefCell<Library> = RefCell::new(Library {
        store: PairStore::new(Database),
        tasks: VecDeque::new(),
        answers: Vec::new(),
        makes_room: false,
    });
}

pub fn is_idle() -> bool {
    LIBRARY.with_borrow(|library| library.tasks.is_empty())
}

pub fn ask(task: Task) {
    LIBRARY.with_borrow_mut(|library| {
        library.tasks.push_back(task);
        if library.tasks.len() == 1 {
            library.begin();
        }
    });
}

impl Library {
    fn begin(&self) {
        match self.tasks.front() {
            Some(&Task::Answer(_, Request::Fetch(material))) => spawn_local(async move {
                fetching::material(material).await;
                platform::begin_transaction();
            }),
            Some(_) => platform::begin_transaction(),
            None => {}
        }
    }

    fn run(&mut self) -> Vec<Event> {
        let store = &mut self.store;
        let now = platform::local_date(None);
        if self.makes_room {
            // The task meets any such failure too, and reports it.
            let _ = store.erase_deleted();
        }
        match self.tasks.front_mut() {
            Some(Task::Answer(ticket, request)) => {
                vec![Event::LibraryReply(*ticket, answer(store, request.clone(), &now))]
            }
            Some(Task::Import(chosen, encoding)) => files::import(chosen, *encoding, store, &now),
            Some(Task::BackUp(name)) => files::download_backup(name, store),
            Some(Task::Journals(journals)) => {
                journals.retain(|(_, text)| {
                    !matches!(replay_journal(store, text), Err(Error::Newer(_)))
                });
                Vec::new()
            }
            None => Vec::new(),
        }
    }

    fn finish(&mut self, failure: Option<&str>) -> Vec<Event> {
        let answers = std::mem::take(&mut self.answers);
        if failure == Some("full") && !self.makes_room {
            self.makes_room = true;
            return Vec::new();
        }
        self.makes_room = false;
        let problem = failure.map(|failure| Problem::Library {
            path: text("browser-storage"),
            cause: text(&format!("browser-storage-{failure}")),
        });
        match (self.tasks.pop_front(), problem) {
            (Some(Task::Journals(journals)), None) => {
                journals.iter().for_each(|(key, text)| journal::forget(key, text));
                answers
            }
            (_, None) => answers,
            (Some(Task::Answer(ticket, _)), Some(problem)) => {
                vec![Event::LibraryReply(ticket, Err(problem))]
            }
            (Some(Task::Import(..)), Some(problem)) => {
                vec![problem.into(), FileReply::Imported(Imported::default()).into()]
            }
            (Some(Task::BackUp(_)), Some(problem)) => vec![problem.into()],
            (Some(Task::Journals(_)) | None, Some(_)) => Vec::new(),
        }
    }
}

#[wasm_bindgen(js_name = onTransaction)]
pub fn on_transaction() {
    LIBRARY.with_borrow_mut(|library| library.answers = library.run());
}

/// A failure is `full`, `blocked` or `failed`.
#[wasm_bindgen(js_name = onTransactionEnd)]
pub fn on_transaction_end(failure: Option<String>) {
    arrivals::post_events(LIBRARY.with_borrow_mut(|library| {
        let answers = library.finish(failure.as_deref());
        library.begin();
        answers
    }));
}
