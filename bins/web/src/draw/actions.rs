//! Buttons, and the bar of actions.

use dioxus::prelude::*;
use wuzi_app::{Action, Icon, Rank};

use crate::draw::scene::{Scene, icon};
use crate::driver;
use crate::state::Sheet;

/// With "More", a longer bar would not fit a phone.
const MOST_BESIDE_MORE: usize = 4;

/// A finger cannot hover, so an action that is off says why when it is pressed.
pub fn press(action: &Action) -> impl FnMut(MouseEvent) + use<> {
    let (event, off) = (action.event.clone(), action.off.clone());
    move |_| match off.clone() {
        None => driver::send(event.clone()),
        Some(why) => {
            driver::change(|page| {
                let count = page.passing.refusal.take().map_or(0, |(count, _)| count + 1);
                page.passing.refusal = Some((count, why));
                page.passing.sheet = None;
            });
        }
    }
}

/// `pressed` is for one of several choices. Otherwise only an action that is on says so.
pub fn control(
    scene: &Scene,
    action: &Action,
    class: &str,
    is_choice: bool,
    content: Element,
) -> Element {
    let key = action.shortcuts.first().filter(|_| !scene.is_touch);
    let tip = action.off.clone().or(key.map(|key| format!("{} ({key})", action.name())));
    rsx! {
        button {
            r#type: "button",
            class,
            title: tip,
            aria_label: action.full_name.clone(),
            aria_pressed: (is_choice || action.is_selected).then_some(action.is_selected),
            aria_disabled: action.off.is_some().then_some(true),
            onclick: press(action),
            {content}
        }
    }
}

pub fn with_icon(action: &Action) -> Element {
    rsx! {
        {action.icon.map(icon)}
        span { "{action.label}" }
    }
}

pub fn button(scene: &Scene, action: &Action) -> Element {
    let class = if action.rank == Rank::Main { "button main" } else { "button" };
    control(scene, action, class, false, with_icon(action))
}

/// An icon over a word.
pub fn tool(scene: &Scene, action: &Action) -> Element {
    control(scene, action, "tool", false, with_icon(action))
}

/// An icon alone.
pub fn tap(scene: &Scene, action: &Action, picture: Icon) -> Element {
    let named = Action { full_name: Some(action.name().to_owned()), ..action.clone() };
    control(scene, &named, "tap", false, icon(picture))
}

pub fn row(scene: &Scene, actions: &[Action]) -> Element {
    rsx! { div { class: "buttons", for action in actions { {button(scene, action)} } } }
}

fn more(scene: &Scene, class: &str) -> Element {
    rsx! {
        button {
            r#type: "button",
            class,
            aria_haspopup: "dialog",
            onclick: |_| _ = driver::change(|page| page.passing.sheet = Some(Sheet::Menu)),
            {icon(Icon::More)}
            span { {scene.texts.get("action-more")} }
        }
    }
}

fn has_menu(scene: &Scene) -> bool {
    scene.view.ranked(Rank::Menu).next().is_some()
}

fn is_bar_full(scene: &Scene) -> bool {
    scene.view.ranked(Rank::Bar).count() > MOST_BESIDE_MORE
}

pub fn bar(scene: &Scene) -> Element {
    rsx! {
        div { class: "bar", role: "group", aria_label: scene.texts.get("browser-actions"),
            for action in scene.view.ranked(Rank::Bar) { {tool(scene, action)} }
            if has_menu(scene) && !is_bar_full(scene) { {more(scene, "tool")} }
        }
    }
}

/// Opposite the way back: "More" if the bar has no room for it, or else the switch for sound.
pub fn corner(scene: &Scene) -> Element {
    let is_for_sound = |action: &&Action| matches!(action.icon, Some(Icon::Sound | Icon::Muted));
    match scene.view.actions.iter().find(is_for_sound) {
        _ if has_menu(scene) && is_bar_full(scene) => more(scene, "tool"),
        Some(mute) => tap(scene, mute, mute.icon.unwrap_or(Icon::Sound)),
        None => VNode::empty(),
    }
}
