//! Game records: a tree of moves with a header, and the file formats that hold them.
#![warn(missing_docs)]
#![forbid(unsafe_code)]

mod error;
mod header;
mod line;
mod move_text;
mod node;
mod record;
mod text;

pub use error::{Cause, Place, ReadError};
pub use header::{Header, Player, PlayerKind};
pub use move_text::read_move_text;
pub use node::{NodeId, Notes};
pub use record::Record;
pub use text::{narrow, printable};
