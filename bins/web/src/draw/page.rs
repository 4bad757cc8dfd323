//! A screen without a board: one column that scrolls, with the main action always in sight.

use dioxus::prelude::*;
use wuzi_app::{Icon, ListStyle, Part, Rank};

use crate::draw::scene::Scene;
use crate::draw::{actions, parts};

pub fn show(scene: &Scene) -> Element {
    let view = scene.view;
    let is_place = view.places.iter().any(|place| place.label == view.title);
    let has_tiles = view.parts.iter().any(|part| matches!(part, Part::List(ListStyle::Tiles, _)));
    let has_bar = view.ranked(Rank::Bar).chain(view.ranked(Rank::Menu)).next().is_some();
    let kind = match () {
        () if view.back.is_none() => "home",
        () if has_tiles => "wide",
        () => "",
    };
    rsx! {
        div { class: "page {kind}",
            header {
                match &view.back {
                    None => rsx! { img { class: "logo", src: "icon.svg", alt: "" } },
                    Some(_) if is_place => VNode::empty(),
                    Some(back) => actions::tap(scene, back, Icon::Back),
                }
                div { class: "titles",
                    h1 { tabindex: -1, "{view.title}" }
                    if !view.subtitle.is_empty() { p { "{view.subtitle}" } }
                }
                if has_bar { {actions::bar(scene)} }
            }
            {parts::show(scene, view.parts.iter())}
            if let Some(main) = view.ranked(Rank::Main).next() {
                footer { {actions::button(scene, main)} }
            }
        }
    }
}
