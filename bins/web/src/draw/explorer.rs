//! The moves played here in the library, with how those games ended and the books that have them.

use dioxus::prelude::*;
use wuzi_app::{Action, Explorer, Icon, NextMove};

use crate::draw::actions;
use crate::draw::scene::Scene;

pub fn show(scene: &Scene, explorer: &Explorer) -> Element {
    let texts = scene.texts;
    rsx! {
        section { class: "explorer",
            h2 {
                {texts.get("explorer")}
                if let Some(opening) = &explorer.opening { small { class: "accent", "{opening}" } }
            }
            match explorer.moves.as_deref() {
                None => VNode::empty(),
                Some([]) => rsx! { p { class: "quiet", {texts.get("explorer-empty")} } },
                Some(moves) => rsx! { ul { class: "lines", {moves.iter().map(|next| row(scene, next))} } },
            }
        }
    }
}

fn row(scene: &Scene, next: &NextMove) -> Element {
    let shares = next.shares().into_iter().flatten().zip(["black", "drawn", "white"]);
    let content = rsx! {
        span { class: "spoken", {next.action.name()} }
        b { aria_hidden: "true", "{next.action.label}" }
        span { class: "words", aria_hidden: "true",
            if next.games > 0 {
                span { class: "played",
                    small { {scene.texts.with("game-count", &[("count", &next.games)])} }
                    span { class: "results",
                        for (share, class) in shares {
                            i { class, style: "flex: {share}", if share >= 0.2 { "{(100.0 * share).round()}%" } }
                        }
                    }
                }
            }
            if !next.books.is_empty() { small { "{next.books}" } }
        }
    };
    rsx! {
        li {
            {actions::control(scene, &Action { full_name: None, ..next.action.clone() }, "", false, content)}
            {actions::tap(scene, &next.list, Icon::List)}
        }
    }
}
