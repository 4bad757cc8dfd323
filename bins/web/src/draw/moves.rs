//! The moves: a strip on a phone, and a list where there is room.

use dioxus::prelude::*;
use wuzi_app::{Icon, MoveEntry, Part};
use wuzi_rules::Color;

use crate::draw::actions::press;
use crate::draw::scene::{Scene, icon};
use crate::driver;

pub fn show(scene: &Scene, entries: &[MoveEntry]) -> Element {
    let current = entries.iter().position(|entry| entry.action.is_selected);
    let before = current.and_then(|current| entries.get(current.checked_sub(1)?));
    let after = entries.get(current.map_or(0, |current| current + 1));
    // A replay has these in its bar.
    let has_steps = scene.view.scoreboard.is_some();
    rsx! {
        div { class: "moves",
            if has_steps { {step(scene.texts.get("action-step-back"), Icon::Previous, before)} }
            ol { aria_label: scene.texts.get("tab-moves"),
                for (place, entry) in entries.iter().enumerate() {
                    Entry {
                        place,
                        turn: entry.turn.map(|(number, color, _)| (number, color)),
                        words: words(scene, entry),
                        is_current: entry.action.is_selected,
                        is_tab_stop: place == current.unwrap_or(0),
                    }
                }
            }
            if has_steps { {step(scene.texts.get("action-step-on"), Icon::Next, after)} }
        }
    }
}

fn step(name: String, picture: Icon, to: Option<&MoveEntry>) -> Element {
    let mut go = to.map(|entry| press(&entry.action));
    rsx! {
        button {
            r#type: "button",
            class: "tap",
            aria_label: name,
            aria_disabled: to.is_none().then_some(true),
            onclick: move |click| {
                if let Some(go) = &mut go {
                    go(click);
                }
            },
            {icon(picture)}
        }
    }
}

/// A component, so that a move which has not changed is not made again. Tab stops at one move
/// only, or a long game would stand between the board and the bar.
#[component]
fn Entry(
    place: usize,
    #[props(!optional)] turn: Option<(usize, Color)>,
    words: String,
    is_current: bool,
    is_tab_stop: bool,
) -> Element {
    rsx! {
        li {
            button {
                r#type: "button",
                class: turn.map(|(_, color)| color.name()),
                tabindex: if is_tab_stop { "0" } else { "-1" },
                aria_current: is_current.then_some("step"),
                onclick: move |_| go_to(place),
                small { {turn.map(|(number, _)| number.to_string())} }
                " {words}"
            }
        }
    }
}

fn words(scene: &Scene, entry: &MoveEntry) -> String {
    let mut words = entry
        .turn
        .map_or_else(|| entry.action.label.clone(), |(.., mv)| scene.texts.mv(mv) + entry.sign);
    words.extend(
        entry.has_alternatives.then_some('+').into_iter().chain(entry.has_comment.then_some('*')),
    );
    words
}

fn go_to(place: usize) {
    driver::change(|page| {
        let event = page.session.view().parts.iter().find_map(|part| match part {
            Part::Moves(entries) => entries.get(place)?.action.take(),
            _ => None,
        });
        event.map(|event| page.send(event))
    });
}
