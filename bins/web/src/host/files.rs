//! Files that the player has handed to the page, and downloads.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wuzi_app::{
    Event, FileReply, FileRequest, Problem, ReadFile, Texts, all_read, back_up, library_problem,
    opened, restore, titled,
};
use wuzi_library::{Backup, Imported, Store};
use wuzi_record::{DrawOptions, Encoding, ReadOptions, Record};

use crate::host::library::{self, Task};
use crate::host::{fetching, to_json};
use crate::{arrivals, platform};

/// A page holds a file and its games in memory, of which a phone has little.
const MOST_MIB: usize = 64;

/// How many opened files are kept, to be opened again in another character set or imported.
const KEPT_FILES: usize = 8;

#[derive(Clone)]
pub struct File {
    path: PathBuf,
    bytes: Rc<[u8]>,
}

/// How much of a file to read: enough to tell that it is over the limit.
#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes() -> usize {
    (MOST_MIB << 20) + 1
}

impl File {
    fn name(&self) -> String {
        self.path.display().to_string()
    }

    fn bytes(&self) -> Result<&[u8], Problem> {
        if self.bytes.len() < most_bytes() {
            return Ok(&self.bytes);
        }
        let cause =
            Texts::new(fetching::language()).with("cause-too-large", &[("what", &MOST_MIB)]);
        Err(Problem::CannotOpen { path: self.name(), cause })
    }

    fn read(
        &self,
        options: &ReadOptions,
        take: &mut dyn FnMut(Record, f32) -> ControlFlow<()>,
    ) -> Result<Option<Problem>, Problem> {
        let (language, encoding) =
            (fetching::language(), options.encoding.map(|it| it.to_string()));
        let read = platform::read_file(
            self.bytes()?,
            &self.name(),
            encoding,
            language.tag(),
            language.source(),
        );
        let (games, problem): (Vec<String>, Option<String>) =
            serde_json::from_str(&read).unwrap_throw();
        for sgf in games {
            let record = wuzi_book::from_sgf(&sgf)
                .map_err(|error| Problem::Unreadable { path: self.name(), error })?;
            if take(record, 0.0).is_break() {
                break;
            }
        }
        Ok(problem.map(Problem::Worded))
    }
}

#[derive(Default)]
pub struct Files {
    /// Two files of one name, from two folders, are both here.
    chosen: Vec<File>,
    opened: Vec<File>,
}

impl Files {
    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.chosen.push(File { path: name.into(), bytes: bytes.into() });
    }

    fn find(&self, path: &Path) -> Result<&File, Problem> {
        let gone = || Problem::CannotOpen {
            path: path.display().to_string(),
            cause: std::io::ErrorKind::NotFound.to_string(),
        };
        self.opened.iter().rfind(|file| file.path == path).ok_or_else(gone)
    }

    fn reading(&mut self, answer: impl FnOnce(ReadFile) -> Vec<Event>) -> Vec<Event> {
        self.opened.append(&mut self.chosen);
        self.opened.drain(..self.opened.len().saturating_sub(KEPT_FILES));
        answer(&|path, options, take| self.find(path)?.read(options, take))
    }

    pub fn perform(&mut self, request: FileRequest) -> Vec<Event> {
        let mut events = Vec::new();
        match request {
            FileRequest::Open(source) => events = self.reading(|read| opened(source, read)),
            FileRequest::ReadAll(source) => events = self.reading(|read| all_read(&source, read)),
            FileRequest::Import(paths, encoding) => {
                let mut files = std::mem::take(&mut self.chosen);
                if files.is_empty() {
                    for path in &paths {
                        match self.find(path) {
                            Ok(file) => files.push(file.clone()),
                            Err(problem) => events.push(problem.into()),
                        }
                    }
                }
                library::ask(Task::Import(files, encoding));
            }
            FileRequest::Write(path, record, options) => spawn_local(async move {
                arrivals::post_event(
                    download(path, &record, &options).await.map_or_else(Event::from, Event::from),
                );
            }),
            FileRequest::BackUp(name) => library::ask(Task::BackUp(name)),
        }
        events
    }
}

pub fn import(
    files: &[File],
    encoding: Option<Encoding>,
    library: &mut impl Store,
    now: &str,
) -> Vec<Event> {
    let mut options = ReadOptions::default();
    options.encoding = encoding;
    let mut total = Imported::default();
    let mut records = Vec::new();
    let mut problems = Vec::new();
    for file in files {
        let outcome = if Backup::is_named(&file.path) {
            let restored = file
                .bytes()
                .and_then(|bytes| restore(library, &platform::text_of(bytes), file.name(), now));
            restored.map(|restored| total += restored).map(|()| None)
        } else {
            file.read(&options, &mut |record, _| {
                records.push(titled(record, &file.path));
                ControlFlow::Continue(())
            })
        };
        problems.extend(outcome.unwrap_or_else(Some));
    }
    match library.import(&records) {
        Ok(imported) => total += imported,
        Err(error) => problems.push(library_problem(library, error)),
    }
    problems.into_iter().map(Event::from).chain([FileReply::Imported(total).into()]).collect()
}

async fn download(
    path: PathBuf,
    record: &Record,
    options: &DrawOptions,
) -> Result<FileReply, Problem> {
    let (name, language) = (path.display().to_string(), fetching::language());
    let sgf = wuzi_book::to_sgf(record)
        .map_err(|error| Problem::Unwritable { path: name.clone(), error })?;
    let unfetched = |_| Problem::CannotWrite {
        path: name.clone(),
        cause: fetching::text("browser-no-formats"),
    };
    platform::prepare_formats().await.map_err(unfetched)?;
    let omitted = platform::download_record(
        &sgf,
        &name,
        &to_json(options),
        language.tag(),
        language.source(),
    )
    .await;
    let omitted =
        omitted.map_err(|words| Problem::Worded(words.as_string().unwrap_or_default()))?;
    Ok(FileReply::Written(
        path,
        serde_json::from_str(&omitted.as_string().unwrap_or_default()).unwrap_throw(),
    ))
}

pub fn download_backup(name: &Path, library: &mut impl Store) -> Vec<Event> {
    match back_up(library) {
        Ok((bytes, left_out)) => {
            platform::download(&name.to_string_lossy(), &bytes);
            let written = FileReply::Written(name.into(), Vec::new()).into();
            left_out.map(Event::from).into_iter().chain([written]).collect()
        }
        Err(problem) => vec![problem.into()],
    }
}
