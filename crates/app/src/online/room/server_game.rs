//! The game in a server's state, as a record.

use wuzi_online::{Entry, ScoreSheet, State};
use wuzi_record::{Player, PlayerKind, Record};
use wuzi_rules::{Referee, Seat};

use crate::online::servers;
use crate::storage::earlier_part::SOURCE;

/// With `log` in place of the sheet's own. The error is why the rules do not allow it.
pub(super) fn replay(sheet: &ScoreSheet, log: &[Entry]) -> Result<(Record, Referee), String> {
    let mut referee = sheet.conditions.referee()?;
    let mut record = Record::from_game(referee.game());
    let mut node = record.end();
    for &Entry(action, millis) in log {
        node = record.add_action(node, &referee, action);
        record.notes_mut(node).millis = Some(millis);
        referee.act(action, millis).map_err(|refusal| refusal.to_string())?;
    }
    // It has ended already if the ending is on the board.
    let _ = sheet.outcome().map(|outcome| referee.end(outcome));
    Ok((record, referee))
}

pub(crate) fn record(state: &State, address: &str, date: &str) -> Result<Record, String> {
    let numbers = state.you.iter().map(|you| you.player).chain(state.proposal.map(|(by, _)| by));
    if numbers.max() > Some(1) {
        return Err("a player is 0 or 1".to_owned());
    }
    let (mut record, referee) = replay(&state.sheet, &state.sheet.log)?;
    record.header.terms = referee.terms();
    record.header.result = referee.game().outcome().filter(|_| !state.sheet.is_aborted());
    record.header.date = date.to_owned();
    if let Some(code) = &state.link {
        record.header.details.insert(SOURCE.to_owned(), servers::link(address, code, state.page));
    }
    // Only the player here is known to be a person, whose missed wins become puzzles.
    let player = |number: usize| {
        let is_you = state.you.as_ref().is_some_and(|you| you.player == number);
        Player {
            kind: if is_you { PlayerKind::Human } else { PlayerKind::Unknown },
            ..Player::named(state.names[number].as_deref().unwrap_or_default())
        }
    };
    record.set_seats(&Seat::ALL.map(|seat| player(state.sheet.conditions.player(seat))));
    Ok(record)
}
