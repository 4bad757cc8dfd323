//! The player's choices for online play, besides the set-up of a room.

use serde::{Deserialize, Serialize};
use wuzi_online::{Conditions, as_text};
use wuzi_rules::{Clocks, OpeningRule, Rule, TimeControl};

use crate::settings::presets::QUICK_CLOCK;

pub(crate) const QUICK_CLOCKS: [TimeControl; 3] = [
    TimeControl::Game { base: 180_000, increment: 2_000 },
    QUICK_CLOCK,
    TimeControl::Game { base: 600_000, increment: 5_000 },
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OnlineSettings {
    /// Whose lobby is under Online. A page without one has the server that it came from.
    pub server: String,
    /// Whether the player has unfinished games there. Otherwise Home connects to nothing.
    pub has_games: bool,
    /// These three are for a new room.
    pub days: u8,
    pub listed: bool,
    pub rated: bool,
    /// Opponents whose chat is hidden, latest first.
    pub muted: Vec<String>,
    pub quick: Format,
    pub evening: Evening,
}

impl OnlineSettings {
    /// The identity there is kept.
    pub(crate) fn forget_server(&mut self) {
        self.server.clear();
        self.has_games = false;
    }
}

/// A game on the usual board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Format {
    #[serde(with = "as_text")]
    pub rule: Rule,
    #[serde(with = "as_text")]
    pub opening: OpeningRule,
    #[serde(with = "as_text")]
    pub clock: TimeControl,
}

impl Default for Format {
    fn default() -> Self {
        Self { rule: Rule::Freestyle, opening: OpeningRule::Free, clock: QUICK_CLOCK }
    }
}

impl Format {
    pub(crate) fn conditions(self) -> Conditions {
        let clocks = Clocks([Some(self.clock); 2]);
        Conditions { rule: self.rule, opening: self.opening, clocks, ..Conditions::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Evening {
    pub title: String,
    /// Of a Swiss. A round robin has 0.
    pub rounds: u32,
    pub rated: bool,
    pub format: Format,
}
