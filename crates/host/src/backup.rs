//! The library to and from a backup's file.

use std::fs::File;
use std::path::Path;

use wuzi_app::Problem;
use wuzi_library::{Backup, Imported, Library};

use crate::desktop::date_text;
use crate::files::{read_limited, write_or_say_why};

/// Games that are left out come as `Ok(Some(_))`.
pub fn back_up(library: &mut Library, path: &Path) -> Result<Option<Problem>, Problem> {
    if !Backup::is_named(path) {
        return Err(Problem::BackupMisnamed { path: path.display().to_string() });
    }
    let (bytes, left_out) = wuzi_app::back_up(library)?;
    write_or_say_why(path, &bytes).map(|()| left_out)
}

pub(crate) fn restore(library: &mut Library, path: &Path) -> Result<Imported, Problem> {
    let name = path.display().to_string();
    match File::open(path).and_then(read_limited) {
        Ok(bytes) => wuzi_app::restore(
            library,
            &wuzi_record::decode_text(&bytes),
            name,
            &date_text(chrono::Local::now()),
        ),
        Err(error) => Err(Problem::CannotOpen { path: name, cause: error.to_string() }),
    }
}
