//! The seats lately held online, so that a player can come back to one after quitting.

use std::io;

use serde::{Deserialize, Serialize};

use crate::{Home, write_atomically};

const MOST_KEPT: usize = 20;

#[derive(Serialize, Deserialize)]
pub(super) struct Seat {
    pub address: String,
    pub code: String,
    pub token: String,
    /// Where the room was hosted, if it was here.
    pub listen: Option<String>,
}

/// Oldest first.
pub(super) fn load(home: &Home) -> Vec<Seat> {
    std::fs::read(home.seats())
        .ok()
        .and_then(|bytes| serde_json::from_slice(&bytes).ok())
        .unwrap_or_default()
}

pub(super) fn remember(home: &Home, seat: Seat) -> io::Result<()> {
    let mut seats = load(home);
    seats.push(seat);
    std::fs::create_dir_all(home.folder())?;
    // The file keeps its permissions when it is replaced, and the tokens are the player's alone.
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(home.seats())?;
    write_atomically(
        &home.seats(),
        &serde_json::to_vec(&seats[seats.len().saturating_sub(MOST_KEPT)..])?,
    )
}
