//! Records as they are stored: our own SGF.

use wuzi_record::Record;

use crate::Error;

pub(crate) fn to_sgf(record: &Record) -> Result<String, Error> {
    Ok(wuzi_book::to_sgf(record)?)
}

pub(crate) fn from_sgf(sgf: &[u8]) -> Result<Record, Error> {
    Ok(wuzi_book::from_sgf(&String::from_utf8_lossy(sgf))?)
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
pub(crate) fn fingerprint(sgf: &str) -> i64 {
    sgf.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    }) as i64
}
