//! Game records: a tree of moves with a header, and the file formats that hold them.
//!
//! ```
//! use wuzi_record::{Format, ReadOptions, read, write};
//!
//! let reading = read("1. H8 I9 2. J8".as_bytes(), &ReadOptions::default())?;
//! let written = write(&reading.records, Format::Sgf)?;
//! assert!(String::from_utf8(written.bytes)?.contains(";B[hh];W[ig];B[jh]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]
#![forbid(unsafe_code)]

mod alternating;
mod builder;
mod diagram;
mod encoding;
mod error;
mod format;
mod formats;
mod header;
mod line;
mod marks;
mod node;
mod read;
mod record;
mod refereed;
mod text;
mod write;

pub use diagram::DrawOptions;
pub use encoding::{Encoding, decode_text};
pub use error::{Cause, Place, ReadError};
pub use format::Format;
pub use header::{Header, Player, PlayerKind};
pub use marks::Judgement;
pub use node::{NodeId, Notes};
pub use read::{
    MAX_BYTES, MAX_LINE_NODES, MAX_NODES, ReadOptions, Reading, read, read_each, read_str,
};
pub use record::Record;
pub use text::{iso_date, narrow, printable};
pub use write::{Omission, WriteError, Written, write, write_with};
