//! Answers the application's requests for the library and for files.

use std::path::PathBuf;
use std::time::Instant;

use wuzi_app::{
    Event, FileEvent, FilePurpose, FileReply, FileRequest, Problem, Request, Ticket, answer, opened,
};
use wuzi_library::{Imported, Library};
use wuzi_record::ReadOptions;

use crate::mailbox::Mailbox;
use crate::{ImportNews, import, read_records, write_records};

pub(crate) struct Storage {
    library: Library,
    mailbox: Mailbox,
}

impl Storage {
    pub fn new(library: Library, mailbox: Mailbox) -> Self {
        Self { library, mailbox }
    }

    pub fn perform(&mut self, ticket: Ticket, request: Request, now: &str) -> Vec<Event> {
        let started = Instant::now();
        let reply = answer(&mut self.library, request, now);
        tracing::debug!(?ticket, took = ?started.elapsed(), problem = ?reply.as_ref().err(), "the library has answered");
        set_aside(&mut self.library)
            .into_iter()
            .chain([Event::LibraryReply(ticket, reply)])
            .collect()
    }

    pub fn file(&self, request: FileRequest) -> Option<Event> {
        match request {
            FileRequest::Open(path) if path.is_dir() => {
                Some(FileEvent::Picked(FilePurpose::Import, vec![path]).into())
            }
            FileRequest::Open(path) => self.in_background(move |_, mailbox| {
                let events =
                    opened(&path, |take| read_records(&path, &ReadOptions::default(), take));
                events.into_iter().for_each(|event| mailbox.post(event));
            }),
            FileRequest::Import(paths) => {
                self.in_background(move |library, mailbox| import_all(library, &paths, mailbox))
            }
            FileRequest::Write(path, record) => Some(match write_records(&path, &[*record]) {
                Ok(omitted) => FileReply::Written(path, omitted).into(),
                Err(problem) => problem.into(),
            }),
        }
    }

    fn in_background(
        &self,
        work: impl FnOnce(Library, &Mailbox) + Send + 'static,
    ) -> Option<Event> {
        let library = Library::at(self.library.path());
        let mailbox = self.mailbox.clone();
        std::thread::spawn(move || work(library, &mailbox));
        None
    }
}

fn set_aside(library: &mut Library) -> Option<Event> {
    Some(Problem::LibrarySetAside { path: library.take_set_aside()?.display().to_string() }.into())
}

fn import_all(mut library: Library, paths: &[PathBuf], mailbox: &Mailbox) {
    let imported = import(&mut library, paths, &ReadOptions::default(), |news| {
        mailbox.post(match news {
            ImportNews::Progress(share) => FileReply::Importing(share).into(),
            ImportNews::Warning(problem) | ImportNews::Failure(problem) => problem.into(),
        });
    });
    let Imported { new, known } = imported.clone().unwrap_or_default();
    let problems = set_aside(&mut library).into_iter().chain(imported.err().map(Event::from));
    problems
        .chain([FileReply::Imported { new, known }.into()])
        .for_each(|event| mailbox.post(event));
}
