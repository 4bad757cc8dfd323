//! The moves in two columns. A `+` marks one that has alternatives, and a `*` one with a comment.

use egui::style::ScrollAnimation;
use egui::{Align, Align2, Rect, ScrollArea, Ui, pos2, vec2};
use wuzi_app::MoveEntry;

use crate::scene::Scene;
use crate::theme::{BODY, SMALL, SMALL_RADIUS, UNIT, bold, font};
use crate::widgets::{self, highlight, within};
use crate::words::Words;

pub(crate) const ROW_HEIGHT: f32 = 3.75 * UNIT;

/// In columns and rows. A step of an opening rule has a row to itself.
fn cells(entries: &[MoveEntry]) -> Vec<Rect> {
    let (mut row, mut taken) = (0.0, 0.0);
    let cell = |entry: &MoveEntry| {
        let (column, span) =
            entry.turn.map_or((0.0, 2.0), |(number, ..)| (((number + 1) % 2) as f32, 1.0));
        if column < taken {
            row += 1.0;
        }
        taken = column + span;
        Rect::from_min_size(pos2(column, row), vec2(span, 1.0))
    };
    entries.iter().map(cell).collect()
}

/// It takes all the height that there is.
pub(crate) fn show(ui: &mut Ui, scene: &mut Scene, entries: &[MoveEntry]) {
    let height = ui.available_height().max(ROW_HEIGHT);
    let current = entries.iter().position(|entry| entry.action.is_selected);
    // It scrolls only when the move or the room has changed, so that the player can scroll too.
    let has_moved = widgets::has_changed(ui, "scrolled to", (current, height));
    let area = ScrollArea::vertical().id_salt("moves").max_height(height).min_scrolled_height(0.0);
    area.auto_shrink(false).show(ui, |ui| {
        let (cells, size) = (cells(entries), vec2(ui.available_width() / 2.0, ROW_HEIGHT));
        let (_, all) = ui.allocate_space(size * vec2(2.0, cells.last().map_or(0.0, Rect::bottom)));
        for (index, (entry, cell)) in entries.iter().zip(cells).enumerate() {
            let cell = Rect::from_min_size(all.min + cell.min.to_vec2() * size, cell.size() * size);
            let is_current = index == current.unwrap_or(0);
            if has_moved && is_current {
                ui.scroll_to_rect_animation(cell, None, ScrollAnimation::none());
            }
            if ui.is_rect_visible(cell) {
                button(&mut within(ui, cell.shrink(1.0), index), scene, entry);
            }
        }
    });
}

fn button(ui: &mut Ui, scene: &mut Scene, entry: &MoveEntry) {
    let (action, palette, cell) = (&entry.action, scene.palette, ui.max_rect());
    let mut response = widgets::pressable(ui, cell.size(), action.name(), action.is_selected);
    if action.is_selected {
        ui.painter().rect_filled(cell, SMALL_RADIUS, palette.raised);
    }
    highlight(ui, scene, &response, SMALL_RADIUS);
    let ink = if action.is_selected { palette.accent } else { palette.text };
    let at = |units: f32| cell.left_center() + vec2(units * UNIT, 0.0);
    if let Some((number, color, mv)) = entry.turn {
        Words::line(ui, number, font(SMALL), palette.soft).paint(
            ui,
            Align2::RIGHT_CENTER,
            at(3.25),
        );
        widgets::pip(ui, scene, at(5.0), 7.0, color);
        Words::line(ui, scene.texts.mv(mv) + entry.sign, bold(BODY), ink).paint(
            ui,
            Align2::LEFT_CENTER,
            at(6.75),
        );
    } else {
        let words = Words::fitted(
            ui,
            &action.label,
            font(SMALL),
            ink,
            (cell.width() - 2.0 * UNIT, 1),
            Align::Min,
        );
        words.paint(ui, Align2::LEFT_CENTER, at(1.0));
    }
    let mut marks = String::new();
    for (is_there, mark, meaning) in [
        (entry.has_alternatives, '+', "replay-has-alternatives"),
        (entry.has_comment, '*', "replay-has-comment"),
    ] {
        if is_there {
            marks.push(mark);
            response = response.on_hover_text(scene.texts.get(meaning));
        }
    }
    Words::line(ui, marks, bold(BODY), palette.soft).paint(
        ui,
        Align2::LEFT_CENTER,
        if entry.turn.is_some() {
            at(10.5 + 0.75 * entry.sign.len() as f32)
        } else {
            cell.right_center() - vec2(3.0 * UNIT, 0.0)
        },
    );
    scene.opens_move_menu |= response.secondary_clicked();
    if response.clicked() || response.secondary_clicked() {
        scene.take(action);
    }
}
