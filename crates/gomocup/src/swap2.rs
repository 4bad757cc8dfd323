//! The answers to SWAP2BOARD, as the referee's actions.

use wuzi_rules::{Action, Color, Decision, Move, Point, Referee};

use crate::lines::numbers;

/// The numbers of an answer; none for `SWAP`.
pub fn read_answer(line: &str) -> Option<Vec<i32>> {
    if line.eq_ignore_ascii_case("swap") {
        Some(Vec::new())
    } else {
        numbers(line).filter(|all| !all.is_empty() && all.len() % 2 == 0)
    }
}

/// What an answer's numbers mean at this point of Swap2; `None` if they mean nothing.
pub fn actions(referee: &Referee, numbers: &[i32]) -> Option<Vec<Action>> {
    let size = referee.game().rules().size();
    let points = numbers.as_chunks().0.iter().map(|&[x, y]| size.point_from_top(x, y));
    let added: Vec<Point> = points.collect::<Option<_>>()?;
    let taking = |color| {
        if referee.color(referee.to_act()) == color { Decision::Keep } else { Decision::Swap }
    };
    let decision = match (referee.game().moves().len(), added.len()) {
        (0, 3) => None,
        (3 | 5, 0) => Some(taking(Color::Black)),
        (3 | 5, 1) => Some(taking(Color::White)),
        (3, 2) => Some(Decision::Extend),
        _ => return None,
    };
    Some(
        decision
            .map(Action::Decide)
            .into_iter()
            .chain(added.iter().map(|&point| Action::Move(Move::Place(point))))
            .collect(),
    )
}
