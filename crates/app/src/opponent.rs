use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use wuzi_engine::{Bot, Level};
use wuzi_record::{Player, PlayerKind};

/// Who chooses the moves of a seat that no person has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Opponent {
    Level(Level),
    Bot(Bot),
    /// Another program, by its path.
    Engine(String),
}

impl Opponent {
    /// `None` for a person.
    pub fn of(kind: &PlayerKind) -> Option<Self> {
        match kind {
            &PlayerKind::Level(number) => Level::new(number).map(Self::Level),
            &PlayerKind::Bot(number) => Bot::new(number).map(Self::Bot),
            PlayerKind::Engine(path) => Some(Self::Engine(path.clone())),
            _ => None,
        }
    }

    pub fn player(&self) -> Player {
        match self {
            Self::Level(level) => {
                Player { name: String::new(), kind: PlayerKind::Level(level.number()) }
            }
            Self::Bot(bot) => Player { name: String::new(), kind: PlayerKind::Bot(bot.number()) },
            Self::Engine(path) => Player::engine(path),
        }
    }

    /// Today's. A game against an opponent without one is not rated.
    pub fn rating(&self) -> Option<u32> {
        match self {
            Self::Level(level) => Some(level.rating()),
            Self::Bot(bot) => Some(bot.rating()),
            Self::Engine(_) => None,
        }
    }

    /// Whether it thinks for as long as it is allowed, where the others count nodes.
    pub fn is_timed(&self) -> bool {
        matches!(self, Self::Level(Level::MAX) | Self::Bot(Bot::LAST) | Self::Engine(_))
    }
}

/// As on the command line: `level:5`, `bot:fox` or `engine:PATH`.
impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.player().kind.fmt(f)
    }
}

impl FromStr for Opponent {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::of(&PlayerKind::named(text))
            .ok_or("an opponent is level:1 to level:10, bot:NAME, or engine:PATH")
    }
}

impl TryFrom<String> for Opponent {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Opponent> for String {
    fn from(opponent: Opponent) -> Self {
        opponent.to_string()
    }
}
