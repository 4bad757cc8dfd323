//! Judging the steps of an opening rule: swaps, declared numbers, offers and the pick among them.

use serde::{Deserialize, Serialize};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Action, Color, Decision, Demand, Game, Move, OpeningRule, Point, Referee};

use crate::assess::likely;
use crate::evidence::{CERTAIN, thousandths};
use crate::survey::QUICK_ROUNDS;
use crate::{Coach, Survey, Verdict, after};

/// Twice a move's, since so early in a game the engine's chances are rough.
const THRESHOLDS: [(u16, Verdict); 3] =
    [(300, Verdict::Blunder), (200, Verdict::Mistake), (100, Verdict::Inaccuracy)];
/// For a fifth move that the survey left out or passed over early.
const OFFER_NODES: u64 = 25_000;
const SEARCHED_WELL: usize = 12;

/// A step that can be judged, and the referee before it.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct OpeningStep {
    pub node: NodeId,
    referee: Referee,
    action: Action,
}

impl OpeningStep {
    pub(crate) fn at(record: &Record, node: NodeId) -> Option<Self> {
        let action =
            record.action(node).filter(|_| record.header.terms.opening != OpeningRule::Free)?;
        let referee = record.referee_at(record.parent(node)?);
        let is_choice = !matches!(referee.demand(), Demand::Play | Demand::Place(_));
        (is_choice && referee.check(action).is_ok()).then_some(Self { node, referee, action })
    }
}

/// What a stored review has of a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Weighed {
    played: String,
    best: String,
    /// The player's chances in thousandths, with the best step and with the one taken.
    before: u16,
    after: u16,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Choice {
    pub node: NodeId,
    /// How many moves came before it.
    pub moves: usize,
    /// What its player held when they chose.
    pub color: Color,
    pub played: Action,
    pub best: Action,
    pub before: f64,
    pub after: f64,
    pub verdict: Verdict,
}

impl Choice {
    /// `None` if what was weighed is another step.
    pub(crate) fn new(step: &OpeningStep, weighed: &Weighed) -> Option<Self> {
        let (played, best) = (weighed.played.parse().ok()?, weighed.best.parse().ok()?);
        let loss = weighed.before.saturating_sub(weighed.after);
        let error = THRESHOLDS.into_iter().find(|threshold| loss >= threshold.0);
        let verdict =
            error.map_or(if loss == 0 { Verdict::Best } else { Verdict::Good }, |it| it.1);
        let [before, after] =
            [weighed.before, weighed.after].map(|chance| f64::from(chance.min(CERTAIN)) / 1e3);
        let (referee, node) = (&step.referee, step.node);
        let (moves, color) = (referee.game().moves().len(), referee.color(referee.to_act()));
        (played == step.action).then_some(Self {
            node,
            moves,
            color,
            played,
            best,
            before,
            after,
            verdict,
        })
    }
}

/// Each position's fifth moves with Black's chances, best first.
type Fifths = Vec<(Game, Vec<(Point, f64)>)>;

fn own(color: Color, black: f64) -> f64 {
    if color == Color::Black { black } else { 1.0 - black }
}

/// If the number of offers is declared after the next stone.
fn most_to_declare(referee: &Referee) -> Option<u8> {
    let mut next = referee.clone();
    next.act(referee.action_at(referee.allowed_points().next()?), 0).ok()?;
    if let Some(&Decision::Declare(most)) = next.decisions().last() { Some(most) } else { None }
}

impl Coach<'_> {
    pub(crate) fn weigh_steps<'a>(
        &mut self,
        steps: impl Iterator<Item = &'a OpeningStep>,
    ) -> Vec<Weighed> {
        let mut fifths = Fifths::new();
        let weigh = |step: &OpeningStep| {
            let mut options = self.options(step, &mut fifths);
            options.sort_by(|a, b| b.1.total_cmp(&a.1));
            let after =
                options.iter().find(|option| option.0 == step.action).map_or(0.5, |it| it.1);
            let (best, before) = options
                .first()
                .copied()
                .filter(|best| best.1 > after)
                .unwrap_or((step.action, after));
            let (played, best) = (step.action.to_string(), best.to_string());
            Weighed { played, best, before: thousandths(before), after: thousandths(after) }
        };
        steps.map(weigh).collect()
    }

    /// What the player could do, each with their chances.
    fn options(&mut self, step: &OpeningStep, fifths: &mut Fifths) -> Vec<(Action, f64)> {
        let (referee, game) = (&step.referee, step.referee.game());
        match (referee.demand(), step.action) {
            (Demand::Offer(count), Action::Decide(Decision::Offer(point))) => {
                // White keeps the worst, so no offer is worth more than the last of the best.
                let most = self.nth_fifth(game, count, fifths);
                let is_free =
                    |&(other, _): &(Point, f64)| referee.check(referee.action_at(other)).is_ok();
                let best = self.ranked_fifths(game, fifths).into_iter().find(is_free);
                let options = [(point, self.fifth(game, point, fifths))].into_iter().chain(best);
                options
                    .map(|(point, chance)| (referee.action_at(point), chance.min(most)))
                    .collect()
            }
            (Demand::Pick, _) => {
                let pick =
                    |&point| (referee.action_at(point), 1.0 - self.fifth(game, point, fifths));
                referee.offers().iter().map(pick).collect()
            }
            _ => {
                let option =
                    |decision| (Action::Decide(decision), self.decided(referee, decision, fifths));
                referee.decisions().into_iter().map(option).collect()
            }
        }
    }

    fn decided(&mut self, referee: &Referee, decision: Decision, fifths: &mut Fifths) -> f64 {
        let (seat, mut next) = (referee.to_act(), referee.clone());
        let _ = next.act(Action::Decide(decision), 0);
        let black = match next.offer_count().or_else(|| most_to_declare(&next)) {
            Some(count) => self.nth_fifth(next.game(), count, fifths),
            // Two more stones, and then the opponent's choice: the best is to make it even.
            None if decision == Decision::Extend => 0.5,
            None => own(next.game().to_move(), self.chance(next.game())),
        };
        let chance = own(next.color(seat), black);
        // Whoever moves before the other may swap can keep no advantage.
        match (next.demand(), next.to_act() == seat) {
            (Demand::Choose, false) => chance.min(1.0 - chance),
            _ if next.stones_before_swap().is_none() => chance,
            (_, true) => chance.min(0.5),
            (_, false) => chance.max(0.5),
        }
    }

    /// Black's chances with this many offers, after White's best fourth move if that is still to come.
    fn nth_fifth(&mut self, game: &Game, count: u8, fifths: &mut Fifths) -> f64 {
        let fourth =
            (game.to_move() == Color::White).then(|| self.assess(game).line.first().copied());
        let next = fourth.flatten().and_then(|point| after(game, Move::Place(point)));
        let ranked = self.ranked_fifths(next.as_ref().unwrap_or(game), fifths);
        ranked.iter().take(count.into()).next_back().map_or(0.5, |fifth| fifth.1)
    }

    fn fifth(&mut self, game: &Game, point: Point, fifths: &mut Fifths) -> f64 {
        let mut ranked = self.ranked_fifths(game, fifths).into_iter().take(SEARCHED_WELL);
        let known = ranked.find(|other| game.position().is_same_shape(other.0, point));
        known.map_or_else(
            || likely(self.weigh_point(game, point, OFFER_NODES).score),
            |known| known.1,
        )
    }

    fn ranked_fifths(&mut self, game: &Game, fifths: &mut Fifths) -> Vec<(Point, f64)> {
        if let Some(known) = fifths.iter().find(|known| known.0 == *game) {
            return known.1.clone();
        }
        let Survey { candidates, .. } = self.fifth_moves_in(game, QUICK_ROUNDS, |_| {});
        let ranked =
            Vec::from_iter(candidates.iter().map(|fifth| (fifth.line[0], likely(fifth.score))));
        fifths.push((game.clone(), ranked.clone()));
        ranked
    }
}
