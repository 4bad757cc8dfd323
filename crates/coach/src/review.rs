//! A remark on every move of a game, and what they add up to.

use serde::{Deserialize, Serialize};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{ByColor, Color, Demand, Game, Move, OpeningRule};

use crate::choice::Weighed;
use crate::evidence::{CERTAIN, Evidence, as_words};
use crate::{Choice, Coach, OpeningStep, Reason, Remark, Verdict};

/// The detail of a record's header that holds its review.
const PROPERTY: &str = "XR";
/// The property that a game of a match has.
const MATCH_STAMP: &str = "XN";
const VERSION: u32 = 1;
/// With chances below this, a game is taken to be slipping away.
const LOSING_CHANCE: f64 = 0.3;
/// Above this, a move that loses by force is still what decided the game.
const SLIM_CHANCE: f64 = 0.05;

/// A move of the main line, and the game before it.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Turn {
    pub node: NodeId,
    pub game: Game,
    pub played: Move,
    /// Whether an opening rule or a match's opening asked for it, so that it need not be strong.
    pub in_opening: bool,
    /// Whether it had only one point to go to.
    is_dictated: bool,
    /// The choices of the opening rule since the move before, and this move if it picks an offer.
    steps: Vec<OpeningStep>,
}

impl Turn {
    pub fn all(record: &Record) -> Vec<Self> {
        // A match times every move that its players chose.
        let is_of_match = record.notes(NodeId::ROOT).property(MATCH_STAMP).is_some();
        let turn = |node| {
            let (color, played) = record.turn(node)?;
            let mut game = record.game_at(record.parent(node)?);
            if game.to_move() != color {
                let mut position = game.position().clone();
                position.set_to_move(color);
                game = Game::from_position(position);
            }
            let parent = record.parent(node)?;
            let referee = (record.header.terms.opening != OpeningRule::Free)
                .then(|| record.referee_at(parent));
            let referee = referee.filter(|referee| referee.demand() != Demand::Play);
            let is_dictated =
                referee.as_ref().is_some_and(|referee| referee.allowed_points().count() == 1);
            let since = record
                .path(parent)
                .into_iter()
                .rev()
                .take_while(|&step| record.turn(step).is_none());
            let nodes = [node].into_iter().chain(since);
            let mut steps = Vec::from_iter(nodes.filter_map(|node| OpeningStep::at(record, node)));
            steps.reverse();
            let is_given = is_of_match
                && record.path(node).into_iter().all(|step| record.notes(step).millis.is_none());
            let in_opening = referee.is_some() || is_given;
            Some(Self { node, game, played, in_opening, is_dictated, steps })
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    choices: Vec<Weighed>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    stored: Stored,
    remarks: Vec<Remark>,
    choices: Vec<Choice>,
}

fn rule_of(turns: &[Turn]) -> String {
    turns.first().map(|turn| turn.game.rules().rule().to_string()).unwrap_or_default()
}

/// By the remark on the last move.
fn loser(last: &Remark) -> Option<Color> {
    let sides = [(last.color, last.after), (!last.color, 1.0 - last.after)];
    sides.into_iter().find(|side| side.1 < LOSING_CHANCE).map(|side| side.0)
}

/// Whether it gave up real hope.
fn is_fatal(remark: &Remark, loser: Color) -> bool {
    let hope = if remark.after == 0.0 { SLIM_CHANCE } else { LOSING_CHANCE };
    remark.color == loser
        && remark.verdict >= Verdict::Mistake
        && remark.before >= hope
        && remark.after < LOSING_CHANCE
}

impl Coach<'_> {
    /// `progress` hears the share that is done, and once, as soon as it is known, the index of the
    /// move that decided the game and the remark on it. `None` if the observer said stop.
    pub fn review(
        &mut self,
        turns: &[Turn],
        mut progress: impl FnMut(f32, Option<(usize, Remark)>),
    ) -> Option<Review> {
        let mut evidence = Vec::new();
        let mut suspect = None;
        for (index, turn) in turns.iter().enumerate().rev() {
            let weighed = self.weigh(&turn.game, turn.played);
            if self.observer.should_stop() {
                return None;
            }
            let remark = Remark::new(&turn.game, turn.played, weighed.clone());
            suspect = if evidence.is_empty() { loser(&remark) } else { suspect };
            let is_fatal = |loser: &mut Color| !turn.in_opening && is_fatal(&remark, *loser);
            let finding = suspect.take_if(is_fatal).map(|_| (index, remark));
            evidence.push(weighed);
            progress(evidence.len() as f32 / turns.len() as f32, finding);
        }
        evidence.reverse();
        let moves = turns.iter().map(|turn| turn.played).collect();
        let choices = self.weigh_steps(turns.iter().flat_map(|turn| &turn.steps));
        let stored = Stored { version: VERSION, rule: rule_of(turns), moves, evidence, choices };
        (!self.observer.should_stop()).then(|| Review::new(turns, stored))
    }
}

impl Review {
    fn new(turns: &[Turn], stored: Stored) -> Self {
        let remark = |(turn, evidence): (&Turn, &Evidence)| {
            let remark = Remark::new(&turn.game, turn.played, evidence.clone());
            if turn.in_opening {
                Remark {
                    best: turn.played,
                    verdict: if turn.is_dictated { Verdict::Forced } else { Verdict::Good },
                    reason: Reason::OpeningRule,
                    proof: Vec::new(),
                    ..remark
                }
            } else {
                remark
            }
        };
        let mut remarks = Vec::from_iter(turns.iter().zip(&stored.evidence).map(remark));
        let mut lost_at = ByColor::new(None, None);
        for (remark, number) in remarks.iter_mut().zip(1..) {
            match &mut remark.reason {
                Reason::AlreadyLost(since) => *since = lost_at[remark.color],
                _ if remark.before > 0.0 => {
                    lost_at[remark.color] = (remark.after == 0.0).then_some(number)
                }
                _ => {}
            }
        }
        let steps = turns.iter().flat_map(|turn| &turn.steps).zip(&stored.choices);
        let choices = steps.map_while(|(step, weighed)| Choice::new(step, weighed)).collect();
        Self { remarks, choices, stored }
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

    /// The judged steps of the opening rule, in order.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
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
        let loser = loser(self.remarks.last()?);
        let losers =
            || errors().filter(|(_, remark)| loser.is_none_or(|loser| loser == remark.color));
        let loss = |remark: &Remark| remark.before - remark.after;
        let costliest = || losers().max_by(|a, b| loss(a.1).total_cmp(&loss(b.1)));
        losers()
            .rfind(|(_, remark)| loser.is_some_and(|loser| is_fatal(remark, loser)))
            .or_else(costliest)
            .map(|(index, _)| index)
    }
}
