//! The place called Learn, and its three tabs.

use crate::context::Context;
use crate::learn::{course_view, opponents_view, puzzles_view};
use crate::library::event::FileEvent;
use crate::route::{LearnTab, Route};
use crate::view::action::Icon;
use crate::view::parts::Part;
use crate::view::screen::View;

pub(crate) fn view(shown: LearnTab, cx: &Context) -> View {
    let texts = &cx.texts;
    let tabs = [
        ("tab-course", LearnTab::Course),
        ("tab-puzzles", LearnTab::Puzzles),
        ("tab-opponents", LearnTab::Opponents),
    ];
    let tab = |(key, tab)| texts.offer(key, Route::Learn(tab)).selected(tab == shown);
    let mut view = View::titled(texts.get("place-learn"));
    view.add(Part::Tabs(tabs.map(tab).into()));
    match shown {
        LearnTab::Course => course_view::add(&mut view, cx),
        LearnTab::Puzzles => puzzles_view::add(&mut view, cx),
        LearnTab::Opponents => opponents_view::add(&mut view, cx),
    }
    view.actions.extend([
        texts.offer("action-rating", Route::Rating).bar(Icon::Review),
        texts.offer("action-analysis-board", FileEvent::NewBoard).bar(Icon::Edit),
        texts.offer("action-rules", Route::Help).bar(Icon::Learn),
    ]);
    view
}
