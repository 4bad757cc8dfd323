//! SWAP2BOARD's lines and answers, as the referee's actions.

use wuzi_rules::{
    Action, Color, Decision, Game, Move, OpeningRule, Point, Referee, Rules, Size, Terms,
};

use crate::command::numbers;
use crate::stones::coordinates;

/// The referee after the stones that SWAP2BOARD lists.
pub(crate) fn referee(rules: Rules, stones: &[Point]) -> Result<Referee, String> {
    if !OpeningRule::Swap2.suits(rules) || ![0, 3, 5].contains(&stones.len()) {
        return Err("SWAP2BOARD takes 0, 3 or 5 stones, on at least 9x9".to_owned());
    }
    let mut referee =
        Referee::new(Game::new(rules), Terms { opening: OpeningRule::Swap2, ..Terms::default() });
    for (index, &stone) in stones.iter().enumerate() {
        let extend = (index == 3).then_some(Action::Decide(Decision::Extend));
        let mut actions = extend.into_iter().chain([Action::Move(Move::Place(stone))]);
        actions
            .try_for_each(|action| referee.act(action, 0))
            .map_err(|refusal| refusal.to_string())?;
    }
    Ok(referee)
}

/// `SWAP` takes Black; otherwise the answer is the stones that were added.
pub(crate) fn answer(size: Size, added: &[Point]) -> String {
    let points: Vec<String> = added.iter().map(|&point| coordinates(size, point)).collect();
    if points.is_empty() { "SWAP".to_owned() } else { points.join(" ") }
}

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
