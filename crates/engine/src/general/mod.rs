//! A small search for rows of any length but five.

mod board;
mod search;

pub(crate) use search::Search;
