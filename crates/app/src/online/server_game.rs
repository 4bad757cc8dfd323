//! The game in a server's state, as a record.

use wuzi_online::{Entry, State};
use wuzi_record::{Player, PlayerKind, Record};
use wuzi_rules::{Referee, Seat};

/// With `log` in place of the state's own. The error is why the rules do not allow it.
pub(super) fn replay(
    state: &State,
    log: &[Entry],
    date: &str,
) -> Result<(Record, Referee), String> {
    let conditions = &state.sheet.conditions;
    let mut referee = conditions.referee()?;
    let mut record = Record::from_game(referee.game());
    let mut node = record.end();
    for &Entry(action, millis) in log {
        node = record.add_action(node, &referee, action);
        record.notes_mut(node).millis = Some(millis);
        referee.act(action, millis).map_err(|refusal| refusal.to_string())?;
    }
    // It has ended already if the ending is on the board.
    let _ = state.sheet.outcome().map(|outcome| referee.end(outcome));
    record.header.terms = referee.terms();
    record.header.result = referee.game().outcome();
    record.header.date = date.to_owned();
    // Only the player here is known to be a person, whose missed wins become puzzles.
    let player = |number: usize| {
        let is_you = state.you.as_ref().is_some_and(|you| you.player == number);
        Player {
            kind: if is_you { PlayerKind::Human } else { PlayerKind::Unknown },
            ..Player::named(state.names[number].as_deref().unwrap_or_default())
        }
    };
    record.set_seats(&Seat::ALL.map(|seat| player(conditions.player(seat))));
    Ok((record, referee))
}
