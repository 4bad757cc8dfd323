//! The messages. The two players of a room are numbered 0, who made it, and 1.

use serde::{Deserialize, Serialize};

use crate::{Ask, Conditions, Lobby, Profile, Refusal, ScoreSheet};

pub const VERSION: u32 = 1;
/// Counts additions to the version. The first edition does not name itself, and its servers close
/// the connection at a message that they do not know.
pub const EDITION: u32 = 2;
/// In characters.
pub const LONGEST_NAME: usize = 40;
pub const LONGEST_CHAT: usize = 200;
pub const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 32..=64;
pub const MOST_DAYS: u8 = 14;
pub const DAY_MS: u64 = 86_400_000;
/// How long an absent player is waited for.
pub const ABSENCE_MS: u32 = 90_000;

/// Without what could steer a terminal or reorder a line.
pub fn plain(text: &str, longest: usize) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept = text.trim().chars().take(longest).map(|c| if steers(c) { ' ' } else { c });
    String::from_iter(kept).trim().to_owned()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    Hello(Box<Hello>),
    /// Enters the lobby. Its code is a tournament's.
    Visit(Box<Hello>),
    Order(Order),
    Ask(Ask),
    Rename {
        name: String,
    },
    Ping {
        /// Whether the player cannot see the game.
        #[serde(default)]
        hidden: bool,
    },
    #[serde(other)]
    Unknown,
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
    /// From the second edition on, a client pings.
    pub edition: u32,
    /// The player's identity on this server, made by the client like a token.
    pub secret: Option<String>,
    /// Whether the identity must exist already, as one carried from another device does.
    pub known: bool,
    /// Whether a name that the identity has is to stay, since another device may have changed it.
    pub keeps_name: bool,
    /// Whether this only mends a broken connection, and so must not unseat another device.
    pub resumes: bool,
    /// Whether a room that is made is an open challenge in the lobby.
    pub listed: bool,
    pub rated: bool,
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
    /// Calls off a game in which a player has yet to act.
    Abort,
    /// Wins against an opponent who has stayed away.
    Claim,
    Block,
    #[serde(other)]
    Unknown,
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
    Lobby(Box<Lobby>),
    Refused(Refusal),
    Pong,
    /// The server is shutting down in good order.
    Stopping,
}

/// The whole room as one client may see it. Each replaces the last, so none needs to be kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    #[serde(default)]
    pub edition: u32,
    /// Whether the clocks wait for both players to show up.
    #[serde(default)]
    pub waiting: bool,
    /// How long each player has been gone, in milliseconds.
    #[serde(default)]
    pub away: [u32; 2],
    /// Whether the server is player 0's own program, and goes when they do.
    #[serde(default)]
    pub hosted: bool,
    /// The code that shows this game for good, once it has ended.
    #[serde(default)]
    pub link: Option<String>,
    /// Whether the game was reached by that code, and so has no room around it.
    #[serde(default)]
    pub archived: bool,
    /// Those who have an identity.
    #[serde(default)]
    pub profiles: [Option<Profile>; 2],
    #[serde(default)]
    pub rated: bool,
    /// What the result has done to each player's rating.
    #[serde(default)]
    pub gains: Option<[i32; 2]>,
    #[serde(default)]
    pub listed: bool,
    /// Its code, for the players.
    #[serde(default)]
    pub tournament: Option<String>,
    /// Whether you have blocked your opponent.
    #[serde(default)]
    pub blocked: bool,
    /// Another room, in which a game waits for you.
    #[serde(default)]
    pub called: Option<String>,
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
