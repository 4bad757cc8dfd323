//! Going through a game, adding variations and comments to it, and asking the engine about it.

pub(crate) mod analysis;
pub(crate) mod editor;
pub(crate) mod event;
mod explorer;
pub(crate) mod review;
pub(crate) mod state;
mod tree;
pub(crate) mod view;
