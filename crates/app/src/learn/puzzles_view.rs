//! The ways to do puzzles, and how each theme has gone.

use wuzi_coach::{Set, Theme};

use crate::context::Context;
use crate::route::Route;
use crate::view::action::{Action, Icon};
use crate::view::parts::{Item, ListStyle, Part};
use crate::view::screen::View;

fn item(action: Action, lines: Vec<String>) -> Item {
    Item { title: action.label.clone(), lines, actions: vec![action], ..Item::default() }
}

pub(super) fn add(view: &mut View, cx: &Context) {
    let Context { texts, progress, .. } = cx;
    let start = |set| Action::new(texts.set(set), Route::Puzzle(set));
    let rating = texts.with("puzzles-rating", &[("rating", &progress.puzzles.rating().now())]);
    let due = progress.puzzles.due(cx.today()).count();
    let rush = match progress.best_rush {
        0 => texts.get("rush-how"),
        best => texts.with("rush-best", &[("solved", &best)]),
    };
    let ways = vec![
        item(start(Set::Rated).main(Icon::Play), vec![rating, texts.get("puzzles-how")]),
        item(start(Set::Daily).icon(Icon::Calendar), vec![texts.streak(progress, cx.today())]),
        item(texts.offer("set-rush", Route::Rush).icon(Icon::Clock), vec![rush]),
        item(
            start(Set::Due).icon(Icon::Rematch),
            vec![texts.with("puzzles-due", &[("count", &due)])],
        ),
    ];
    view.add(Part::List(ListStyle::Rows, ways));

    let practise = |theme: Theme| {
        let tally = progress.puzzles.tally(theme);
        let key = if tally.is_weak() { "puzzles-weak" } else { "puzzles-solved" };
        let score = texts.with(key, &[("solved", &tally.solved), ("all", &tally.tried)]);
        let mut lines = vec![texts.get(&format!("theme-{}-what", theme.name()))];
        lines.extend((tally.tried > 0).then_some(score));
        let share = (tally.tried > 0).then(|| tally.solved as f32 / tally.tried as f32);
        Item { progress: share, ..item(start(Set::Theme(theme)).icon(Icon::Stones), lines) }
    };
    let (weak, others): (Vec<_>, Vec<_>) =
        Theme::ALL.into_iter().partition(|&theme| progress.puzzles.tally(theme).is_weak());
    for (key, themes) in [("puzzles-weak-themes", weak), ("puzzles-themes", others)] {
        if !themes.is_empty() {
            let list = Part::List(ListStyle::Rows, themes.into_iter().map(practise).collect());
            view.add(Part::card(texts.get(key), vec![list]));
        }
    }
}
