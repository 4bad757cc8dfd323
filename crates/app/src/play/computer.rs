//! Asking the computer for its move, and how long it may take.

use std::time::Duration;

use wuzi_engine::Level;
use wuzi_rules::{Demand, TimeControl};

use crate::context::Context;
use crate::documents::live::LiveGame;
use crate::job::{EngineTask, Work};
use crate::opponent::Opponent;
use crate::ticket::Ticket;

/// For a hint, and for a step of the opening below full strength.
pub(super) const QUICK_MS: u32 = 500;
const BOT_OPENING_MS: u32 = 100;
const MOVES_TO_PLAN_FOR: u32 = 15;
/// Kept back for passing the move on.
const RESERVE_MS: u32 = 50;
/// It never searches, so it can move where the search has crashed.
const STAND_IN: Level = Level::new(4).expect("a level");

/// The set-up's time, or less if the clock requires.
fn thinking_time(game: &LiveGame, cx: &Context) -> u32 {
    let referee = game.referee();
    let seat = referee.to_act();
    let left = referee.time_left(seat, game.running()).unwrap_or(0).saturating_sub(RESERVE_MS);
    // A turn of the opening may take many searches.
    let steps = if referee.demand() == Demand::Play { 1 } else { 3 };
    let share = match referee.terms().clocks.of(seat) {
        None => u32::MAX,
        Some(TimeControl::PerMove(_)) => left / 4 * 3 / steps,
        Some(TimeControl::Game { increment, .. }) => {
            (left / MOVES_TO_PLAN_FOR + increment).min(left / 3)
        }
    };
    share.min(cx.settings.setups.of(game.mode()).think_ms).max(1)
}

pub(super) fn negotiate(game: &LiveGame, millis: u32, cx: &mut Context) -> Ticket {
    let choice = cx.choice(game.game(), Level::MAX, millis);
    cx.think(Work::Negotiate(choice, Box::new(game.referee().clone())))
}

/// `None` if it is not a computer's turn.
pub(super) fn ask_for_move(
    game: &LiveGame,
    after_failure: bool,
    cx: &mut Context,
) -> Option<Ticket> {
    let opponent = game.opponent(game.referee().to_act()).filter(|_| !game.is_over())?;
    let opponent = if after_failure { Opponent::Level(STAND_IN) } else { opponent };
    let millis = thinking_time(game, cx);
    if game.referee().demand() != Demand::Play {
        // The protocol has no way to ask for most opening steps, so ours takes them for any engine.
        let millis = match opponent {
            _ if opponent.is_timed() => millis,
            Opponent::Bot(_) => millis.min(BOT_OPENING_MS),
            _ => millis.min(QUICK_MS),
        };
        return Some(negotiate(game, millis, cx));
    }
    Some(match opponent {
        Opponent::Level(level) => {
            let choice = cx.choice(game.game(), level, millis);
            cx.think(Work::Move(choice))
        }
        Opponent::Bot(bot) => {
            let mut choice = cx.choice(game.game(), Level::MAX, millis);
            choice.bot = Some(bot);
            cx.think(Work::Move(choice))
        }
        Opponent::Engine(program) => cx.ask_engine(
            &program,
            game.game(),
            EngineTask::Move(Duration::from_millis(millis.into())),
        ),
    })
}
