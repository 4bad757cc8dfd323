//! Answers requests to the library, for any host.

use std::collections::HashMap;

use wuzi_library::{Error, Store, Version};

use crate::{Event, Problem, Reply, Request, Ticket};

pub fn library_problem(library: &impl Store, error: Error) -> Problem {
    let path = library.name();
    match error {
        Error::Newer(_) => Problem::LibraryNewer { path },
        Error::NoSuchGame(id) => Problem::NoSuchGame(id),
        other => Problem::Library { path, cause: other.to_string() },
    }
}

pub struct Clerk<S> {
    pub library: S,
    /// Where each document was last stored.
    versions: HashMap<Ticket, Version>,
    /// The failure that the player has been told of, so that every move does not repeat it.
    told: Option<Problem>,
}

impl<S: Store> Clerk<S> {
    pub fn new(library: S) -> Self {
        Self { library, versions: HashMap::new(), told: None }
    }

    pub fn perform(&mut self, request: Request, now: &str) -> Option<Event> {
        let is_store = matches!(request, Request::Store { .. } | Request::Log(_));
        let unasked = is_store || matches!(request, Request::Resumable);
        match self.answer(request, now).map_err(|error| library_problem(&self.library, error)) {
            Ok(reply) => {
                self.told.take_if(|_| is_store);
                reply.map(Event::from)
            }
            Err(problem)
                if unasked && self.told.replace(problem.clone()).as_ref() == Some(&problem) =>
            {
                None
            }
            Err(problem) => Some(problem.into()),
        }
    }

    fn answer(&mut self, request: Request, now: &str) -> Result<Option<Reply>, Error> {
        let library = &mut self.library;
        Ok(match request {
            Request::Store { document, record, progress } => {
                let base = self.versions.get(&document.key).copied().or(document.origin);
                self.versions.insert(document.key, library.store(base, &record, progress)?);
                None
            }
            Request::Resumable => Some(Reply::Resumable(library.resumable()?.map(Box::new))),
            Request::Training => Some(Reply::Training(library.training()?)),
            Request::Log(entry) => library.log(&entry, now).map(|()| None)?,
            Request::Game(id) => Some(Reply::Game(Box::new(library.game(id)?))),
            Request::List(filter, page) => Some(Reply::Listing(library.list(&filter, page)?)),
            Request::Delete(id) => library.set_deleted(id, true).map(|()| None)?,
            Request::Restore(id) => library.set_deleted(id, false).map(|()| None)?,
            Request::Slots(mode) => Some(Reply::Slots(Box::new(library.slots(mode)?))),
            Request::SaveSlot { number, record, depth } => library
                .save_slot(number, &record, depth, now)
                .map(|()| Some(Reply::SlotSaved(number)))?,
        })
    }
}
