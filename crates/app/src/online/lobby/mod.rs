//! The Online place: finding a game, and what a server knows of its players.

pub(crate) mod forms;
pub(crate) mod games;
pub(crate) mod players_view;
pub(crate) mod state;
pub(crate) mod tournament_view;
pub(crate) mod view;
