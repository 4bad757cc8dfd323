//! What a move cost and what its engine thought of it, as its node keeps that.

use wuzi_gomocup::Estimate;
use wuzi_record::Notes;

const PROPERTY: &str = "XM";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub millis: Option<u32>,
    /// By how many milliseconds it overstepped its time.
    pub overrun: Option<u32>,
    pub depth: Option<u32>,
    pub score: Option<Estimate>,
}

impl Effort {
    pub fn of(notes: &Notes) -> Self {
        let mut effort = Self { millis: notes.millis, ..Self::default() };
        for word in notes.property(PROPERTY).unwrap_or_default().split(' ') {
            match word.split_once('=') {
                Some(("depth", depth)) => effort.depth = depth.parse().ok(),
                Some(("score", score)) => effort.score = score.parse().ok(),
                Some(("over", millis)) => effort.overrun = millis.parse().ok(),
                _ => {}
            }
        }
        effort
    }

    pub(crate) fn keep_in(self, notes: &mut Notes) {
        let words = [
            self.depth.map(|depth| format!("depth={depth}")),
            self.score.map(|score| format!("score={score}")),
            self.overrun.map(|millis| format!("over={millis}")),
        ];
        let text = Vec::from_iter(words.into_iter().flatten()).join(" ");
        notes.millis = self.millis;
        notes.set_property(PROPERTY, Some(text.as_str()).filter(|text| !text.is_empty()));
    }
}
