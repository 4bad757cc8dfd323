//! The file of the seats lately held online.

use std::io;

use wuzi_app::{Connector, HeldSeats};

use crate::{Home, write_atomically};

pub(super) fn load(home: &Home) -> HeldSeats {
    HeldSeats::from_json(&std::fs::read(home.seats()).unwrap_or_default())
}

pub(super) fn remember(home: &Home, connector: &Connector) -> io::Result<()> {
    std::fs::create_dir_all(home.folder())?;
    // The file keeps its permissions when it is replaced, and the tokens are the player's alone.
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(home.seats())?;
    write_atomically(&home.seats(), load(home).to_json_with(connector).as_bytes())
}
