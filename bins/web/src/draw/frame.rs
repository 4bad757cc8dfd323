//! What is around every screen: the places, messages and dialogs.

use dioxus::prelude::*;
use wuzi_app::Action;

use crate::draw::scene::Scene;
use crate::draw::{actions, page, sheets, table};

pub fn show(scene: &Scene, screen: &str) -> Element {
    let view = scene.view;
    let content = match &view.board {
        Some(board) => table::show(scene, board),
        None => page::show(scene),
    };
    let mut said = view.announcement(scene.texts);
    if let Some(point) = scene.passing.aim {
        said = format!("{point}\n{}", scene.texts.get("touch-adjust"));
    }
    rsx! {
        div { class: if view.board.is_some() { "frame with-board" } else { "frame" },
            // A key makes each screen anew, so that nothing folded or scrolled carries over.
            for key in [screen] {
                main { key: "{key}", {content.clone()} }
            }
            nav { class: "places", aria_label: scene.texts.get("browser-places"),
                img { class: "logo", src: "icon.svg", alt: "" }
                for action in &view.places { {place(action)} }
            }
            div { class: "messages",
                if let Some((words, dismiss)) = &view.alert {
                    div { class: "alert",
                        p { role: "alert", "{words}" }
                        {actions::button(scene, dismiss)}
                    }
                }
                div { role: "status", {note(scene)} }
            }
            p { class: "spoken", aria_live: "polite", aria_atomic: "true", "{said}" }
            {sheets::show(scene)}
        }
    }
}

fn place(action: &Action) -> Element {
    rsx! {
        button {
            r#type: "button",
            class: "tool",
            aria_current: action.is_selected.then_some("page"),
            aria_disabled: action.off.is_some().then_some(true),
            onclick: actions::press(action),
            {actions::with_icon(action)}
        }
    }
}

/// It fades by itself, after the time that it takes to read.
fn note(scene: &Scene) -> Element {
    let refusal = scene.passing.refusal.as_ref().map(|(count, why)| (count.to_string(), why));
    let note = scene.view.note.as_ref().map(|note| (format!("{:?}", note.id), &note.text));
    rsx! {
        for (key, words) in refusal.or(note).into_iter() {
            p { key: "{key}", class: "note", style: "--letters: {words.len()}", "{words}" }
        }
    }
}
