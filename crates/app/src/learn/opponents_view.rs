//! The ladder of bots, and the rating that games against them give.

use wuzi_coach::shown_rating;
use wuzi_engine::Bot;

use crate::context::Context;
use crate::opponent::Opponent;
use crate::play::event::NewGame;
use crate::view::action::{Action, Icon};
use crate::view::parts::{Graph, GraphKind, Item, ListStyle, Mark, Part, Tone};
use crate::view::scoreboard::portrait;
use crate::view::screen::View;

/// Rating points shown beyond the lowest and the highest.
const MARGIN: f64 = 150.0;

fn with_rating(bot: Bot, cx: &Context) -> String {
    format!("{} · {}", cx.texts.bot_name(bot.number()), shown_rating(bot.rating()))
}

fn challenge(bot: Bot, game: NewGame, cx: &Context) -> Action {
    let name = cx.texts.bot_name(bot.number());
    Action::new(cx.texts.with("opponents-play", &[("name", &name)]), game).main(Icon::Play)
}

pub(super) fn add(view: &mut View, cx: &Context) {
    let Context { texts, progress, .. } = cx;
    let (beaten, all) = (progress.bots_beaten(), Bot::all().count());
    let summary = texts.with(
        "opponents-beaten",
        &[("beaten", &beaten), ("all", &all), ("rating", &progress.rating().now())],
    );
    view.add(Part::Progress(summary, beaten as f32 / all as f32));
    let item = |bot: Bot| Item {
        title: with_rating(bot, cx),
        lines: vec![texts.bot_character(bot)],
        portrait: Some(portrait(&Opponent::Bot(bot).player())),
        stars: Some(progress.bot_stars(bot)),
        actions: vec![Action::new(with_rating(bot, cx), NewGame::Against(bot))],
        ..Item::default()
    };
    view.add(Part::List(ListStyle::Rows, Bot::all().map(item).collect()));
    view.add(Part::Text(Tone::Quiet, texts.get("opponents-stars")));
    view.set_main(challenge(progress.next_bot(), NewGame::Against(progress.next_bot()), cx));
}

pub(crate) fn rating(cx: &Context) -> View {
    let texts = &cx.texts;
    let rating = cx.progress.rating();
    let values = rating.history().to_vec();
    let lowest = values.iter().copied().fold(f64::MAX, f64::min) - MARGIN;
    let highest = values.iter().copied().fold(f64::MIN, f64::max) + MARGIN;
    let guide = |bot: Bot| (f64::from(shown_rating(bot.rating())), with_rating(bot, cx));
    let mut guides = Vec::from_iter(Bot::all().map(guide));
    guides.retain(|guide| (lowest..highest - MARGIN / 2.0).contains(&guide.0));
    // Their names must not run into each other.
    guides.dedup_by(|above, below| above.0 - below.0 < (highest - lowest) / 9.0);
    let graph = Graph {
        name: texts.get("rating-graph"),
        kind: GraphKind::Trend,
        values,
        range: lowest..=highest,
        guides,
        marks: vec![(rating.results(), Mark::Latest)],
        current: None,
        choose: None,
    };
    let how = Part::Text(Tone::Quiet, texts.get("rating-how"));
    let mut view = View::titled(texts.get("action-rating"));
    view.add(Part::card(texts.rating(&rating), vec![Part::Graph(graph), how]));
    view.set_main(challenge(cx.progress.next_bot(), NewGame::Rated, cx));
    view
}
