//! The five places: a rail where the window is wide, and otherwise a bar at the bottom.

use egui::{Color32, Rect, Ui, vec2};

use crate::drawings::Drawing;
use crate::parts::actions::{self, BAR_HEIGHT};
use crate::scene::Scene;
use crate::theme::UNIT;
use crate::widgets::within;

/// Their place, and the room that is left. In a narrow window they give way to a board.
pub(super) fn divide(whole: Rect, has_board: bool) -> (Rect, Rect) {
    if whole.width() >= 90.0 * UNIT && whole.width() > whole.height() {
        let width = if whole.width() < 125.0 * UNIT { 7.0 * UNIT } else { 10.0 * UNIT };
        whole.split_left_right_at_x(whole.left() + width)
    } else if has_board {
        (Rect::NOTHING, whole)
    } else {
        let (rest, bar) = whole.split_top_bottom_at_y(whole.bottom() - BAR_HEIGHT);
        (bar, rest)
    }
}

pub(super) fn show(ui: &mut Ui, own: Rect, scene: &mut Scene) {
    if !own.is_positive() {
        return;
    }
    let (places, palette) = (&scene.view.places, scene.palette);
    ui.painter().rect_filled(own, 0, palette.bar);
    let cells = if own.height() > own.width() {
        ui.painter().vline(own.right(), own.y_range(), (1.0, palette.edge));
        let logo = own.center_top() + vec2(0.0, 5.0 * UNIT);
        scene.art.drawings.paint(
            ui.painter(),
            Drawing::Logo,
            logo,
            0.5 * own.width().max(9.0 * UNIT),
            Color32::WHITE,
        );
        let size =
            vec2(own.width(), ((own.height() - 11.0 * UNIT) / places.len() as f32).min(9.0 * UNIT));
        let top = |index: usize| match index + 1 == places.len() {
            true => own.height() - size.y - UNIT,
            false => 10.0 * UNIT + size.y * index as f32,
        };
        Vec::from_iter(
            (0..places.len())
                .map(|index| Rect::from_min_size(own.min + vec2(0.0, top(index)), size)),
        )
    } else {
        ui.painter().hline(own.x_range(), own.top(), (1.0, palette.edge));
        actions::cells(own, places.len()).collect()
    };
    for (index, (action, cell)) in places.iter().zip(cells).enumerate() {
        let cell = cell.shrink(3.0);
        actions::tool(
            &mut within(ui, cell, ("place", index)),
            scene,
            action,
            cell.size(),
            palette.soft,
        );
    }
}
