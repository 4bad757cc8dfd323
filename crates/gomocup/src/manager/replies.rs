//! What an engine's lines mean.

use wuzi_rules::{Game, Move, Refusal};

use super::failure::Failure;
use crate::lines::{PASS, numbers};

pub(super) fn is_ok(line: &str) -> bool {
    line.eq_ignore_ascii_case("ok")
}

pub(super) fn is_complaint(line: &str) -> bool {
    line.starts_with("ERROR") || line.starts_with("UNKNOWN")
}

pub(super) fn refusal(complaint: &str) -> Failure {
    Failure::Refused(complaint.chars().take(100).collect())
}

/// Whether it is OK, or else a complaint. `None` if it is neither.
pub(super) fn read_consent(line: &str) -> Option<bool> {
    (is_ok(line) || is_complaint(line)).then(|| is_ok(line))
}

/// With whether it is only suggested.
pub(super) fn read_move(line: &str) -> Option<((i32, i32), bool)> {
    let suggestion = line.strip_prefix("SUGGEST");
    let &[x, y] = &numbers(suggestion.unwrap_or(line))?[..] else { return None };
    Some(((x, y), suggestion.is_some()))
}

/// The engine's move, if the rules allow it.
pub(super) fn legal_move(game: &Game, (x, y): (i32, i32)) -> Result<Move, Failure> {
    let point = game.rules().size().point_from_top(x, y);
    let mv = point.map(Move::Place).or(((x, y) == PASS).then_some(Move::Pass));
    let mv = mv.ok_or_else(|| Failure::Illegal(format!("{x},{y} is off the board")))?;
    game.check(mv).map(|()| mv).map_err(|refusal| match refusal {
        Refusal::Forbidden(..) => Failure::Foul(refusal.to_string()),
        _ => Failure::Illegal(refusal.to_string()),
    })
}
