use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::settings::analysis::AnalysisSettings;
use crate::settings::online::OnlineSettings;
use crate::settings::setup::Setups;
use crate::texts::language::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Starry,
    Wood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pieces {
    Stones,
    /// In the squares, as Caro is played on paper. Black is X.
    XAndO,
}

/// The player's choices, kept as TOML. A missing key has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    /// `None` follows the language.
    pub pieces: Option<Pieces>,
    /// Of the window, in percent.
    pub zoom: u32,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    pub reduce_motion: bool,
    pub confirm_moves: bool,
    pub move_numbers: bool,
    /// Marks threats, warns of losing moves and gives hints in steps, against the computer.
    pub coach: bool,
    /// The least time between the moves of two computers.
    pub pace_ms: u32,
    /// The time between moves when a replay plays by itself.
    pub replay_ms: u32,
    /// Where a hosted game is served.
    pub listen: String,
    /// Latest first.
    pub recent_files: Vec<String>,
    pub analysis: AnalysisSettings,
    pub online: OnlineSettings,
    pub setups: Setups,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::default(),
            pieces: None,
            zoom: 100,
            volume: 70,
            muted: false,
            reduce_motion: false,
            confirm_moves: false,
            move_numbers: false,
            coach: false,
            pace_ms: 300,
            replay_ms: 500,
            listen: "0.0.0.0:7555".to_owned(),
            recent_files: Vec::new(),
            analysis: AnalysisSettings::default(),
            online: OnlineSettings::default(),
            setups: Setups::default(),
        }
    }
}

impl Settings {
    pub(crate) const ZOOM: RangeInclusive<u32> = 50..=200;
    pub(crate) const THINK_MS: RangeInclusive<u32> = 100..=60_000;
    pub(crate) const REPLAY_MS: RangeInclusive<u32> = 100..=5_000;
    pub(crate) const PACE_MS: RangeInclusive<u32> = 0..=5_000;

    pub fn pieces_for(&self, language: Language) -> Pieces {
        let usual = if language == Language::Vietnamese { Pieces::XAndO } else { Pieces::Stones };
        self.pieces.unwrap_or(usual)
    }

    pub fn online_name(&self) -> &str {
        self.setups.online.names[0].trim()
    }
}
