//! The stored games, and records coming in and going out.

pub(crate) mod event;
pub(crate) mod exchange;
pub(crate) mod filter_form;
mod filter_view;
pub(crate) mod game_link;
pub(crate) mod recent;
pub(crate) mod state;
pub(crate) mod typed_path;
pub(crate) mod view;
