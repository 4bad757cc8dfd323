// Each test program uses some of these.
#![allow(dead_code)]

use wuzi_record::*;

pub fn reading(bytes: impl AsRef<[u8]>) -> Reading {
    read(bytes.as_ref(), &ReadOptions::default()).unwrap()
}

pub fn only(bytes: impl AsRef<[u8]>) -> Record {
    let mut reading = reading(bytes);
    assert_eq!((reading.records.len(), &reading.warnings[..]), (1, &[][..]));
    reading.records.remove(0)
}

pub fn moves(record: &Record) -> String {
    record.moves().map(|(_, mv)| mv.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn error(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref(), &ReadOptions::default()).unwrap_err().to_string()
}

pub fn warnings(reading: &Reading) -> Vec<String> {
    reading.warnings.iter().map(ToString::to_string).collect()
}

pub fn sgf(record: &Record) -> String {
    String::from_utf8(write(std::slice::from_ref(record), Format::Sgf).unwrap().bytes).unwrap()
}

pub fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
