//! What the searches show about one move. A stored review is only this: verdicts and reasons are
//! worked out again from it.

use serde::{Deserialize, Serialize};
use wuzi_engine::{Limits, Score};
use wuzi_rules::{Game, Move, Point};

use crate::assess::{Assessment, PROOF_NODES, after, likely, limits, passed};
use crate::{Coach, Remark, Win};

/// A move that seems to lose this much is compared more carefully with the others.
const SUSPICIOUS_LOSS: f64 = 0.04;
const ALTERNATIVES: usize = 3;
/// A player need not find the quickest of longer wins.
const QUICK_WIN_MOVES: u32 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Evidence {
    /// The mover's chances in thousandths, with the best move and with the one played.
    pub before: u16,
    pub after: u16,
    #[serde(with = "as_words")]
    pub best: Vec<Point>,
    /// The mover's win before the move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub had: Option<Win>,
    /// The opponent's win after it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub allows: Option<Win>,
    /// Whether the move wins too, but takes twice as long or more.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_slow: bool,
}

pub(crate) const CERTAIN: u16 = 1_000;

/// Only a proof is certain.
pub(crate) fn thousandths(chance: f64) -> u16 {
    let rounded = (chance * f64::from(CERTAIN)).round() as u16;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, CERTAIN - 1) } else { rounded }
}

impl Coach<'_> {
    pub fn remark(&mut self, game: &Game, played: Move) -> Remark {
        Remark::new(game, played, self.weigh(game, played))
    }

    /// Judges another move by the standard of an earlier remark, whose best move always passes.
    pub fn second_try(&mut self, game: &Game, played: Move, first: &Remark) -> Remark {
        let mut evidence = self.weigh(game, played);
        evidence.before = thousandths(first.before).max(evidence.after);
        if played == first.best {
            evidence = Evidence {
                after: evidence.before,
                best: Vec::from_iter(played.point()),
                had: None,
                allows: None,
                is_slow: false,
                ..evidence
            };
        }
        Remark::new(game, played, evidence)
    }

    /// What is learnt corrects the position's assessment, so a game is best weighed from its end.
    pub(crate) fn weigh(&mut self, game: &Game, played: Move) -> Evidence {
        let mut here = self.assess(game);
        let mut chance = 0.0;
        let mut allows = None;
        let mut is_slow = false;
        if let Some(next) = after(game, played).or((played == Move::Pass).then(|| passed(game))) {
            let reply = self.assess(&next);
            chance = 1.0 - reply.chance;
            let loses = chance == 0.0 && here.chance > 0.0;
            if here.win.is_none() && (loses || here.chance - chance >= SUSPICIOUS_LOSS) {
                here = self.second_look(game, played, reply.before(played));
            } else if here.win.is_none() && chance == 1.0 {
                here = reply.before(played);
            }
            if here.win.is_some()
                && reply.win.is_none()
                && chance < 1.0
                && self.still_wins(&next, played, &here)
            {
                chance = 1.0;
            }
            is_slow = chance == 1.0
                && here.win.as_ref().is_some_and(|win| self.is_slow(&next, played, win));
            allows =
                reply.win.map(|win| if here.chance > 0.0 { self.polish(&next, win) } else { win });
        }
        if let Some(win) = here.win.take_if(|_| chance < 1.0) {
            here = Assessment::won(self.polish(game, win));
        }
        self.known.insert(game.position().clone(), here.clone());
        if chance > here.chance && here.line.first().copied() != played.point() {
            here.line = Vec::from_iter(played.point());
        }
        let (before, after) = (thousandths(here.chance.max(chance)), thousandths(chance));
        Evidence { before, after, best: here.line, had: here.win, allows, is_slow }
    }

    fn is_slow(&mut self, next: &Game, played: Move, win: &Win) -> bool {
        let onward = limits(PROOF_NODES / 8, Some(2 * win.moves.saturating_sub(1)));
        win.moves <= QUICK_WIN_MOVES
            && win.means().is_some()
            && win.line.first().copied() != played.point()
            && next.outcome().is_none()
            && (win.moves == 1 || self.prove_threat(next, onward).is_none())
    }

    fn still_wins(&mut self, next: &Game, played: Move, here: &Assessment) -> bool {
        here.line.first().copied() == played.point()
            || self.prove_threat(next, Limits::nodes(PROOF_NODES)).is_some()
            || self
                .search(next, 1, 3)
                .first()
                .is_some_and(|line| matches!(line.score, Score::LossIn(_)))
    }

    /// The best move when each is assessed after it has been made, as the played one was.
    fn second_look(&mut self, game: &Game, played: Move, mut best: Assessment) -> Assessment {
        let lines = self.search(game, ALTERNATIVES, 2);
        // Against a move that loses by force, any hope at all is better.
        let margin = if best.chance == 0.0 { f64::MIN_POSITIVE } else { SUSPICIOUS_LOSS };
        for line in &lines {
            let mv = Move::Place(line.points[0]);
            let promising = mv != played && likely(line.score) >= best.chance + margin;
            let Some(next) = after(game, mv).filter(|_| promising) else { continue };
            let other = self.assess(&next).before(mv);
            if other.chance > best.chance {
                best = other;
            }
        }
        // Where everything loses, the best move is the one that holds out longest.
        if let Some(line) = lines.into_iter().next().filter(|_| best.chance == 0.0) {
            best.line = line.points;
        }
        best
    }
}

/// Keeps points or moves as one string.
pub(crate) mod as_words {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn join(items: &[impl Display]) -> String {
        items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn serialize<S: Serializer>(
        items: &[impl Display],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&join(items))
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<Vec<T>, D::Error> {
        String::deserialize(from)?
            .split_whitespace()
            .map(|word| word.parse().map_err(D::Error::custom))
            .collect()
    }
}
