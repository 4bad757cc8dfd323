//! Files that the player has handed to the page, and downloads.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use wuzi_app::{
    Event, FileReply, FileRequest, Problem, encode_for, library_problem, opened, read_bytes,
};
use wuzi_library::{Imported, Store};
use wuzi_record::{ReadOptions, Record};

use crate::platform;

/// More than a browser's storage holds. The rest of a huge file is not read just to be refused.
const MOST_GAMES: usize = 50_000;

/// How many opened files are kept, to be opened again in another character set or imported.
const KEPT_FILES: usize = 8;

type File = (PathBuf, Vec<u8>);

#[derive(Default)]
pub struct Files {
    /// Two files of one name, from two folders, are both here.
    chosen: Vec<File>,
    opened: Vec<File>,
}

fn read(
    (path, bytes): &File,
    options: &ReadOptions,
    take: impl FnMut(Record, f32) -> ControlFlow<()>,
) -> Result<Option<Problem>, Problem> {
    let mut options = options.clone();
    options.name = path.display().to_string();
    read_bytes(bytes, options.name.clone(), &options, take)
}

impl Files {
    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.chosen.push((name.into(), bytes));
    }

    fn find(&self, path: &Path) -> Result<&File, Problem> {
        let gone = || Problem::CannotOpen {
            path: path.display().to_string(),
            cause: std::io::ErrorKind::NotFound.to_string(),
        };
        self.opened.iter().rfind(|file| file.0 == path).ok_or_else(gone)
    }

    pub fn perform(&mut self, request: FileRequest, library: &mut impl Store) -> Vec<Event> {
        match request {
            FileRequest::Open(source) => {
                self.opened.append(&mut self.chosen);
                self.opened.drain(..self.opened.len().saturating_sub(KEPT_FILES));
                opened(source, |path, options, take| read(self.find(path)?, options, take))
            }
            FileRequest::Import(paths, encoding) => {
                let mut options = ReadOptions::default();
                options.encoding = encoding;
                let chosen = std::mem::take(&mut self.chosen);
                let files = match chosen.is_empty() {
                    true => paths.iter().map(|path| self.find(path)).collect(),
                    false => chosen.iter().map(Ok).collect(),
                };
                import(files, &options, library)
            }
            FileRequest::Write(path, record) => {
                vec![download(&path, *record).unwrap_or_else(Event::from)]
            }
        }
    }
}

fn import(
    files: Vec<Result<&File, Problem>>,
    options: &ReadOptions,
    library: &mut impl Store,
) -> Vec<Event> {
    let mut records = Vec::new();
    let mut problems = Vec::new();
    for file in files {
        let take = |record, _| {
            records.push(record);
            if records.len() < MOST_GAMES {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        problems.extend(file.and_then(|file| read(file, options, take)).unwrap_or_else(Some));
    }
    let imported = library.import(&records).unwrap_or_else(|error| {
        problems.push(library_problem(library, error));
        Imported::default()
    });
    problems.into_iter().map(Event::from).chain([FileReply::Imported(imported).into()]).collect()
}

fn download(path: &Path, record: Record) -> Result<Event, Problem> {
    let written = encode_for(path, &[record])?;
    let name = path.file_name().unwrap_or_default();
    platform::download(&name.to_string_lossy(), &written.bytes);
    Ok(FileReply::Written(name.into(), written.omitted.into_iter().collect()).into())
}
