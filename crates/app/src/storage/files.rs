//! Records to and from the bytes of a file, for any host.

use std::ops::ControlFlow;
use std::path::Path;

use wuzi_record::{DrawOptions, Format, Header, Omission, ReadOptions, Record, Written};

use crate::event::Event;
use crate::problem::Problem;
use crate::storage::request::{FileReply, Source};

/// Hands over a file's games as [`wuzi_record::read_each`] does; `path` is what to call it.
/// Warnings come as `Ok(Some(_))`.
pub fn read_bytes(
    bytes: &[u8],
    path: String,
    options: &ReadOptions,
    take: impl FnMut(Record, f32) -> ControlFlow<()>,
) -> Result<Option<Problem>, Problem> {
    match wuzi_record::read_each(bytes, options, take) {
        Ok(warnings) => {
            Ok((!warnings.is_empty()).then_some(Problem::ReadInPart { path, warnings }))
        }
        Err(error) => Err(Problem::Unreadable { path, error }),
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// But for SGF, the formats of books have no titles, and their owners know them by their files.
pub fn titled(mut record: Record, path: &Path) -> Record {
    if Format::of_path(path) != Ok(Format::Sgf)
        && record.header.title.is_empty()
        && wuzi_book::is_book(&record)
    {
        record.header.title = stem(path);
    }
    record
}

/// A host's way to do as [`read_bytes`] does, given a path.
pub type ReadFile<'a> = &'a dyn Fn(
    &Path,
    &ReadOptions,
    &mut dyn FnMut(Record, f32) -> ControlFlow<()>,
) -> Result<Option<Problem>, Problem>;

fn read_source(source: &Source, read: ReadFile, mut take: impl FnMut(Record)) -> Option<Event> {
    let mut options = ReadOptions::default();
    options.encoding = source.encoding;
    let problem = read(&source.path, &options, &mut |record, _| {
        take(record);
        ControlFlow::Continue(())
    });
    problem.unwrap_or_else(Some).map(Event::from)
}

/// The answer to `FileRequest::Open`.
pub fn opened(source: Source, read: ReadFile) -> Vec<Event> {
    let mut first = None;
    let mut games = 0;
    let problem = read_source(&source, read, |record| {
        first.get_or_insert(record);
        games += 1;
    });
    let first = first.map(|record| Box::new(titled(record, &source.path)));
    let reply = first.map(|record| FileReply::Opened { source, record, games }.into());
    reply.into_iter().chain(problem).collect()
}

/// The answer to `FileRequest::ReadAll`.
pub fn all_read(source: &Source, read: ReadFile) -> Vec<Event> {
    let mut records = Vec::new();
    let problem = read_source(source, read, |record| records.push(record));
    let reply = (!records.is_empty()).then(|| FileReply::Read(records.into()).into());
    reply.into_iter().chain(problem).collect()
}

/// In the format that the extension names.
pub fn encode_for(
    path: &Path,
    records: &[Record],
    options: &DrawOptions,
) -> Result<Written, Problem> {
    let mut written = Format::of_path(path)
        .and_then(|format| wuzi_record::write_with(records, format, options))
        .map_err(|error| Problem::Unwritable { path: path.display().to_string(), error })?;
    if records.first().is_some_and(|record| is_told_by_name(&record.header, path)) {
        written.omitted.remove(&Omission::Details);
    }
    Ok(written)
}

/// Whether it says no more than that this is the book which the file is named for.
fn is_told_by_name(header: &Header, path: &Path) -> bool {
    let (mut own, mut told) = (header.clone(), Header::default());
    (told.title, told.result) = (stem(path), header.result);
    if own.title.is_empty() {
        own.title = stem(path);
    }
    for header in [&mut own, &mut told] {
        wuzi_book::set_is_book(header, true);
    }
    own == told
}
