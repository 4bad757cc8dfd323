//! Records as they are stored: our own SGF.

use wuzi_record::{Format, ReadError, ReadOptions, Record, WriteError};

/// Writing refuses what could not be read back.
pub fn to_sgf(record: &Record) -> Result<String, WriteError> {
    let written = wuzi_record::write(std::slice::from_ref(record), Format::Sgf)?;
    Ok(String::from_utf8(written.bytes).expect("our SGF is UTF-8"))
}

pub fn from_sgf(sgf: &str) -> Result<Record, ReadError> {
    let mut options = ReadOptions::default();
    options.lenient = true;
    // Or a text that has been lost would pass for an empty board.
    options.name = "stored.sgf".to_owned();
    Ok(wuzi_record::read_str(sgf, &options)?.records.swap_remove(0))
}
