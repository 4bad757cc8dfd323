//! Adding files, folders and backups to the library.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use wuzi_app::{Problem, library_problem, titled};
use wuzi_library::{Backup, Imported, Library};
use wuzi_record::{Format, ReadOptions, Record};

use crate::{backup, read_records};

/// Games to a transaction: enough to be quick, and few enough not to hold up a game in another copy.
const BATCH: usize = 2_000;

pub enum ImportNews {
    /// From 0 to 1.
    Progress(f32),
    /// A file that was read apart from something.
    Warning(Problem),
    /// A file of which nothing was read.
    Failure(Problem),
}

/// Imports what can be read, and fails only if the library does.
pub fn import(
    library: &mut Library,
    paths: &[PathBuf],
    options: &ReadOptions,
    mut tell: impl FnMut(ImportNews),
) -> Result<Imported, Problem> {
    let mut files = Vec::new();
    let mut total = Imported::default();
    for path in paths {
        if !Backup::is_named(path) {
            collect(path, &mut files);
            continue;
        }
        match backup::restore(library, path) {
            Ok(restored) => total += restored,
            Err(problem) => tell(ImportNews::Failure(problem)),
        }
    }
    let mut batch = Vec::new();
    let mut flush = |batch: &mut Vec<Record>| {
        total += library.import(batch).map_err(|error| library_problem(library, error))?;
        batch.clear();
        Ok(())
    };
    for (index, file) in files.iter().enumerate() {
        let mut stored = Ok(());
        let read = read_records(file, options, |record, share| {
            batch.push(titled(record, file));
            if batch.len() % 100 == 0 {
                tell(ImportNews::Progress((index as f32 + share) / files.len() as f32));
            }
            if batch.len() == BATCH {
                stored = flush(&mut batch);
            }
            if stored.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        stored?;
        match read {
            Ok(None) => {}
            Ok(Some(doubt)) => tell(ImportNews::Warning(doubt)),
            Err(problem) => tell(ImportNews::Failure(problem)),
        }
    }
    if !batch.is_empty() {
        flush(&mut batch)?;
    }
    Ok(total)
}

/// In a folder, takes the files with a record's extension. Links to folders are not followed, since
/// they can form a loop.
fn collect(path: &Path, files: &mut Vec<PathBuf>) {
    let Ok(entries) = path.read_dir() else { return files.push(path.to_owned()) };
    let mut entries: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    entries.sort();
    for entry in entries {
        let hidden =
            entry.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let extension = entry.extension().unwrap_or_default();
        if !hidden && entry.is_dir() && !entry.is_symlink() {
            collect(&entry, files);
        } else if !hidden
            && entry.is_file()
            && Format::READ_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        {
            files.push(entry);
        }
    }
}
