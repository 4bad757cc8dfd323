//! The keys from when all modes shared one set-up. They are never written, and where they are
//! found they hold for every mode.

use serde::Deserialize;
use wuzi_engine::Level;

use crate::opponent::Opponent;
use crate::settings::setup::{Setup, Setups};

#[derive(Deserialize)]
#[serde(try_from = "u8")]
struct LevelNumber(Level);

impl TryFrom<u8> for LevelNumber {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Level::new(number).map(Self).ok_or("a level is from 1 to 10")
    }
}

#[derive(Deserialize)]
struct SharedSetup {
    level: Option<LevelNumber>,
    first_watched_level: Option<LevelNumber>,
    second_watched_level: Option<LevelNumber>,
    engine: Option<String>,
    first_watched_engine: Option<String>,
    second_watched_engine: Option<String>,
    #[serde(flatten)]
    game: Setup,
}

#[derive(Deserialize)]
pub(super) struct Released {
    think_ms: Option<u32>,
    setup: Option<SharedSetup>,
}

fn seat(opponent: &mut Opponent, level: Option<LevelNumber>, engine: Option<String>) {
    let level = level.map(|LevelNumber(level)| Opponent::Level(level));
    if let Some(chosen) = engine.filter(|path| !path.is_empty()).map(Opponent::Engine).or(level) {
        *opponent = chosen;
    }
}

impl Released {
    pub fn apply(self, setups: &mut Setups) {
        if let Some(shared) = self.setup {
            for setup in setups.all_mut() {
                let opponents = setup.opponents.clone();
                *setup = Setup { opponents, think_ms: setup.think_ms, ..shared.game.clone() };
            }
            seat(&mut setups.computer.opponents[1], shared.level, shared.engine);
            let [first, second] = &mut setups.watch.opponents;
            seat(first, shared.first_watched_level, shared.first_watched_engine);
            seat(second, shared.second_watched_level, shared.second_watched_engine);
        }
        for setup in setups.all_mut() {
            setup.think_ms = self.think_ms.unwrap_or(setup.think_ms);
        }
    }
}
