//! Going through a game or a book, adding to it, and asking the engine and the library about it.

mod actions;
mod analysis;
mod analysis_view;
mod annotating;
mod cursor;
mod deepen;
mod details;
mod drill;
pub(crate) mod editor;
pub(crate) mod event;
mod explorer;
pub(crate) mod export;
mod find;
mod merge;
mod panel;
mod review;
mod shown;
pub(crate) mod state;
mod tree;
pub(crate) mod view;
