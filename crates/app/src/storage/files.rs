//! Records to and from the bytes of a file, for any host.

use std::ops::ControlFlow;
use std::path::Path;

use wuzi_record::{Format, ReadOptions, Record, Written};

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

/// The answer to `FileRequest::Open`, given a way to `read` the file.
pub fn opened(
    source: Source,
    read: impl FnOnce(
        &Path,
        &ReadOptions,
        &mut dyn FnMut(Record, f32) -> ControlFlow<()>,
    ) -> Result<Option<Problem>, Problem>,
) -> Vec<Event> {
    let mut first = None;
    let mut games = 0;
    let mut options = ReadOptions::default();
    options.encoding = source.encoding;
    let problem = read(&source.path, &options, &mut |record, _| {
        first.get_or_insert(record);
        games += 1;
        ControlFlow::Continue(())
    });
    let reply =
        first.map(|record| FileReply::Opened { source, record: Box::new(record), games }.into());
    reply.into_iter().chain(problem.unwrap_or_else(Some).map(Event::from)).collect()
}

/// In the format that the extension names.
pub fn encode_for(path: &Path, records: &[Record]) -> Result<Written, Problem> {
    Format::of_path(path)
        .and_then(|format| wuzi_record::write(records, format))
        .map_err(|error| Problem::Unwritable { path: path.display().to_string(), error })
}
