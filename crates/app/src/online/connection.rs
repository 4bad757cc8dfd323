//! What the application and its host say to each other about a connection.

use wuzi_online::{Conditions, Invitation, Reason, State};

use crate::ticket::Ticket;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// Serves a room at this address for as long as the connection lasts.
    Host(String),
    /// Without a code, a room is made.
    Join(Invitation),
    /// The room that was played in last, hosted again if it was hosted.
    Last,
}

#[derive(Clone, Debug)]
pub struct Connect {
    pub ticket: Ticket,
    pub target: Target,
    pub name: String,
    pub conditions: Conditions,
}

#[derive(Clone, Debug)]
pub enum News {
    /// `address` is how others reach the server, and `date` when the game began, in local time.
    State { state: Box<State>, address: String, date: String },
    /// Of one order.
    Refused(Reason, String),
    /// The host is trying to connect again.
    Dropped,
    /// The host has given up, for the server's reason if there is one.
    Failed(Option<Reason>, String),
}
