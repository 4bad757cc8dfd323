//! What the application and its host say to each other about a connection.

use wuzi_online::{Hello, Invitation, Lobby, Refusal, State};

use crate::ticket::Ticket;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// Serves a room at this address for as long as the connection lasts.
    Host(String),
    /// Without a code, a room is made.
    Join(Invitation),
    /// The room that was played in last, hosted again if it was hosted.
    Last,
    /// The code is a tournament's.
    Lobby(Invitation),
}

#[derive(Clone, Debug)]
pub struct Connect {
    pub ticket: Ticket,
    pub target: Target,
    /// The name, and what is wanted of a new room. A secret is one from another device.
    pub hello: Hello,
    /// Whether to keep trying from the start for a seat that the player holds.
    pub is_patient: bool,
}

/// A lobby, and what the device adds to it.
#[derive(Clone, Debug)]
pub struct Visited {
    pub lobby: Lobby,
    pub address: String,
    pub secret: String,
    /// Of an identity that this one has replaced here.
    pub former_secret: Option<String>,
    /// Of the finished games, in local time.
    pub dates: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Refused(Box<Refusal>),
    /// In the host's words.
    Unreachable(String),
    Silent,
    Stopping,
    CannotHost(String),
    NothingToRejoin,
}

#[derive(Clone, Debug)]
pub enum News {
    /// `address` is how others reach the server, and `date` when the game began, in local time.
    State {
        state: Box<State>,
        address: String,
        date: String,
    },
    Lobby(Box<Visited>),
    /// The player has this name on the server, from another device or its operator.
    Named(String),
    /// Of one order or wish.
    Refused(Box<Refusal>),
    /// The host is trying to connect again.
    Dropped(Trouble),
    /// The host has given up.
    Failed(Trouble),
}
