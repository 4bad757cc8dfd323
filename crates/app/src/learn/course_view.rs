//! The map of the course.

use wuzi_coach::course::{self, Chapter, Placed};

use crate::context::Context;
use crate::opponent::Opponent;
use crate::play::event::NewGame;
use crate::route::Route;
use crate::view::action::{Action, Icon};
use crate::view::parts::{Card, Item, ListStyle, Part, Tone};
use crate::view::scoreboard::portrait;
use crate::view::screen::View;

pub(super) fn add(view: &mut View, cx: &Context) {
    let Context { texts, progress, .. } = cx;
    let all = Vec::from_iter(course::lessons());
    if all.is_empty() {
        return view.add(Part::Text(Tone::Quiet, texts.get("course-loading")));
    }
    let is_done = |placed: &&Placed| progress.lesson_stars(&placed.lesson.id) > 0;
    // Someone who has skipped ahead goes on from there.
    let onward = all.iter().rfind(is_done).and_then(|last| all.get(last.number));
    let next = onward.or(all.iter().find(|placed| !is_done(placed)));
    let done = all.iter().filter(is_done).count();
    let summary = texts.with("course-done", &[("done", &done), ("all", &all.len())]);
    view.add(Part::Progress(summary, done as f32 / all.len() as f32));
    for (chapter, number) in course::chapters().iter().zip(1..) {
        let lessons = Vec::from_iter(all.iter().filter(|placed| placed.chapter == number));
        let done = lessons.iter().copied().filter(is_done).count();
        let is_next = |placed: &Placed| next.is_some_and(|next| next.number == placed.number);
        let stops = lessons.iter().map(|placed| stop(placed, is_next(placed), cx));
        view.add(Part::Card(Card {
            title: format!(
                "{number}. {} · {done}/{}",
                texts.chapter_title(chapter, number),
                lessons.len()
            ),
            is_folded: next.is_none_or(|next| next.chapter != number),
            parts: vec![Part::List(
                ListStyle::Trail,
                stops.chain([closing_game(chapter, number, cx)]).collect(),
            )],
        }));
    }
    if let Some(Placed { lesson, .. }) = next {
        let key = if done == 0 { "course-start" } else { "course-continue" };
        let label = texts.with(key, &[("title", &texts.lesson_title(lesson))]);
        view.set_main(Action::new(label, Route::Lesson(lesson.id.clone())).main(Icon::Play));
    }
}

fn stop(Placed { number, lesson, .. }: &Placed, is_next: bool, cx: &Context) -> Item {
    let (title, stars) = (cx.texts.lesson_title(lesson), cx.progress.lesson_stars(&lesson.id));
    let name =
        cx.texts.with("course-stop", &[("title", &title), ("number", number), ("stars", &stars)]);
    let open = Action::new(title.clone(), Route::Lesson(lesson.id.clone()));
    Item {
        title,
        number: Some(*number),
        stars: Some(stars),
        actions: vec![open.named(name).selected(is_next)],
        ..Item::default()
    }
}

pub(super) fn closing_game(chapter: &Chapter, number: usize, cx: &Context) -> Item {
    let player = chapter.game.opponent.parse().map(|it: Opponent| it.player()).unwrap_or_default();
    let title = cx.texts.with("opponents-play", &[("name", &cx.texts.opponent(&player.kind))]);
    Item {
        actions: vec![Action::new(title.clone(), NewGame::Chapter(number))],
        title,
        portrait: Some(portrait(&player)),
        ..Item::default()
    }
}
