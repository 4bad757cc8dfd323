//! What covers a screen until it is answered: a question, the menu, or a choice of formats.

use dioxus::prelude::*;
use wuzi_app::{Action, Dialog, Icon, Rank};
use wuzi_record::Format;

use crate::draw::actions;
use crate::draw::scene::{Scene, icon};
use crate::state::Sheet;
use crate::{driver, input, tasks};

pub fn show(scene: &Scene) -> Element {
    let texts = scene.texts;
    match (&scene.view.dialog, scene.passing.sheet) {
        (Some(dialog), _) => question(scene, dialog),
        (None, Some(Sheet::Menu)) => {
            let entries = scene.view.ranked(Rank::Menu).map(|action| entry(scene, action));
            sheet(scene, texts.get("action-more"), entries.collect())
        }
        (None, Some(Sheet::Formats)) => {
            let entries = Format::ALL.iter().map(|&format| download(scene, format));
            sheet(scene, texts.get("browser-format"), entries.collect())
        }
        (None, None) => VNode::empty(),
    }
}

fn question(scene: &Scene, dialog: &Dialog) -> Element {
    rsx! {
        dialog { class: "question", aria_labelledby: "question",
            div {
                p { id: "question", "{dialog.text}" }
                div { class: "buttons",
                    for answer in dialog.answers.iter().chain([&dialog.cancel]) {
                        {actions::button(scene, answer)}
                    }
                }
            }
        }
    }
}

fn sheet(scene: &Scene, title: String, entries: Vec<Element>) -> Element {
    rsx! {
        for key in [&title] {
            dialog { key: "{key}", class: "sheet", aria_label: "{title}",
                div {
                    header {
                        h2 { "{title}" }
                        button {
                            r#type: "button",
                            class: "tap",
                            aria_label: scene.texts.get("action-close"),
                            onclick: |_| input::on_dismiss(),
                            {icon(Icon::Close)}
                        }
                    }
                    div { class: "entries", {entries.iter()} }
                }
            }
        }
    }
}

fn entry(scene: &Scene, action: &Action) -> Element {
    let key = action.shortcuts.first().filter(|_| !scene.is_touch);
    let content = rsx! {
        {actions::with_icon(action)}
        if action.is_selected { {icon(Icon::Tick)} }
        if let Some(key) = key { kbd { aria_hidden: "true", "{key}" } }
    };
    actions::control(scene, action, "entry", false, content)
}

fn download(scene: &Scene, format: Format) -> Element {
    let pick = move |_| {
        _ = driver::change(|page| page.send(tasks::download(format, page.session.app()).into()))
    };
    rsx! {
        button { r#type: "button", class: "entry", onclick: pick,
            {icon(Icon::Export)}
            span { {scene.texts.get(&format!("format-{}", format.extension()))} }
        }
    }
}
