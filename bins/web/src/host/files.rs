//! Files that the player has handed to the page, and downloads.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wuzi_app::{
    Event, FileReply, FileRequest, Problem, Texts, back_up, encode_for, library_problem, opened,
    read_bytes, restore,
};
use wuzi_library::{Backup, Imported, Store};
use wuzi_record::{Encoding, ReadOptions, Record};

use crate::host::fetching;
use crate::host::library::{self, Task};
use crate::platform;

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
        let mut options = options.clone();
        options.name = self.name();
        read_bytes(self.bytes()?, self.name(), &options, take)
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

    pub fn perform(&mut self, request: FileRequest) -> Vec<Event> {
        let mut events = Vec::new();
        match request {
            FileRequest::Open(source) => {
                self.opened.append(&mut self.chosen);
                self.opened.drain(..self.opened.len().saturating_sub(KEPT_FILES));
                events = opened(source, |path, options, take| self.find(path)?.read(options, take));
            }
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
            FileRequest::Write(path, record) => {
                events.push(download(&path, *record).unwrap_or_else(Event::from))
            }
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
            let restored = file.bytes().and_then(|bytes| restore(library, bytes, file.name(), now));
            restored.map(|restored| total += restored).map(|()| None)
        } else {
            file.read(&options, &mut |record, _| {
                records.push(record);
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

fn download(path: &Path, record: Record) -> Result<Event, Problem> {
    let written = encode_for(path, &[record])?;
    platform::download(&path.to_string_lossy(), &written.bytes);
    Ok(FileReply::Written(path.into(), written.omitted.into_iter().collect()).into())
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
