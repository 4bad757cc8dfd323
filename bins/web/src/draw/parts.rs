//! One function for each kind of part.

use dioxus::prelude::*;
use wuzi_app::{Card, Part, Tone};

use crate::draw::scene::Scene;
use crate::draw::{actions, explorer, field, graph, list, moves, qr, tree};

pub fn show<'a>(scene: &Scene, parts: impl Iterator<Item = &'a Part>) -> Element {
    // With a key, a field keeps its focus while the parts before it come and go.
    let key = |(place, part): (usize, &'a Part)| match part {
        Part::Field(field) => (format!("{} ", field.label), part),
        _ => (place.to_string(), part),
    };
    let mut keyed: Vec<(String, &Part)> = Vec::new();
    for (mut key, part) in parts.enumerate().map(key) {
        while keyed.iter().any(|(other, _)| *other == key) {
            key.push('+');
        }
        keyed.push((key, part));
    }
    rsx! {
        for (key, part) in keyed {
            div { key: "{key}", class: "part", {one(scene, part)} }
        }
    }
}

fn one(scene: &Scene, part: &Part) -> Element {
    match part {
        Part::Text(tone, words) => text(*tone, words),
        Part::Actions(offered) => actions::row(scene, offered),
        Part::Tabs(tabs) => rsx! {
            div { class: "tabs",
                for tab in tabs { {actions::control(scene, tab, "", true, rsx! { "{tab.label}" })} }
            }
        },
        Part::Field(shown) => field::show(scene, shown),
        Part::Card(shown) => card(scene, shown),
        Part::List(style, items) => list::show(scene, *style, items),
        Part::Moves(entries) => moves::show(scene, entries),
        Part::Tree(shown) => tree::show(scene, shown),
        Part::Explorer(shown) => explorer::show(scene, shown),
        Part::Graph(shown) => graph::show(shown),
        Part::Progress(name, share) => rsx! {
            label { class: "progress", "{name}" progress { value: "{share}" } }
        },
        Part::Link { url, qr_name } => rsx! {
            div { class: "link",
                p { "{url}" }
                {qr_name.as_ref().and_then(|name| qr::show(url, name))}
            }
        },
        Part::Chat(lines) => rsx! {
            div { class: "chat", role: "log", for line in lines { p { "{line}" } } }
        },
        Part::Table(rows) | Part::Scores(rows) => rsx! {
            dl { class: if matches!(part, Part::Scores(_)) { "scores" },
                for [term, meaning] in rows { div { dt { "{term}" } dd { "{meaning}" } } }
            }
        },
    }
}

fn text(tone: Tone, words: &str) -> Element {
    let class = match tone {
        Tone::Heading => return rsx! { h2 { "{words}" } },
        Tone::Plain => "plain",
        Tone::Quiet => "quiet",
        Tone::Accent => "accent",
        Tone::Warning => "warning",
    };
    rsx! { p { class, "{words}" } }
}

fn card(scene: &Scene, card: &Card) -> Element {
    let content = show(scene, card.parts.iter());
    if card.is_folded {
        return rsx! { details { class: "card", summary { "{card.title}" } div { {content} } } };
    }
    rsx! {
        section { class: "card",
            if !card.title.is_empty() { h2 { "{card.title}" } }
            {content}
        }
    }
}
