//! What the engine has found, in words.

use wuzi_engine::{Finding, Means, Score};
use wuzi_rules::Color;

use crate::job::Forfeit;
use crate::texts::bundle::Texts;

pub(super) fn means_name(means: Means) -> &'static str {
    match means {
        Means::Fours => "fours",
        Means::Threats => "threats",
    }
}

impl Texts {
    /// Wins and losses count the winner's stones, as players do.
    pub fn score(&self, score: Score) -> String {
        match score {
            Score::WinIn(plies) => self.with("score-win", &[("moves", &plies.div_ceil(2))]),
            Score::LossIn(plies) => self.with("score-loss", &[("moves", &plies.div_ceil(2))]),
            Score::Draw => self.get("result-draw"),
            // Only a proof is certain.
            Score::Chance(chance) => format!("{:.0}%", (100.0 * chance).clamp(1.0, 99.0)),
        }
    }

    /// Why the outside engine of this name gives no analysis.
    pub fn analysis_failure(&self, name: &str, failure: &Forfeit) -> String {
        self.with(
            &format!("outside-{}", failure.cause),
            &[("name", &name), ("detail", &failure.detail)],
        )
    }

    /// What the solver has shown of an attack by `means`.
    pub fn finding(&self, finding: &Finding, attacker: Color, means: Means) -> String {
        let color = self.color(attacker);
        match finding {
            Finding::Win(proof) => {
                let way = if proof.has_quiet_moves { "quiet" } else { means_name(proof.means) };
                self.with(
                    &format!("solve-win-{way}"),
                    &[("color", &color), ("moves", &proof.moves)],
                )
            }
            Finding::NoThreatWin => {
                self.with(&format!("solve-none-{}", means_name(means)), &[("color", &color)])
            }
            Finding::Unknown => self.get("solve-unknown"),
        }
    }
}
