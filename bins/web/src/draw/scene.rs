use dioxus::prelude::*;
use wuzi_app::{Icon, Portrait, Settings, Texts, View};
use wuzi_rules::Color;

use crate::state::Passing;

/// All that drawing may look at.
pub struct Scene<'a> {
    pub view: &'a View,
    pub passing: &'a Passing,
    pub texts: &'a Texts,
    pub settings: &'a Settings,
    pub is_touch: bool,
}

pub fn icon(icon: Icon) -> Element {
    rsx! {
        svg { class: "icon", view_box: "0 0 24 24", "aria-hidden": "true", path { d: icon.path() } }
    }
}

pub fn portrait(portrait: Portrait) -> Element {
    rsx! { img { class: "portrait", src: portrait.file_name(), alt: "" } }
}

/// A small stone, beside words that say its colour.
pub fn pip(color: Color) -> Element {
    rsx! { i { class: "pip {color}" } }
}
