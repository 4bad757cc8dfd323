//! Plausible answers to every kind of job, at no cost.

use fastrand::Rng;
use serde_json::json;
use wuzi_coach::course::{Fault, Ruling};
use wuzi_coach::{Answer, Hint, Idea, Review, Survey};
use wuzi_engine::{Finding, Score};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Action, Game, Move, Referee};

use crate::job::{EngineReply, Work};
use crate::searching::{Assessment, ScoredLine};

pub fn any_move(game: &Game, rng: &mut Rng) -> Move {
    rng.choice(Vec::from_iter(game.position().legal_points())).map_or(Move::Pass, Move::Place)
}

pub fn any_action(referee: &Referee, rng: &mut Rng) -> Action {
    let points = referee.allowed_points().map(|point| referee.action_at(point));
    let mut actions: Vec<_> =
        points.chain(referee.decisions().into_iter().map(Action::Decide)).collect();
    actions.retain(|&action| referee.check(action).is_ok());
    rng.choice(actions).unwrap_or(Action::Move(Move::Pass))
}

/// Every other move is a blunder, or so.
fn review(turns: &[(&Game, Move)], rng: &mut Rng) -> Review {
    let mut record = Record::from_position(turns[0].0.position());
    turns
        .iter()
        .fold(NodeId::ROOT, |node, (game, mv)| record.add(node, Some((game.to_move(), *mv))));
    let evidence = |(game, _): &(&Game, Move)| {
        let best = any_move(game, rng).point().map(|point| point.to_string());
        json!({ "before": 700, "after": if rng.bool() { 700 } else { 0 }, "best": best.unwrap_or_default() })
    };
    let stored = json!({
        "version": 1,
        "rule": record.rules().rule().name(),
        "moves": Vec::from_iter(turns.iter().map(|turn| turn.1.to_string())).join(" "),
        "evidence": Vec::from_iter(turns.iter().map(evidence)),
    });
    record.header.details.insert("XR".to_owned(), stored.to_string());
    Review::kept_in(&record).unwrap()
}

fn assessment(game: &Game, rng: &mut Rng) -> Assessment {
    let point = any_move(game, rng).point().filter(|_| game.outcome().is_none());
    let line = |point| ScoredLine { points: vec![point], score: Some(Score::Chance(0.6)) };
    Assessment { lines: Vec::from_iter(point.map(line)), depth: 5, nodes: 100 }
}

pub fn reply(work: &Work, rng: &mut Rng) -> EngineReply {
    match work {
        Work::Move(choice) => EngineReply::Act(Action::Move(any_move(&choice.game, rng))),
        Work::Negotiate(_, referee) => EngineReply::Act(any_action(referee, rng)),
        Work::Draw(..) => EngineReply::Draw(rng.bool()),
        Work::Hint(choice) => EngineReply::Hint(Hint {
            idea: Idea::Build,
            area: None,
            mv: any_move(&choice.game, rng),
        }),
        Work::Remark(game, mv) | Work::SecondTry(game, mv, _) => {
            EngineReply::Remark(Box::new(review(&[(game, *mv)], rng).remarks()[0].clone()))
        }
        Work::Review(turns) => {
            let turns: Vec<_> = turns.iter().map(|turn| (&turn.game, turn.played)).collect();
            EngineReply::Review(Box::new(review(&turns, rng)))
        }
        Work::Analyze(game, _) => EngineReply::Analysis(assessment(game, rng)),
        Work::Deepen(game, ..) => EngineReply::Deepened(assessment(game, rng)),
        Work::Defences(_) | Work::FifthMoves(_) => {
            EngineReply::Survey(Survey { is_done: true, ..Survey::default() })
        }
        Work::Opening(rules, _) => EngineReply::Opening(Some(Box::new(Game::new(*rules)))),
        Work::Solve(_) => EngineReply::Finding(Finding::Unknown),
        Work::Lesson(referee, _, None) => EngineReply::RightAction(Some(any_action(referee, rng))),
        Work::Lesson(..) if rng.bool() => EngineReply::Ruling(Ruling::Solved),
        Work::Lesson(..) => EngineReply::Ruling(Ruling::Wrong(Fault::Missed(None))),
        Work::Attempt { .. } if rng.bool() => EngineReply::Answer(Answer::Solved),
        Work::Attempt { .. } => EngineReply::Answer(Answer::Parried(Vec::new())),
    }
}
