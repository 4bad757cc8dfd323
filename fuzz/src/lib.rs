//! What the targets for game records have in common.

use wuzi_record::{Format, ReadOptions, Record, read, write};

/// Reads the bytes as a file of this name, and holds the writers to what comes of them.
pub fn read_and_write(bytes: &[u8], name: &str) -> Vec<Record> {
    let mut options = ReadOptions::default();
    options.name = name.to_owned();
    let Ok(reading) = read(bytes, &options) else { return Vec::new() };
    let records = reading.records;
    let sgf = write(&records, Format::Sgf).expect("SGF holds whatever was read").bytes;
    let back = read(&sgf, &ReadOptions::default()).expect("our SGF reads").records;
    assert_eq!(back.len(), records.len());
    for (back, record) in back.iter().zip(&records) {
        assert!(back.nodes().map(|at| back.turn(at)).eq(record.nodes().map(|at| record.turn(at))));
        assert_eq!((back.rules(), back.header.result), (record.rules(), record.header.result));
    }

    let (first, rules) = (&records[0], records[0].rules());
    first.referee_at(first.end());
    first.labels(first.end());
    let mut told = ReadOptions::default();
    (told.size, told.rule) = (Some(rules.size()), Some(rules.rule()));
    (told.connect, told.first) = (Some(rules.connect()), Some(rules.first()));
    for format in [Format::Psq, Format::RenLib, Format::MoveText] {
        if let Ok(written) = write(&records, format) {
            read(&written.bytes, &told).expect("what we write, we read");
        }
    }
    records
}
