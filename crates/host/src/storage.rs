//! Answers the application's requests for the library and for files.

use std::path::PathBuf;
use std::time::Instant;

use wuzi_app::{
    Event, FileEvent, FileReply, FileRequest, Problem, ReadFile, Request, Ticket, all_read, answer,
    opened,
};
use wuzi_library::{Library, Recovery};
use wuzi_record::ReadOptions;

use crate::mailbox::Mailbox;
use crate::{ImportNews, back_up, import, read_records, write_records};

const READ: ReadFile = &|path, options, take| read_records(path, options, take);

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
        recovery_problem(&mut self.library)
            .map(Event::from)
            .into_iter()
            .chain([Event::LibraryReply(ticket, reply)])
            .collect()
    }

    pub fn file(&self, request: FileRequest) -> Option<Event> {
        match request {
            FileRequest::Open(source) if source.path.is_dir() => {
                Some(FileEvent::ImportFile(source).into())
            }
            FileRequest::Open(source) => self.in_background(move |_, mailbox| {
                opened(source, READ).into_iter().for_each(|event| mailbox.post(event));
            }),
            FileRequest::ReadAll(source) => self.in_background(move |_, mailbox| {
                all_read(&source, READ).into_iter().for_each(|event| mailbox.post(event));
            }),
            FileRequest::Import(paths, encoding) => {
                let mut options = ReadOptions::default();
                options.encoding = encoding;
                self.in_background(move |library, mailbox| {
                    import_all(library, &paths, &options, mailbox)
                })
            }
            FileRequest::BackUp(path) => self.in_background(move |mut library, mailbox| {
                mailbox.post(match back_up(&mut library, &path) {
                    Ok(None) => FileReply::Written(path, Vec::new()).into(),
                    Ok(Some(problem)) | Err(problem) => problem.into(),
                });
            }),
            FileRequest::Write(path, record, options) => {
                Some(match write_records(&path, &[*record], &options) {
                    Ok(omitted) => FileReply::Written(path, omitted).into(),
                    Err(problem) => problem.into(),
                })
            }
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

/// If the library has been found damaged since this was last asked.
pub fn recovery_problem(library: &mut Library) -> Option<Problem> {
    let Recovery { set_aside, games, bare_games } = library.take_recovery()?;
    Some(Problem::LibraryRecovered {
        set_aside: set_aside.display().to_string(),
        games,
        bare_games,
    })
}

fn import_all(mut library: Library, paths: &[PathBuf], options: &ReadOptions, mailbox: &Mailbox) {
    let imported = import(&mut library, paths, options, |news| {
        mailbox.post(match news {
            ImportNews::Progress(share) => FileReply::Importing(share).into(),
            ImportNews::Warning(problem) | ImportNews::Failure(problem) => problem.into(),
        });
    });
    for problem in recovery_problem(&mut library).into_iter().chain(imported.clone().err()) {
        mailbox.post(problem.into());
    }
    mailbox.post(FileReply::Imported(imported.unwrap_or_default()).into());
}
