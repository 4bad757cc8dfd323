//! A room on a server. The server's word is final, and only that moves the game's document; what
//! it has not yet confirmed is shown at once.

mod absence;
pub(crate) mod chat;
mod following;
mod proposals;
pub(crate) mod server_game;
pub(crate) mod state;
pub(crate) mod view;
