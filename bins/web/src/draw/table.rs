//! A screen with a board. Each piece has an area of a grid, so that the board never moves.

use dioxus::prelude::*;
use wuzi_app::{
    Action, Board, Event, Icon, Part, Phase, PlayerBar, Rank, Scoreboard, Steering, Tone,
};

use crate::draw::scene::{Scene, icon, pip, portrait};
use crate::draw::{actions, board, parts};
use crate::driver;

pub fn show(scene: &Scene, board: &Board) -> Element {
    let view = scene.view;
    let (placed, others): (Vec<&Part>, Vec<&Part>) = view.parts.iter().partition(has_own_area);
    let has_tabs = placed.iter().any(|part| matches!(part, Part::Tabs(_)));
    let has_answers = others.iter().any(|part| matches!(part, Part::Actions(_)));
    let is_proposal = |action: &&Action| matches!(action.event, Event::Online(_));
    let is_proposing = others
        .iter()
        .any(|it| matches!(it, Part::Actions(_)) && it.actions().iter().any(is_proposal));
    let kind = match &view.scoreboard {
        Some(scoreboard) if scoreboard.phase == Phase::Over && has_answers => "game over asking",
        Some(scoreboard) if scoreboard.phase == Phase::Over => "game over",
        Some(scoreboard) if has_answers || !scoreboard.choices.is_empty() => "game asking",
        Some(_) => "game",
        None if has_tabs => "study",
        None => "task",
    };
    let (title, subtitle) = match view.title.split_once(" · ") {
        Some(halves) if view.subtitle.is_empty() => halves,
        _ => (view.title.as_str(), view.subtitle.as_str()),
    };
    rsx! {
        div { class: "table {kind}", class: if is_proposing { "proposing" },
            header {
                {view.back.as_ref().map(|back| actions::tap(scene, back, Icon::Back))}
                div { class: "titles",
                    h1 { tabindex: -1, "{title}" }
                    p { "{subtitle}" }
                }
                {actions::corner(scene)}
            }
            {view.scoreboard.as_ref().map(|scoreboard| players(scene, scoreboard))}
            div { class: "stage", {board::playable(scene, board)} }
            {parts::show(scene, placed.into_iter())}
            section { class: "panel", tabindex: 0, aria_label: scene.texts.get("browser-panel"),
                {lead(scene, board)}
                if let Some(scoreboard) = view.scoreboard.as_ref().filter(|it| !it.choices.is_empty()) {
                    {actions::row(scene, &scoreboard.choices)}
                }
                {parts::show(scene, others.into_iter())}
            }
            {actions::bar(scene)}
        }
    }
}

/// The rest go in the panel.
fn has_own_area(part: &&Part) -> bool {
    use Part::{Graph, Link, Moves, Tabs, Text};
    matches!(part, Tabs(_) | Moves(_) | Graph(_) | Link { .. } | Text(Tone::Heading, _))
}

fn players(scene: &Scene, scoreboard: &Scoreboard) -> Element {
    let near = scoreboard.near as usize;
    let has_series = scoreboard.players.iter().any(|player| player.wins > 0);
    rsx! {
        {player(scene, &scoreboard.players[1 - near], "far", has_series)}
        {player(scene, &scoreboard.players[near], "near", has_series)}
    }
}

fn player(scene: &Scene, player: &PlayerBar, side: &str, has_series: bool) -> Element {
    let texts = scene.texts;
    rsx! {
        div { class: "player {side}", "data-to-act": player.is_to_act,
            {portrait(player.portrait)}
            b { "{player.name}" }
            p {
                {pip(player.color)}
                span { class: "color", {texts.color(player.color)} }
                if has_series {
                    span { class: "wins", title: texts.get("status-wins"), {texts.with("status-won", &[("count", &player.wins)])} }
                }
            }
            if let Some(clock) = &player.clock {
                span { class: "clock", role: "timer", "data-low": player.is_low_on_time, "{clock}" }
            }
        }
    }
}

/// What is going on, and the one thing to press.
fn lead(scene: &Scene, board: &Board) -> Element {
    let (view, texts) = (scene.view, scene.texts);
    let main = view.ranked(Rank::Main).next();
    let takes_two_taps =
        scene.settings.confirm_moves && board.view.placing.is_some() && board.view.needs_aiming();
    let how = match scene.passing.aim {
        Some(_) => Some("touch-adjust"),
        None => (takes_two_taps && board.steering == Steering::All).then_some("touch-aim"),
    };
    let place = scene.passing.aim.map(|point| {
        let event = board.choose.event(point);
        rsx! {
            button { r#type: "button", class: "button main", onclick: move |_| driver::send(event.clone()),
                {icon(Icon::Tick)}
                span { {texts.with("action-place-at", &[("point", &point)])} }
            }
        }
    });
    let scoreboard = view.scoreboard.as_ref();
    let demand = scoreboard.and_then(|scoreboard| scoreboard.demand.clone());
    let detail = scoreboard.map(|scoreboard| scoreboard.detail.clone());
    let line = demand.or(how.map(|key| texts.get(key))).or(detail).unwrap_or_default();
    rsx! {
        div { class: "lead", class: if scene.passing.aim.is_some() || main.is_some() { "with-button" },
            div { class: "words",
                if let Some(scoreboard) = scoreboard { h2 { "{scoreboard.status}" } }
                if !line.is_empty() { p { "{line}" } }
            }
            if let Some(place) = place {
                {place}
            } else {
                // A new button ignores the second half of a double tap on the one it replaces.
                for action in main.into_iter() {
                    div { key: "{action.label}", class: "arriving", {actions::button(scene, action)} }
                }
            }
        }
    }
}
