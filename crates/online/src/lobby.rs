//! The messages of a server's lobby: its players, their games and their tournaments.

use serde::{Deserialize, Serialize};

use crate::Conditions;

/// A player's public number on a server. 0 is nobody's.
pub type PlayerId = u32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub id: PlayerId,
    pub name: String,
    pub rating: i32,
    /// Whether too few games back the rating.
    pub provisional: bool,
    /// Rated ones.
    pub games: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Ask {
    /// Looks for an opponent while the connection lasts: `against` if they are looking too.
    Seek {
        conditions: Box<Conditions>,
        #[serde(default)]
        against: PlayerId,
    },
    StopSeeking,
    Unblock {
        player: PlayerId,
    },
    /// Opens a tournament, and enters it.
    Open {
        plan: Box<Plan>,
    },
    /// These three are about the tournament that is being visited.
    Enter,
    Withdraw,
    Start,
    #[serde(other)]
    Unknown,
}

/// The whole lobby as one player sees it. Each replaces the last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lobby {
    pub you: Profile,
    pub blocked: Vec<Profile>,
    /// As in a room's state.
    pub page: bool,
    pub called: Option<String>,
    /// How many players are connected.
    pub online: u32,
    /// Your unfinished games, and your last finished ones.
    pub games: Vec<GameSummary>,
    pub finished: Vec<GameSummary>,
    pub challenges: Vec<GameSummary>,
    pub watch: Vec<GameSummary>,
    pub leaders: Vec<Profile>,
    /// Yours, without their standings and pairings.
    pub tournaments: Vec<Tournament>,
    /// The one that is being visited.
    pub tournament: Option<Tournament>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSummary {
    /// What to say hello with. A challenge without one is a player who is seeking.
    pub code: String,
    pub conditions: Conditions,
    pub rated: bool,
    pub players: [Profile; 2],
    /// With spaces between them.
    pub moves: String,
    /// The player to act. Until there is one or a result, the game waits for its second player.
    pub turn: Option<usize>,
    /// Each player's, once it has ended.
    pub points: Option<[f64; 2]>,
    /// In a correspondence game, the whole hours left for the move.
    pub hours: Option<u32>,
    /// In Unix milliseconds.
    pub began: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    pub title: String,
    /// Of a Swiss. A round robin has 0.
    pub rounds: u32,
    pub conditions: Conditions,
    pub rated: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tournament {
    pub code: String,
    pub plan: Plan,
    pub organiser: PlayerId,
    /// How many rounds have been paired, and how many there will be. Both are 0 before the start.
    pub round: u32,
    pub rounds: u32,
    /// Whether the round is over, and the next is about to begin.
    pub resting: bool,
    pub over: bool,
    /// Whether you are to be paired.
    pub entered: bool,
    /// Best first.
    pub standings: Vec<Standing>,
    /// Each round's.
    pub pairings: Vec<Vec<Pairing>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    pub player: Profile,
    pub points: f64,
    pub tiebreak: f64,
    pub withdrawn: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pairing {
    /// The first opens the game. The second is 0 for a bye.
    pub players: [PlayerId; 2],
    /// For watching it, and afterwards for replaying it. It is empty if no game was played.
    pub code: String,
    pub points: Option<[f64; 2]>,
}
