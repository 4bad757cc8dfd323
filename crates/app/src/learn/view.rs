//! The sets of puzzles, and the rating.

use wuzi_coach::Set;
use wuzi_engine::Level;

use crate::context::Context;
use crate::learn::progress::LearningProgress;
use crate::library::event::FileEvent;
use crate::play::event::NewGame;
use crate::route::Route;
use crate::view::action::{Action, Icon};
use crate::view::parts::{Graph, GraphKind, Item, ListStyle, Mark, Part, Tone};
use crate::view::screen::View;

/// Rating points shown beyond the lowest and the highest.
const MARGIN: f64 = 200.0;

pub(crate) fn learn(progress: &LearningProgress, cx: &Context) -> View {
    let texts = &cx.texts;
    let item = |set| {
        let (solved, all) = progress.puzzles.count(set);
        let start = Action::new(texts.set(set), Route::Puzzle(set));
        Item {
            title: texts.set(set),
            lines: vec![match all {
                0 => texts.get("puzzles-none-own"),
                _ => texts.with("puzzles-solved", &[("solved", &solved), ("all", &all)]),
            }],
            progress: Some(solved as f32 / all.max(1) as f32),
            actions: vec![if set == progress.puzzles.suggested_set() {
                start.main(Icon::Play)
            } else {
                start
            }],
            ..Item::default()
        }
    };
    let mut view = View::titled(texts.get("place-learn"));
    view.add(Part::List(ListStyle::Tiles, Set::ALL.map(item).into()));
    view.actions = vec![
        texts.offer("action-rating", Route::Rating).bar(Icon::Review),
        texts.offer("action-analysis-board", FileEvent::NewBoard).bar(Icon::Edit),
        texts.offer("action-rules", Route::Help).bar(Icon::Learn),
    ];
    view
}

pub(crate) fn rating(progress: &LearningProgress, cx: &Context) -> View {
    let texts = &cx.texts;
    let rating = &progress.rating;
    let values = rating.history().to_vec();
    let lowest = values.iter().copied().fold(f64::MAX, f64::min) - MARGIN;
    let highest = values.iter().copied().fold(f64::MIN, f64::max) + MARGIN;
    let guide = |level: Level| {
        let name = texts.with("levels", &[("levels", &level)]);
        (f64::from(level.rating()), format!("{name} · {}", level.rating()))
    };
    let has_room = |guide: &(f64, String)| (lowest..highest - MARGIN / 2.0).contains(&guide.0);
    let graph = Graph {
        name: texts.get("rating-graph"),
        kind: GraphKind::Trend,
        values,
        range: lowest..=highest,
        guides: Level::all().map(guide).filter(has_room).collect(),
        marks: vec![(rating.games(), Mark::Latest)],
        current: None,
        choose: None,
    };
    let how = Part::Text(Tone::Quiet, texts.get("rating-how"));
    let mut view = View::titled(texts.get("action-rating"));
    view.add(Part::card(texts.rating(rating), vec![Part::Graph(graph), how]));
    let play = texts.with("rating-play", &[("level", &rating.suggested_level())]);
    view.set_main(Action::new(play, NewGame::Rated).main(Icon::Play));
    view
}
