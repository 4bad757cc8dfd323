//! The stones that a game starts from. A balanced opening takes the engine, so it is a job.

use wuzi_rules::Game;

use crate::context::Context;
use crate::event::Event;
use crate::settings::setup::Setup;
use crate::settings::start::Start;

/// `None` while the engine is looking. The event is raised `again` when it has finished.
pub(crate) fn first_stones(
    setup: &Setup,
    again: Event,
    cx: &mut Context,
) -> Option<Result<Game, String>> {
    let rules = match setup.checked_rules(&cx.texts) {
        Ok(rules) => rules,
        Err(why) => return Some(Err(why)),
    };
    let game = match setup.opening {
        Start::Balanced => cx.balanced_opening(rules, again)?,
        fixed => fixed.fixed_game(rules),
    };
    Some(game.ok_or_else(|| cx.texts.get("opening-none-balanced")))
}
