use wuzi_online::{Ask, Conditions, Invitation, Proposal};

use crate::online::link::connection::News;
use crate::ticket::Ticket;

#[derive(Clone, Debug)]
pub enum OnlineEvent {
    /// Makes a room that this program serves.
    Host,
    /// Makes a room on the server.
    Invite,
    TypeInvitation(String),
    JoinTyped,
    /// Any link to a server, with any words around it; or its address.
    Join(String),
    /// A room that the lobby lists, by its code.
    Enter(String),
    Rejoin,
    /// Joins under this name, with these conditions if a room is made, whatever the set-up says.
    Connect(Invitation, String, Box<Conditions>),
    Lobby(LobbyEvent),
    Room(RoomEvent),
    News(Ticket, News),
}

#[derive(Clone, Debug)]
pub enum LobbyEvent {
    Ask(Ask),
    /// Connects again after giving up.
    Retry,
    /// Becomes the player whose secret this is.
    Adopt(String),
    ShowCode(bool),
}

#[derive(Clone, Debug)]
pub enum RoomEvent {
    /// To the other player's proposal.
    Answer(Proposal, bool),
    TypeChat(String),
    SendChat,
    /// A ready-made phrase, by its place.
    Say(usize),
    Mute(bool),
    /// These two ask first.
    Abort,
    Block,
    ConfirmAbort,
    ConfirmBlock,
    Claim,
    /// Leaves a game in progress, once that has been asked about or offered.
    ConfirmLeave,
    /// Looks for another opponent under the same conditions.
    SeekAgain,
}
