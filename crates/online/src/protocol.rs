//! The messages. The two players of a room are numbered 0, who made it, and 1.

use serde::{Deserialize, Serialize};

use crate::{Conditions, ScoreSheet};

pub const VERSION: u32 = 1;
/// In characters.
pub const LONGEST_NAME: usize = 40;
pub const LONGEST_CHAT: usize = 200;
pub const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 32..=64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    Hello(Box<Hello>),
    Order(Order),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    pub version: u32,
    pub name: String,
    /// The client's own secret. It is made by the client, so that a lost answer loses no seat.
    pub token: String,
    /// The token of an earlier run of the client, whose seat it wants back.
    pub earlier: Option<String>,
    /// Without a code, a room is made.
    pub code: Option<String>,
    pub conditions: Conditions,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    /// Rises with each order of a player. One that is sent again is not carried out again.
    pub id: u64,
    #[serde(flatten)]
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Command {
    /// `revision` is that of the state which the player was looking at.
    Act {
        #[serde(with = "as_text")]
        action: wuzi_rules::Action,
        revision: u64,
    },
    Resign,
    Propose {
        what: Proposal,
    },
    Answer {
        what: Proposal,
        accept: bool,
    },
    Chat {
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Takeback,
    Draw,
    Rematch,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    State(Box<State>),
    /// Without the `id` of an order, the connection is refused, and closes.
    Refused {
        id: Option<u64>,
        reason: Reason,
        detail: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Version,
    BadMessage,
    TooLarge,
    TooFast,
    Full,
    NoSuchRoom,
    NotAPlayer,
    NotNow,
    Illegal,
    #[serde(other)]
    Unknown,
}

/// The whole room as one client may see it. Each replaces the last, so none needs to be kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub sheet: ScoreSheet,
    /// Counts the games of the room from 1.
    pub game: u32,
    /// Rises whenever the moves change.
    pub revision: u64,
    /// When this game began, and how long the player to act has been thinking, in milliseconds.
    pub began: u64,
    pub running: u32,
    pub names: [Option<String>; 2],
    pub present: [bool; 2],
    pub spectators: u32,
    /// Each player's wins and then the draws, before this game.
    pub score: [u32; 3],
    pub proposal: Option<(usize, Proposal)>,
    pub chat: Vec<(usize, String)>,
    /// `None` for a spectator.
    pub you: Option<You>,
    /// Whether the server gives out the browser client at its address.
    #[serde(default)]
    pub page: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct You {
    pub player: usize,
    /// The last order of yours that was dealt with.
    pub ack: u64,
    /// The codes that invite an opponent, and spectators.
    pub code: String,
    pub watch_code: String,
}

/// Keeps a value of the rules as the text that the command line uses for it.
pub mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(
        value: &impl Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}
