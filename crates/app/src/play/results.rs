//! What a finished game does for the player's rating and stars.

use wuzi_coach::Step;
use wuzi_engine::Bot;
use wuzi_library::TrainingEntry;

use crate::context::Context;
use crate::documents::refereeing::Refereeing;
use crate::opponent::Opponent;
use crate::storage::request::Request;

/// Returns whether it has counted for the rating.
pub(super) fn note(game: &mut Refereeing, cx: &mut Context) -> bool {
    if let Some((bot, stars)) = game.victory(game.record()) {
        let before = cx.progress.bot_stars(bot);
        if stars > before {
            cx.log(Step::Victory { bot, stars }, true);
        }
        // Home then offers the next one.
        if let Some(next) = Bot::new(bot.number() + 1).filter(|_| before == 0)
            && cx.settings.setups.computer.opponents[1] == Opponent::Bot(bot)
        {
            cx.change_settings(|it| it.setups.computer.opponents[1] = Opponent::Bot(next));
        }
    }
    let Some(rated) = game.count_for_rating() else { return false };
    cx.progress.add_game(rated.opponent_rating, rated.score);
    cx.ask_library(Request::Log(TrainingEntry::RatedGame(rated)));
    true
}
