//! The five places: a rail where the window is wide, and otherwise a bar at the bottom.

use egui::{Button, Rect, Ui, UiBuilder, vec2};
use wuzi_app::{Action, View};

use crate::parts::actions;
use crate::scene::Scene;
use crate::theme::UNIT;
use crate::widgets;

const RAIL_WIDTH: f32 = 9.0 * UNIT;
const BAR_HEIGHT: f32 = 7.0 * UNIT;

/// Returns the room that is left. The places give way to a board that they would shrink.
pub(super) fn show(ui: &mut Ui, stage: Rect, scene: &mut Scene, view: &View) -> Rect {
    let is_wide = stage.width() >= 90.0 * UNIT && stage.width() > stage.height();
    let has_width_to_spare = stage.width() - stage.height() >= RAIL_WIDTH + 32.0 * UNIT;
    if view.board.is_some() && !(is_wide && has_width_to_spare) {
        return stage;
    }
    let (own, rest, size, step) = if is_wide {
        let (rail, rest) = stage.split_left_right_at_x(stage.left() + RAIL_WIDTH);
        (rail, rest, vec2(RAIL_WIDTH, BAR_HEIGHT), vec2(0.0, BAR_HEIGHT))
    } else {
        let (rest, bar) = stage.split_top_bottom_at_y(stage.bottom() - BAR_HEIGHT);
        let width = bar.width() / view.places.len() as f32;
        (bar, rest, vec2(width, BAR_HEIGHT), vec2(width, 0.0))
    };
    ui.painter().rect_filled(own, 0, scene.palette.card);
    for (index, action) in view.places.iter().enumerate() {
        let cell = Rect::from_min_size(own.min + step * index as f32, size).shrink(0.6 * UNIT);
        place(
            &mut ui.new_child(UiBuilder::new().max_rect(cell).id_salt(("place", index))),
            scene,
            action,
        );
    }
    rest
}

fn place(ui: &mut Ui, scene: &mut Scene, action: &Action) {
    actions::control(ui, scene, action, |ui, _| {
        ui.spacing_mut().button_padding.x = 0.0;
        let text = widgets::fitted(ui, &action.label, ui.available_width() - 0.5 * UNIT);
        ui.add_sized(ui.available_size(), Button::selectable(action.is_selected, text))
    });
}
