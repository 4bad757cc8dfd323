//! Answers the application's requests for the library and for files.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::PathBuf;

use wuzi_app::{Event, Problem, Reply, Request, Ticket};
use wuzi_library::{Error, Imported, Library, Version};
use wuzi_record::ReadOptions;

use crate::mailbox::Mailbox;
use crate::{ImportNews, import, read_records, write_records};

pub fn library_problem(library: &Library, error: Error) -> Problem {
    let path = library.path().display().to_string();
    match error {
        Error::Newer(_) => Problem::LibraryNewer { path },
        Error::NoSuchGame(id) => Problem::NoSuchGame(id),
        other => Problem::Library { path, cause: other.to_string() },
    }
}

pub(crate) struct Storage {
    library: Library,
    mailbox: Mailbox,
    /// Where each document was last stored.
    versions: HashMap<Ticket, Version>,
    /// The failure that the player has been told of, so that every move does not repeat it.
    told: Option<Problem>,
}

impl Storage {
    pub fn new(library: Library, mailbox: Mailbox) -> Self {
        Self { library, mailbox, versions: HashMap::new(), told: None }
    }

    pub fn perform(&mut self, request: Request, now: &str) -> Vec<Event> {
        let (is_store, unasked) = (
            matches!(request, Request::Store { .. } | Request::Log(_)),
            matches!(request, Request::Resumable),
        );
        let answer = match self
            .answer(request, now)
            .map_err(|error| library_problem(&self.library, error))
        {
            Ok(answer) => {
                self.told.take_if(|_| is_store);
                answer
            }
            Err(problem) if is_store || unasked => (self.told.replace(problem.clone()).as_ref()
                != Some(&problem))
            .then(|| problem.into()),
            Err(problem) => Some(problem.into()),
        };
        set_aside(&mut self.library).into_iter().chain(answer).collect()
    }

    fn answer(&mut self, request: Request, now: &str) -> Result<Option<Event>, Error> {
        let library = &mut self.library;
        let reply = match request {
            Request::Store { document, record, progress } => {
                let base = self.versions.get(&document.key).copied().or(document.origin);
                self.versions.insert(document.key, library.store(base, &record, progress)?);
                None
            }
            Request::Resumable => Some(Reply::Resumable(library.resumable()?.map(Box::new))),
            Request::Training => Some(Reply::Training(library.training()?)),
            Request::Log(deed) => library.log(&deed, now).map(|()| None)?,
            Request::Game(id) => Some(Reply::Game(Box::new(library.game(id)?))),
            Request::List(filter, page) => Some(Reply::Listing(library.list(&filter, page)?)),
            Request::Delete(id) => library.delete(&[id]).map(|()| None)?,
            Request::Restore(id) => library.restore(&[id]).map(|()| None)?,
            Request::Slots(mode) => Some(Reply::Slots(Box::new(library.slots(mode)?))),
            Request::SaveSlot { number, record, depth } => library
                .save_slot(number, &record, depth, now)
                .map(|()| Some(Reply::SlotSaved(number)))?,
            Request::Open(path) if path.is_dir() => return Ok(Some(Event::Import(vec![path]))),
            Request::Open(path) => self.in_background(|_, mailbox| open(path, mailbox)),
            Request::Import(paths) => {
                self.in_background(move |library, mailbox| import_all(library, &paths, mailbox))
            }
            Request::Write(path, record) => match write_records(&path, &[*record]) {
                Ok(omitted) => Some(Reply::Written(path, omitted)),
                Err(problem) => return Ok(Some(problem.into())),
            },
        };
        Ok(reply.map(Event::from))
    }

    fn in_background(
        &self,
        work: impl FnOnce(Library, &Mailbox) + Send + 'static,
    ) -> Option<Reply> {
        let (library, mailbox) = (Library::at(self.library.path()), self.mailbox.clone());
        std::thread::spawn(move || work(library, &mailbox));
        None
    }
}

fn set_aside(library: &mut Library) -> Option<Event> {
    Some(Problem::LibrarySetAside { path: library.take_set_aside()?.display().to_string() }.into())
}

fn open(path: PathBuf, mailbox: &Mailbox) {
    let (mut first, mut games) = (None, 0);
    let read = read_records(&path, &ReadOptions::default(), |record, _| {
        first.get_or_insert(record);
        games += 1;
        ControlFlow::Continue(())
    });
    let opened = first.map(|record| Reply::Opened { path, record: Box::new(record), games }.into());
    opened
        .into_iter()
        .chain(read.unwrap_or_else(Some).map(Event::from))
        .for_each(|event| mailbox.post(event));
}

fn import_all(mut library: Library, paths: &[PathBuf], mailbox: &Mailbox) {
    let imported = import(&mut library, paths, &ReadOptions::default(), |news| {
        mailbox.post(match news {
            ImportNews::Progress(share) => Reply::Importing(share).into(),
            ImportNews::Warning(problem) | ImportNews::Failure(problem) => problem.into(),
        });
    });
    let Imported { new, known } = imported.clone().unwrap_or_default();
    let problems = set_aside(&mut library).into_iter().chain(imported.err().map(Event::from));
    problems.chain([Reply::Imported { new, known }.into()]).for_each(|event| mailbox.post(event));
}
