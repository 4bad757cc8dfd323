use std::fs;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::Path;

use wuzi_app::{Problem, encode_for, read_bytes};
use wuzi_record::{Cause, DrawOptions, MAX_BYTES, Omission, ReadOptions, Record};

use crate::originals;

/// Reads just enough for a reader to tell whether the input is over its limit.
pub fn read_limited(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_stdin(options: &ReadOptions) -> io::Result<Vec<u8>> {
    // Where it is redirected from a file, this name leads to that.
    originals::note(Path::new("/dev/stdin"), options);
    read_limited(io::stdin())
}

/// Hands over a file's games as [`wuzi_record::read_each`] does. Warnings come as `Ok(Some(_))`.
pub fn read_records(
    path: &Path,
    options: &ReadOptions,
    take: impl FnMut(Record, f32) -> ControlFlow<()>,
) -> Result<Option<Problem>, Problem> {
    let bytes = fs::File::open(path).and_then(|file| match file.metadata()?.len() {
        length if length > MAX_BYTES as u64 => Err(io::Error::other(Cause::TooLarge)),
        _ => read_limited(file),
    });
    let mut options = options.clone();
    options.name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    originals::note(path, &options);
    let path = path.display().to_string();
    match bytes {
        Ok(bytes) => read_bytes(&bytes, path, &options, take),
        Err(error) => Err(Problem::CannotOpen { path, cause: error.to_string() }),
    }
}

/// Writes in the format that the extension names, and returns what that could not hold.
pub fn write_records(
    path: &Path,
    records: &[Record],
    options: &DrawOptions,
) -> Result<Vec<Omission>, Problem> {
    let written = encode_for(path, records, options)?;
    if originals::would_lose(path, records.len()) {
        return Err(Problem::WouldLose { path: path.display().to_string() });
    }
    write_or_say_why(path, &written.bytes)?;
    Ok(written.omitted.into_iter().collect())
}

pub(crate) fn write_or_say_why(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    // The full message would name the temporary file.
    let failed = |error: io::Error| {
        let is_read_only = fs::metadata(path).is_ok_and(|old| old.permissions().readonly());
        let cause = if is_read_only { error.to_string() } else { error.kind().to_string() };
        Problem::CannotWrite { path: path.display().to_string(), cause }
    };
    write_atomically(path, bytes).map_err(failed)
}

/// Replaces a file all at once, so that a crash leaves the old content or the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Writing through a link keeps the link.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must not be replaced, and a folder gives the right error.
        return fs::write(path, bytes);
    } else if let Some(old) = &old {
        // Renaming would ask only the folder's leave, and root is never refused.
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        fs::OpenOptions::new().write(true).open(path)?;
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let create = |path: &Path| fs::File::create_new(path);
    let mut file = tempfile::Builder::new().make_in(folder.unwrap_or(Path::new(".")), create)?;
    file.as_file_mut().write_all(bytes)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}
