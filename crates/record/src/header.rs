use std::collections::BTreeMap;

use wuzi_rules::{ByColor, Outcome, Terms};

/// What a record says about its game, besides the rules. Empty text is not stated.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// Who played each colour, after any swaps.
    pub players: ByColor<Player>,
    /// The opening rule and the clocks.
    pub terms: Terms,
    /// How the main line ended.
    pub result: Option<Outcome>,
    /// When it was played: `2026-12-25`, perhaps followed by ` 14:30:00`, or else as its file put it.
    pub date: String,
    /// The tournament or match.
    pub event: String,
    /// The game's own name.
    pub title: String,
    /// Other facts, under their SGF names: `PC` for the place, `RO` for the round and so on.
    pub details: BTreeMap<String, String>,
}

impl Header {
    /// Those that are empty are not stated.
    pub(crate) fn add_details<const N: usize>(&mut self, details: [(&str, &str); N]) {
        let stated = details.into_iter().filter(|(_, value)| !value.is_empty());
        self.details.extend(stated.map(|(name, value)| (name.to_owned(), value.to_owned())));
    }
}

/// One side of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// Empty if none was given.
    pub name: String,
    /// A person or a program.
    pub kind: PlayerKind,
}

impl Player {
    /// An outside engine, named after its file.
    pub fn engine(path: &str) -> Self {
        let file = std::path::Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
        Self {
            name: file.trim_start_matches("pbrain-").to_owned(),
            kind: PlayerKind::Engine(path.to_owned()),
        }
    }

    /// A player of whom only the name is known.
    pub fn named(name: &str) -> Self {
        Self { name: name.trim().to_owned(), kind: PlayerKind::Unknown }
    }
}

/// Who chooses a player's moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayerKind {
    /// The record does not say.
    #[default]
    Unknown,
    /// A person.
    Human,
    /// Wuzi's engine, at a level from 1 to 10.
    Level(u8),
    /// Another program, by its path. A record from elsewhere must not be trusted to name one to run.
    Engine(String),
    /// One of Wuzi's bots, by its number from 1.
    Bot(u8),
}

/// Weakest first.
const BOT_NAMES: [&str; 12] = [
    "chick", "rabbit", "frog", "turtle", "panda", "monkey", "bear", "fox", "wolf", "owl", "tiger",
    "dragon",
];

/// As on the command line: `human`, `level:5`, `bot:fox` or `engine:PATH`; nothing if unknown.
impl std::fmt::Display for PlayerKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Unknown => Ok(()),
            Self::Human => f.write_str("human"),
            Self::Level(level) => write!(f, "level:{level}"),
            Self::Engine(path) => write!(f, "engine:{path}"),
            Self::Bot(_) => write!(f, "bot:{}", self.bot_name().unwrap_or_default()),
        }
    }
}

impl PlayerKind {
    /// Such as `fox`, if it is a bot.
    pub fn bot_name(&self) -> Option<&'static str> {
        let Self::Bot(number) = self else { return None };
        BOT_NAMES.get(usize::from(*number).checked_sub(1)?).copied()
    }

    /// The reverse of its `Display`. Anything else is unknown.
    pub fn named(text: &str) -> Self {
        match text.split_once(':').unwrap_or((text, "")) {
            ("human", _) => Self::Human,
            ("level", level) => level
                .parse()
                .ok()
                .filter(|n| (1..=10).contains(n))
                .map_or(Self::Unknown, Self::Level),
            ("bot", name) => (1..)
                .zip(BOT_NAMES)
                .find(|known| known.1.eq_ignore_ascii_case(name))
                .map_or(Self::Unknown, |known| Self::Bot(known.0)),
            ("engine", path) if !path.is_empty() => Self::Engine(path.to_owned()),
            _ => Self::Unknown,
        }
    }
}
