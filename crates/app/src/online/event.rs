use wuzi_online::{Conditions, Invitation};

use crate::online::connection::News;
use crate::ticket::Ticket;

#[derive(Clone, Debug)]
pub enum OnlineEvent {
    Host,
    TypeInvitation(String),
    JoinTyped,
    /// An invitation, with any words around it; or a server's address, to make a room there.
    Join(String),
    Rejoin,
    /// Joins under this name, with these conditions if a room is made, whatever the set-up says.
    Connect(Invitation, String, Box<Conditions>),
    /// To the other player's proposal.
    Answer(bool),
    TypeChat(String),
    SendChat,
    /// Leaves a game in progress, once that has been asked about.
    ConfirmLeave,
    News(Ticket, News),
}
