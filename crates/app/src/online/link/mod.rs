//! A client's side of a connection, for any host.

pub(crate) mod connection;
pub(crate) mod connector;
pub(crate) mod keyring;
