//! Lists: of games, of sets of puzzles, of an engine's lines.

use dioxus::prelude::*;
use wuzi_app::{Action, Icon, Item, ListStyle, Rank};

use wuzi_look::trail;

use crate::draw::scene::{Scene, icon, portrait};
use crate::draw::{actions, board};
use crate::driver;

pub fn show(scene: &Scene, style: ListStyle, items: &[Item]) -> Element {
    let (class, draw): (_, fn(&Scene, &Item) -> Element) = match style {
        ListStyle::Rows => ("rows", row),
        ListStyle::Tiles => ("tiles", row),
        ListStyle::Choices => ("choices", row),
        ListStyle::Lines => ("lines", line),
        ListStyle::Diagrams => ("diagrams", diagram),
        ListStyle::Trail => return trail(scene, items),
    };
    let (first, rest) = match items.split_first() {
        Some((first, rest)) if style == ListStyle::Rows && is_main(first) => (Some(first), rest),
        _ => (None, items),
    };
    rsx! {
        {first.map(|item| hero(scene, item))}
        if !rest.is_empty() {
            ul { class, for item in rest { {draw(scene, item)} } }
        }
    }
}

fn is_main(item: &Item) -> bool {
    item.actions.first().is_some_and(|action| action.rank == Rank::Main)
}

fn picture(item: &Item) -> Option<Element> {
    item.picture.as_ref().map(board::thumbnail).or(item.portrait.map(portrait))
}

fn hero(scene: &Scene, item: &Item) -> Element {
    let (heading, lines) = item.lines.split_first().unwrap_or((&item.title, &[]));
    rsx! {
        section { class: if item.picture.is_some() { "hero with-picture" } else { "hero" },
            div { class: "words",
                h2 { "{heading}" }
                for line in lines { p { "{line}" } }
            }
            {picture(item)}
            div { class: "buttons",
                {item.actions.first().map(|main| actions::button(scene, main))}
                for action in item.actions.iter().skip(1) { {actions::tool(scene, action)} }
            }
        }
    }
}

/// The item itself is the button of its first action, unless that needs a name of its own.
fn row(scene: &Scene, item: &Item) -> Element {
    let is_body = |action: &&Action| action.label == item.title || action.full_name.is_none();
    let first = item.actions.first().filter(is_body);
    let emblem = first.and_then(|action| action.icon).or(item.progress.map(|_| Icon::Stones));
    let body = rsx! {
        {picture(item).or(emblem.map(|emblem| rsx! { i { class: "emblem", {icon(emblem)} } }))}
        span { class: "words",
            b { "{item.title}" }
            for line in &item.lines { small { "{line}" } }
            if let Some(action) = first.filter(|action| action.label != item.title) {
                small { class: if action.icon.is_some() { "accent" } else { "spoken" }, "{action.label}" }
            }
            if let Some(share) = item.progress {
                i { class: "meter", i { style: "width: {share * 100.0}%" } }
            }
        }
        {stars(item)}
    };
    let others = &item.actions[first.iter().len()..];
    let other = |action: &Action| match action.icon {
        Some(_) => actions::tool(scene, action),
        None => actions::button(scene, action),
    };
    rsx! {
        li { class: if is_main(item) { "suggested" },
            match first {
                // Its words say more than its full name does.
                Some(action) => {
                    actions::control(scene, &Action { full_name: None, ..action.clone() }, "body", false, body)
                }
                None => rsx! { div { class: "body", {body} } },
            }
            if !others.is_empty() {
                div { class: "others", {others.iter().map(other)} }
            }
        }
    }
}

fn line(scene: &Scene, item: &Item) -> Element {
    let point_at = |point| move |_| _ = driver::change(|page| page.passing.pointed = point);
    rsx! {
        li { onmouseenter: point_at(item.point.filter(|_| !scene.is_touch)), onmouseleave: point_at(None),
            match item.actions.first() {
                Some(action) => actions::control(scene, action, "", false, rsx! { "{item.title}" }),
                None => rsx! { p { class: "quiet", "{item.title}" } },
            }
            {item.actions.get(1).and_then(|side| Some(actions::tap(scene, side, side.icon?)))}
        }
    }
}

fn diagram(_: &Scene, item: &Item) -> Element {
    rsx! { li { {item.picture.as_ref().map(board::diagram)} p { "{item.title}" } } }
}

fn stars(item: &Item) -> Option<Element> {
    let (count, signs) = item.stars.zip(item.star_signs())?;
    Some(rsx! { span { class: "stars", role: "img", aria_label: "★ {count}/3", "{signs}" } })
}

fn trail(scene: &Scene, items: &[Item]) -> Element {
    let rows = trail::rows(items.len());
    let place =
        |[across, row]: [f32; 2]| format!("{} {} ", (1e3 * across) as i32, (1e3 * row) as i32);
    let path = String::from_iter(trail::path(items.len()).into_iter().map(place));
    let stop = |(index, item): (usize, &Item)| {
        let [across, row] = trail::stop(index);
        let is_done = item.stars.is_some_and(|stars| stars > 0);
        let body = rsx! {
            {item.portrait.map(portrait)}
            if let Some(number) = item.number { i { class: if is_done { "done" }, "data-number": "{number}" } }
            span { "{item.title}" }
            {stars(item).filter(|_| is_done)}
        };
        rsx! {
            li { style: "grid-area: {row as i32 + 1} / {(3.0 * across) as i32 + 1}",
                {item.actions.first().map(|action| actions::control(scene, action, "", false, body))}
            }
        }
    };
    rsx! {
        div { class: "trail", style: "--row: {trail::ROW_HEIGHT as i32}px; --stop: {trail::STOP_SIDE as i32}px",
            svg { view_box: "0 0 1000 {1000 * rows}", preserve_aspect_ratio: "none", "aria-hidden": "true",
                path { d: "M{path}" }
            }
            ol { {items.iter().enumerate().map(stop)} }
        }
    }
}
