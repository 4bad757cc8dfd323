//! Every line between the manager and the engines, in one file.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use wuzi_record::printable;

pub struct Log {
    began: Instant,
    /// With the first failure, until that has been reported.
    file: Mutex<(File, Option<io::Error>)>,
}

impl Log {
    /// Adds to the file, so that a resumed run loses nothing.
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = OpenOptions::new().append(true).create(true).open(path)?;
        Ok(Self { began: Instant::now(), file: Mutex::new((file, None)) })
    }

    /// At once and whole, so that it outlasts a kill, and shards can share a file.
    pub(crate) fn write(&self, line: &str) {
        let (file, failure) = &mut *self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let line = format!("{:10.4} {}\n", self.began.elapsed().as_secs_f64(), printable(line));
        if let Err(error) = file.write_all(line.as_bytes()) {
            failure.get_or_insert(error);
        }
    }

    pub(crate) fn take_failure(&self) -> Option<io::Error> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner).1.take()
    }
}
