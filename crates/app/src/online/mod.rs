//! A game on a server.

pub(crate) mod connection;
pub(crate) mod connector;
pub(crate) mod event;
pub(crate) mod lobby;
pub(crate) mod room;
mod server_game;
pub(crate) mod view;
