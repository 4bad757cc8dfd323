//! The files that this run has read. None is written over if that would lose some of it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use wuzi_record::{Format, Omission, ReadOptions};

/// It belongs to the process, since a file named on the command line can be saved in the window.
static READ: Mutex<BTreeMap<PathBuf, ReadOptions>> = Mutex::new(BTreeMap::new());

pub(crate) fn note(path: &Path, options: &ReadOptions) {
    if let Ok(path) = fs::canonicalize(path) {
        READ.lock().unwrap_or_else(PoisonError::into_inner).insert(path, options.clone());
    }
}

/// Whether the file has been read, and has more in it than could be read, or than its own format
/// can be written with, or than this many games.
pub(crate) fn would_lose(path: &Path, games: usize) -> bool {
    let as_read = || {
        let path = fs::canonicalize(path).ok().filter(|path| path.is_file())?;
        let options = READ.lock().unwrap_or_else(PoisonError::into_inner).get(&path)?.clone();
        Some(wuzi_record::read(&fs::read(path).ok()?, &options))
    };
    let reading = match as_read() {
        None => return false,
        Some(Err(_)) => return true,
        Some(Ok(reading)) => reading,
    };
    let written =
        Format::of_path(path).and_then(|format| wuzi_record::write(&reading.records, format));
    // The caller's options may have supplied these.
    let is_lost =
        |omitted: &Omission| !matches!(omitted, Omission::Rule | Omission::Size | Omission::Colors);
    !reading.warnings.is_empty()
        || reading.records.len() > games
        || written.is_ok_and(|written| written.omitted.iter().any(is_lost))
}
