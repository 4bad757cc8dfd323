//! A record as a book: a position is the same however it is turned or reached, and every edit can
//! be undone and stored by itself. Internal: any release may change it.
#![forbid(unsafe_code)]

mod branch;
mod change;
mod copy;
pub mod deepen;
pub mod drill;
mod edit;
mod editor;
mod evaluation;
mod index;
mod key;
mod kind;
mod merge;
mod orientation;
mod sgf;

pub use change::{Change, Logged};
pub use copy::{branch, line, main_line, turned};
pub use editor::{Editing, Editor};
pub use evaluation::{Evaluation, Value};
pub use index::{Continuation, Index, Place, is_in_tree, seek};
pub use key::{Key, Posting, postings};
pub use kind::{is_book, is_large, set_is_book, set_tags, tags};
pub use orientation::Orientation;
pub use sgf::{from_sgf, to_sgf};
