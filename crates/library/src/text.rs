//! Records as they are stored: our own SGF.

use wuzi_record::{Encoding, Format, ReadOptions, Record};

use crate::Error;

/// Writing refuses what could not be read back.
pub(crate) fn to_sgf(record: &Record) -> Result<String, Error> {
    let written = wuzi_record::write(std::slice::from_ref(record), Format::Sgf)?;
    Ok(String::from_utf8(written.bytes).expect("our SGF is UTF-8"))
}

pub(crate) fn from_sgf(sgf: &[u8]) -> Result<Record, Error> {
    let mut options = ReadOptions::default();
    options.lenient = true;
    options.encoding = Some(Encoding::UTF_8);
    // Or a row that has lost its text would pass for an empty board.
    options.name = "stored.sgf".to_owned();
    Ok(wuzi_record::read(sgf, &options)?.records.swap_remove(0))
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
pub(crate) fn fingerprint(sgf: &str) -> i64 {
    sgf.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    }) as i64
}
