//! The moves as buttons. A `+` marks one that has alternatives, and a `*` one with a comment.

use egui::style::ScrollAnimation;
use egui::{Align, Button, Rect, RichText, ScrollArea, Ui, UiBuilder, vec2};
use wuzi_app::MoveEntry;

use crate::scene::Scene;
use crate::theme::{SMALL, UNIT};
use crate::widgets;

const ROW_HEIGHT: f32 = 3.5 * UNIT;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, entries: &[MoveEntry]) {
    let height = ui.available_height().max(ROW_HEIGHT);
    let current = entries.iter().position(|entry| entry.action.is_selected);
    // It scrolls only when the move or the room has changed, so that the player can scroll too.
    let id = ui.scope_id().with("scrolled to");
    let has_moved = ui.data(|data| data.get_temp(id)) != Some((current, height));
    ui.data_mut(|data| data.insert_temp(id, (current, height)));
    let area = ScrollArea::vertical().id_salt("moves").max_height(height).min_scrolled_height(0.0);
    area.auto_shrink(false).show(ui, |ui| {
        // An even number keeps each colour in its own columns.
        let columns = 2 * ((ui.available_width() / (20.0 * UNIT)) as usize).max(1);
        let size = vec2(ui.available_width() / columns as f32, ROW_HEIGHT);
        let (_, all) = ui.allocate_space(vec2(
            ui.available_width(),
            size.y * entries.len().div_ceil(columns) as f32,
        ));
        for (index, entry) in entries.iter().enumerate() {
            let corner = all.min + vec2((index % columns) as f32, (index / columns) as f32) * size;
            let cell = Rect::from_min_size(corner, size);
            if has_moved && index == current.unwrap_or(0) {
                ui.scroll_to_rect_animation(cell, Some(Align::Center), ScrollAnimation::none());
            }
            if ui.is_rect_visible(cell) {
                let mut ui =
                    ui.new_child(UiBuilder::new().max_rect(cell.shrink(1.0)).id_salt(index));
                button(&mut ui, scene, entry);
            }
        }
    });
}

fn button(ui: &mut Ui, scene: &mut Scene, entry: &MoveEntry) {
    let all = [
        (entry.has_alternatives, "+", "replay-has-alternatives"),
        (entry.has_comment, "*", "replay-has-comment"),
    ];
    let present = all.iter().filter(|mark| mark.0);
    let marks: String = present.clone().map(|mark| mark.1).collect();
    let cell = ui.max_rect();
    ui.spacing_mut().interact_size = cell.size();
    ui.spacing_mut().button_padding = vec2(3.0 * UNIT, 0.0);
    let text = RichText::new(format!("{}{marks}", entry.action.label)).size(SMALL);
    let button = Button::selectable(entry.action.is_selected, text).right_text("");
    let response = ui.add(button.wrap_mode(egui::TextWrapMode::Extend));
    let response = present.fold(response, |all, mark| all.on_hover_text(scene.texts.get(mark.2)));
    if response.accessible_name(entry.action.name()).clicked() {
        scene.take(&entry.action);
    }
    if let Some((_, color, _)) = entry.turn {
        let stone = Rect::from_center_size(
            cell.left_center() + vec2(1.5 * UNIT, 0.0),
            vec2(1.75, 1.75) * UNIT,
        );
        widgets::stone_on_disc(ui, scene, stone, color);
    }
}
