//! A remark on every move of a game, and what they add up to.

use serde::{Deserialize, Serialize};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Color, Demand, Game, Move, OpeningRule};

use crate::evidence::{CERTAIN, Evidence, as_words};
use crate::{Coach, Reason, Remark, Verdict};

/// The detail of a record's header that holds its review.
const PROPERTY: &str = "XR";
const VERSION: u32 = 1;
/// With chances below this, a game is taken to be slipping away.
const LOSING_CHANCE: f64 = 0.3;

/// A move of the main line, and the game before it.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Turn {
    pub node: NodeId,
    pub game: Game,
    pub played: Move,
    /// Whether an opening rule asked for it, so that it need not have been meant to be strong.
    pub in_opening: bool,
}

impl Turn {
    pub fn all(record: &Record) -> Vec<Self> {
        let turn = |node| {
            let (color, played) = record.turn(node)?;
            let mut game = record.game_at(record.parent(node)?);
            if game.to_move() != color {
                let mut position = game.position().clone();
                position.set_to_move(color);
                game = Game::from_position(position);
            }
            let in_opening = record.header.terms.opening != OpeningRule::Free
                && record.referee_at(record.parent(node)?).demand() != Demand::Play;
            Some(Self { node, game, played, in_opening })
        };
        record.line_from(NodeId::ROOT).filter_map(turn).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// What was reviewed, to notice when the record has changed since.
    rule: String,
    #[serde(with = "as_words")]
    moves: Vec<Move>,
    evidence: Vec<Evidence>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    stored: Stored,
    remarks: Vec<Remark>,
}

fn rule_of(turns: &[Turn]) -> String {
    turns.first().map(|turn| turn.game.rules().rule().to_string()).unwrap_or_default()
}

impl Coach<'_> {
    /// `progress` hears the share that is done. `None` if the observer said stop.
    pub fn review(&mut self, turns: &[Turn], mut progress: impl FnMut(f32)) -> Option<Review> {
        let mut evidence = Vec::new();
        for turn in turns.iter().rev() {
            evidence.push(self.weigh(&turn.game, turn.played));
            if self.observer.should_stop() {
                return None;
            }
            progress(evidence.len() as f32 / turns.len() as f32);
        }
        evidence.reverse();
        let moves = turns.iter().map(|turn| turn.played).collect();
        Some(Review::new(turns, Stored { version: VERSION, rule: rule_of(turns), moves, evidence }))
    }
}

impl Review {
    fn new(turns: &[Turn], stored: Stored) -> Self {
        let remark = |(turn, evidence): (&Turn, &Evidence)| {
            let remark = Remark::new(&turn.game, turn.played, evidence.clone());
            if turn.in_opening {
                Remark {
                    best: turn.played,
                    verdict: Verdict::Forced,
                    reason: Reason::OpeningRule,
                    proof: Vec::new(),
                    ..remark
                }
            } else {
                remark
            }
        };
        Self { remarks: turns.iter().zip(&stored.evidence).map(remark).collect(), stored }
    }

    /// The review that a record holds, if it is of the main line as that now stands.
    pub fn kept_in(record: &Record) -> Option<Self> {
        let stored: Stored = serde_json::from_str(record.header.details.get(PROPERTY)?).ok()?;
        let turns = Turn::all(record);
        let fits = stored.version == VERSION
            && stored.rule == rule_of(&turns)
            && stored.moves.iter().eq(turns.iter().map(|turn| &turn.played))
            && stored.evidence.len() == turns.len()
            && stored
                .evidence
                .iter()
                .all(|evidence| evidence.before.max(evidence.after) <= CERTAIN);
        fits.then(|| Self::new(&turns, stored))
    }

    pub fn keep_in(&self, record: &mut Record) {
        let json = serde_json::to_string(&self.stored).expect("numbers and strings");
        record.header.details.insert(PROPERTY.to_owned(), json);
    }

    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// Black's chances at the start and after each move.
    pub fn graph(&self) -> Vec<f64> {
        let start = self.remarks.first().map(|remark| (remark.color, remark.before));
        let chances =
            start.into_iter().chain(self.remarks.iter().map(|remark| (remark.color, remark.after)));
        chances
            .map(|(color, chance)| if color == Color::Black { chance } else { 1.0 - chance })
            .collect()
    }

    /// The mean over the side's moves, from 0 to 100.
    pub fn accuracy(&self, color: Color) -> Option<f64> {
        let scores: Vec<f64> = self
            .remarks
            .iter()
            .filter(|remark| remark.color == color)
            .filter_map(Remark::accuracy)
            .collect();
        (!scores.is_empty()).then(|| scores.iter().sum::<f64>() / scores.len() as f64)
    }

    /// The index of the loser's last error from a position with hope; where there is none, of the
    /// costliest error.
    pub fn turning_point(&self) -> Option<usize> {
        let errors = || {
            self.remarks
                .iter()
                .enumerate()
                .filter(|(_, remark)| remark.verdict.is_error() && remark.before > 0.0)
        };
        let last = self.remarks.last()?;
        let loser = [(last.color, last.after), (!last.color, 1.0 - last.after)]
            .into_iter()
            .find(|side| side.1 < LOSING_CHANCE);
        let losers =
            || errors().filter(|(_, remark)| loser.is_none_or(|loser| loser.0 == remark.color));
        let fatal = |remark: &Remark| {
            remark.verdict >= Verdict::Mistake
                && remark.before >= LOSING_CHANCE
                && remark.after < LOSING_CHANCE
        };
        let loss = |remark: &Remark| remark.before - remark.after;
        let costliest = || losers().max_by(|a, b| loss(a.1).total_cmp(&loss(b.1)));
        losers()
            .rfind(|(_, remark)| loser.is_some() && fatal(remark))
            .or_else(costliest)
            .map(|(index, _)| index)
    }
}
