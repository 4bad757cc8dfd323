//! Actions as buttons.

use egui::{Button, Popup, Response, RichText, TextWrapMode, Ui, Vec2};
use wuzi_app::{Action, Icon, Rank};

use crate::keyboard;
use crate::scene::Scene;
use crate::theme::UNIT;
use crate::widgets;

/// What stands for a word that would not fit five times in a row.
fn sign(action: &Action, is_stepping: bool) -> Option<&'static str> {
    Some(match action.icon.filter(|_| is_stepping)? {
        Icon::First => "|←",
        Icon::Previous => "←",
        Icon::Resume => "▶",
        Icon::Pause => "■",
        Icon::Next => "→",
        Icon::Last => "→|",
        _ => return None,
    })
}

/// Adds a control for an action, with its name, its keys or why it is off, and takes the action
/// on a click.
pub(crate) fn control(
    ui: &mut Ui,
    scene: &mut Scene,
    action: &Action,
    add: impl FnOnce(&mut Ui, &Scene) -> Response,
) -> Response {
    let mut response = ui.add_enabled_ui(action.off.is_none(), |ui| add(ui, scene)).inner;
    response = response.accessible_name(action.name());
    if let Some(why) = &action.off {
        response = response.on_disabled_hover_text(why);
    } else if !action.shortcuts.is_empty() {
        let keys: Vec<String> =
            action.shortcuts.iter().map(|&keys| keyboard::name(ui, keys)).collect();
        response = response.on_hover_text(format!("{} ({})", action.name(), keys.join(", ")));
    }
    if response.clicked() {
        scene.take(action);
    }
    response
}

fn button<'a>(scene: &Scene, action: &Action, text: RichText) -> Button<'a> {
    match action.rank {
        Rank::Main => widgets::accented(scene, text),
        _ => Button::new(text).selected(action.is_selected),
    }
}

/// As wide as its words.
pub(crate) fn snug(ui: &mut Ui, scene: &mut Scene, action: &Action) {
    control(ui, scene, action, |ui, scene| {
        ui.add(button(scene, action, RichText::new(&action.label)).wrap_mode(TextWrapMode::Extend))
    });
}

/// As wide as there is room.
pub(crate) fn wide(ui: &mut Ui, scene: &mut Scene, action: &Action) {
    wide_with(ui, scene, action, &action.label);
}

fn wide_with(ui: &mut Ui, scene: &mut Scene, action: &Action, words: &str) {
    control(ui, scene, action, |ui, scene| {
        ui.spacing_mut().button_padding.x = 0.25 * UNIT;
        let text = widgets::fitted(ui, words, ui.available_width() - UNIT);
        widgets::wide(ui, button(scene, action, text))
    });
}

/// Side by side, on as many lines as it takes.
pub(crate) fn wrapped(ui: &mut Ui, scene: &mut Scene, actions: &[Action]) {
    if actions.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(0.5 * UNIT);
        for action in actions {
            // A scope does not wrap by itself.
            let width =
                widgets::text_width(ui, &action.label) + 2.0 * ui.spacing().button_padding.x;
            if width > ui.available_size_before_wrap().x {
                ui.end_row();
            }
            snug(ui, scene, action);
        }
    });
}

/// Equal buttons, on as few lines as let their words fit, and last a button for the `menu`.
pub(crate) fn row(ui: &mut Ui, scene: &mut Scene, actions: &[&Action], menu: &[&Action]) {
    let is_stepping = actions.iter().any(|action| action.icon == Some(Icon::First));
    let more = if is_stepping { "…".to_owned() } else { scene.texts.get("action-more") };
    let mut cells: Vec<(Option<&Action>, &str)> = actions
        .iter()
        .map(|&action| (Some(action), sign(action, is_stepping).unwrap_or(&action.label)))
        .collect();
    if !menu.is_empty() {
        cells.push((None, &more));
    }
    // Room for any short word, so that no button moves when "Pause" becomes "Resume".
    let least = if is_stepping { 0.0 } else { 7.5 * UNIT };
    let widest = cells.iter().map(|cell| widgets::text_width(ui, cell.1)).fold(least, f32::max);
    let most = ((ui.available_width() / (0.8 * widest + 1.5 * UNIT)) as usize).max(1);
    let in_a_line = cells.len().div_ceil(cells.len().div_ceil(most).max(1)).max(1);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(0.5 * UNIT);
        for line in cells.chunks(in_a_line) {
            ui.columns(line.len(), |columns| {
                for (ui, &(action, words)) in columns.iter_mut().zip(line) {
                    match action {
                        Some(action) => wide_with(ui, scene, action, words),
                        None => more_menu(ui, scene, words, menu),
                    }
                }
            });
        }
    });
}

fn more_menu(ui: &mut Ui, scene: &mut Scene, words: &str, menu: &[&Action]) {
    ui.spacing_mut().button_padding.x = 0.25 * UNIT;
    let text = widgets::fitted(ui, words, ui.available_width() - UNIT);
    let response =
        widgets::wide(ui, Button::new(text)).accessible_name(scene.texts.get("action-more"));
    Popup::menu(&response).show(|ui| {
        ui.spacing_mut().button_padding.x = UNIT;
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = ui.ctx().content_rect().height() - 4.0 * UNIT;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(
            ui,
            |ui| {
                for action in menu {
                    let keys = action.shortcuts.first().map(|&keys| keyboard::name(ui, keys));
                    let button = Button::new(&action.label).shortcut_text(keys.unwrap_or_default());
                    let button =
                        button.selected(action.is_selected).wrap_mode(TextWrapMode::Extend);
                    control(ui, scene, action, |ui, _| ui.add(button));
                }
            },
        );
    });
}
