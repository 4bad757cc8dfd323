use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Language, Setup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Starry,
    Wood,
}

/// The player's choices, kept as TOML. A missing key has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    pub reduce_motion: bool,
    pub confirm_moves: bool,
    pub move_numbers: bool,
    /// Marks threats, warns of losing moves and gives hints in steps, against the computer.
    pub coach: bool,
    /// The most that level 10 takes over a move.
    pub think_ms: u32,
    /// The least time between the moves of two computers.
    pub pace_ms: u32,
    /// The time between moves when a replay plays by itself.
    pub replay_ms: u32,
    /// Where a hosted game is served.
    pub listen: String,
    pub setup: Setup,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::default(),
            volume: 70,
            muted: false,
            reduce_motion: false,
            confirm_moves: false,
            move_numbers: false,
            coach: false,
            think_ms: 2_000,
            pace_ms: 300,
            replay_ms: 500,
            listen: "0.0.0.0:7555".to_owned(),
            setup: Setup::default(),
        }
    }
}

impl Settings {
    pub const THINK_MS: RangeInclusive<u32> = 100..=60_000;
    pub const REPLAY_MS: RangeInclusive<u32> = 100..=5_000;
    pub const PACE_MS: RangeInclusive<u32> = 0..=5_000;

    /// The error is one line that says where and what.
    pub fn from_toml(text: &str) -> Result<Self, String> {
        let settings: Self = toml::from_str(text).map_err(|error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
            let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
            format!("line {line}: {}", error.message().replace('\n', ", "))
        })?;
        for (key, value, range) in [
            ("volume", settings.volume.into(), 0..=100),
            ("think_ms", settings.think_ms, Self::THINK_MS),
            ("replay_ms", settings.replay_ms, Self::REPLAY_MS),
            ("pace_ms", settings.pace_ms, Self::PACE_MS),
        ] {
            if !range.contains(&value) {
                return Err(format!("{key} must be from {} to {}", range.start(), range.end()));
            }
        }
        Ok(settings)
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("settings hold nothing that TOML cannot")
    }
}

pub(crate) mod by_number {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use wuzi_engine::Level;

    pub fn serialize<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(level.number())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Level, D::Error> {
        Level::new(u8::deserialize(from)?)
            .ok_or_else(|| D::Error::custom("a level is from 1 to 10"))
    }
}
