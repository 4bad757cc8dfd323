//! What an operator does to a server's database, whether the server is running or not. It goes
//! through the file, so the server has no door for it and no password.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use wuzi_club::{Kind, Removal};
use wuzi_online::Profile;

use crate::hub::Hub;
use crate::store::{self, explain};
use crate::{Config, TICK};

const PATIENCE: Duration = Duration::from_secs(10);

fn connect(file: &Path) -> io::Result<Connection> {
    if !file.is_file() {
        return Err(io::Error::other("no server has run here; WUZI_HOME must be the server's"));
    }
    store::connect(file)
}

/// Writes the database as it is at one moment. An older copy is replaced only by a whole new one.
pub fn back_up(file: &Path, copy: &Path) -> io::Result<()> {
    let connection = connect(file)?;
    if copy.canonicalize().ok() == Some(file.canonicalize()?) {
        return Err(io::Error::other("that is the database itself"));
    }
    let folder = std::path::absolute(copy)?.with_file_name("");
    let written = tempfile::NamedTempFile::new_in(folder)?;
    let name =
        written.path().to_str().ok_or_else(|| io::Error::other("its path is not Unicode"))?;
    connection.execute("VACUUM INTO ?", [name]).map_err(explain)?;
    written.as_file().sync_all()?;
    written.persist(copy)?;
    Ok(())
}

/// Oldest first.
pub fn players(file: &Path) -> io::Result<Vec<Profile>> {
    let rows = store::rows(&connect(file)?, Kind::Player).map_err(explain)?;
    Ok(wuzi_club::stored_players(rows.into_iter().map(|(_, json)| json)))
}

/// Returns once it has been done.
pub fn remove(file: &Path, removal: &Removal) -> io::Result<()> {
    let connection = connect(file)?;
    let json = serde_json::to_string(removal)?;
    connection.execute("INSERT INTO removals VALUES (NULL, ?)", [json]).map_err(explain)?;
    let (number, asked) = (connection.last_insert_rowid(), Instant::now());
    if store::claim(file)?.is_some() {
        Hub::open(Config::new(file.to_owned()))?.tick();
    }
    let is_waiting = "SELECT count(*) FROM removals WHERE number = ?";
    while connection.query_row(is_waiting, [number], |row| row.get(0)).map_err(explain)? {
        if asked.elapsed() > PATIENCE {
            return Err(io::Error::other("the server has not done it yet, and will when it can"));
        }
        std::thread::sleep(TICK);
    }
    Ok(())
}
