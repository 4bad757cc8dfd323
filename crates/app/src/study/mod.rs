//! Going through a game, adding variations and comments to it, and asking the engine about it.

pub(crate) mod analysis;
pub(crate) mod editor;
pub(crate) mod event;
pub(crate) mod review;
pub(crate) mod state;
pub(crate) mod view;
