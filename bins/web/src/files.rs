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

/// Two files of one name, from two folders, are both here.
#[derive(Default)]
pub struct Files(Vec<(PathBuf, Vec<u8>)>);

fn read(
    (path, bytes): &(PathBuf, Vec<u8>),
    take: impl FnMut(Record, f32) -> ControlFlow<()>,
) -> Result<Option<Problem>, Problem> {
    let mut options = ReadOptions::default();
    options.name = path.display().to_string();
    read_bytes(bytes, options.name.clone(), &options, take)
}

impl Files {
    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.0.push((name.into(), bytes));
    }

    pub fn perform(&mut self, request: FileRequest, library: &mut impl Store) -> Vec<Event> {
        match request {
            FileRequest::Open(path) => {
                // It is kept, since the player may go on to import the rest of its games.
                self.0.drain(..self.0.len().saturating_sub(1));
                self.0.iter().flat_map(|file| opened(&path, |take| read(file, take))).collect()
            }
            FileRequest::Import(paths) => {
                let files = std::mem::take(&mut self.0);
                import(&files[files.len().saturating_sub(paths.len())..], library)
            }
            FileRequest::Write(path, record) => {
                vec![download(&path, *record).unwrap_or_else(Event::from)]
            }
        }
    }
}

fn import(files: &[(PathBuf, Vec<u8>)], library: &mut impl Store) -> Vec<Event> {
    let mut records = Vec::new();
    let mut problems = Vec::new();
    for file in files {
        let problem = read(file, |record, _| {
            records.push(record);
            if records.len() < MOST_GAMES {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        problems.extend(problem.unwrap_or_else(Some));
    }
    let Imported { new, known } = library.import(&records).unwrap_or_else(|error| {
        problems.push(library_problem(library, error));
        Imported::default()
    });
    problems
        .into_iter()
        .map(Event::from)
        .chain([FileReply::Imported { new, known }.into()])
        .collect()
}

fn download(path: &Path, record: Record) -> Result<Event, Problem> {
    let written = encode_for(path, &[record])?;
    let name = path.file_name().unwrap_or_default();
    platform::download(&name.to_string_lossy(), &written.bytes);
    Ok(FileReply::Written(name.into(), written.omitted.into_iter().collect()).into())
}
