//! Play on a server: the connection, the lobby, and a room.

pub(crate) mod event;
pub(crate) mod link;
pub(crate) mod lobby;
pub(crate) mod room;
pub(crate) mod servers;
