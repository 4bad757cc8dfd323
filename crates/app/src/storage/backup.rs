//! Backing the library up and restoring it, for any host.

use wuzi_library::{Backup, BadBackup, Imported, Store};

use crate::problem::Problem;
use crate::storage::answer::library_problem;

/// The file, and a problem if any game is left out of it.
pub fn back_up(library: &mut impl Store) -> Result<(Vec<u8>, Option<Problem>), Problem> {
    let (backup, left_out) =
        Backup::of(library).map_err(|error| library_problem(library, error))?;
    Ok((backup.to_bytes(), (!left_out.is_empty()).then_some(Problem::LeftOutOfBackup(left_out))))
}

/// `path` is what to call the file.
pub fn restore(
    library: &mut impl Store,
    text: &str,
    path: String,
    now: &str,
) -> Result<Imported, Problem> {
    let backup = Backup::read(text).map_err(|error| match error {
        BadBackup::Newer => Problem::BackupNewer { path },
        BadBackup::Damaged(cause) => Problem::BackupDamaged { path, cause },
    })?;
    backup.restore(library, now).map_err(|error| library_problem(library, error))
}
