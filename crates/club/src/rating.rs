//! Glicko-2, with each game as a rating period of its own, and a week without one as another.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};
use wuzi_online::DAY_MS;

const PROVISIONAL_DEVIATION: f64 = 150.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Rating {
    glicko: Glicko2Rating,
    pub games: u32,
    played: u64,
}

impl Rating {
    pub fn value(&self) -> i32 {
        self.glicko.rating.round() as i32
    }

    pub fn is_provisional(&self) -> bool {
        self.glicko.deviation > PROVISIONAL_DEVIATION
    }

    fn rusted(&self, now: u64) -> Glicko2Rating {
        let weeks =
            if self.games == 0 { 0 } else { now.saturating_sub(self.played) / (7 * DAY_MS) };
        (0..weeks).fold(self.glicko, |glicko, _| decay_deviation(&glicko))
    }

    /// Both ratings after a game in which the first player scored `points`.
    pub fn after_game([first, second]: [Self; 2], points: f64, now: u64) -> [Self; 2] {
        let outcome = match points {
            1.0 => Outcomes::WIN,
            0.0 => Outcomes::LOSS,
            _ => Outcomes::DRAW,
        };
        let new = glicko2(&first.rusted(now), &second.rusted(now), &outcome, &Glicko2Config::new());
        [(first, new.0), (second, new.1)].map(|(old, glicko)| Self {
            glicko,
            games: old.games + 1,
            played: now,
        })
    }
}
