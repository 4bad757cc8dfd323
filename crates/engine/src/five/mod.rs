//! The fast board and the search for five in a row.
//!
//! Every empty point knows, for both colours and all four lines, the [`shape::Shape`] that a stone
//! there would make. Threats, evaluation and move order are all read from those shapes.

mod board;
mod cell;
pub(crate) mod combo;
mod evaluation;
mod fours;
mod history;
mod kernel;
pub(crate) mod network;
pub(crate) mod ordering;
mod root;
mod rows;
mod search;
mod selection;
pub(crate) mod shape;
mod solver;
mod tables;
mod tactics;
#[cfg(test)]
mod tests;
mod tuning;
pub(crate) mod weights;

pub(crate) use board::Board;
pub(crate) use cell::Cell;
#[cfg(feature = "training")]
pub use cell::{CELLS, STEPS};
pub(crate) use evaluation::Evaluation;
pub(crate) use kernel::Kernel;
pub use network::{Network, NetworkError};
pub(crate) use search::Search;
pub(crate) use solver::{Guided, Solver};
pub(crate) use tables::Tables;
pub use tuning::Tuning;
