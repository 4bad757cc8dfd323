//! A chapter's lessons along a winding path.

use egui::{Align, Align2, Rect, Response, Shape, Ui, pos2, vec2};
use wuzi_app::{Action, Item};
use wuzi_look::trail::{self, ROW_HEIGHT, STOP_SIDE};

use crate::parts::actions;
use crate::scene::Scene;
use crate::theme::{BODY, LARGE, RADIUS, UNIT, bold, font};
use crate::widgets::{self, within};
use crate::words::Words;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, items: &[Item]) {
    let (_, all) =
        ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT * trail::rows(items.len()) as f32));
    let all = all.shrink2(vec2(UNIT, 0.0));
    let at = |[across, row]: [f32; 2]| {
        pos2(
            all.left() + across * all.width(),
            all.top() + UNIT + STOP_SIDE / 2.0 + row * ROW_HEIGHT,
        )
    };
    let path = Vec::from_iter(trail::path(items.len()).into_iter().map(at));
    ui.painter().extend(Shape::dotted_line(&path, scene.palette.faint, UNIT, 1.2));
    for (index, item) in items.iter().enumerate() {
        let Some(action) = item.actions.first() else { continue };
        let top = at(trail::stop(index)) - vec2(0.0, UNIT + STOP_SIDE / 2.0);
        let cell = Align2::CENTER_TOP.anchor_size(top, vec2(0.3 * all.width(), ROW_HEIGHT));
        actions::control(
            &mut within(ui, cell, ("stop", &item.title)),
            scene,
            action,
            |ui, scene| stop(ui, scene, cell, item, action),
        );
    }
}

fn stop(ui: &mut Ui, scene: &Scene, cell: Rect, item: &Item, action: &Action) -> Response {
    let palette = scene.palette;
    let response = widgets::pressable(ui, cell.size(), action.name(), false);
    widgets::highlight(ui, scene, &response, RADIUS);
    let (center, radius) = (cell.center_top() + vec2(0.0, UNIT + STOP_SIDE / 2.0), STOP_SIDE / 2.0);
    let is_done = item.stars.is_some_and(|stars| stars > 0);
    let (fill, ink) =
        if is_done { (palette.accent, palette.on_main) } else { (palette.raised, palette.text) };
    if action.is_selected {
        ui.painter().circle(center, radius + 5.0, palette.tint, (2.0, palette.accent));
    }
    ui.painter().circle(center, radius, fill, (1.0, palette.faint));
    if let Some(portrait) = item.portrait {
        scene.portrait(ui, portrait, center, STOP_SIDE);
    } else if let Some(number) = item.number {
        Words::line(ui, number, bold(LARGE), ink).paint(ui, Align2::CENTER_CENTER, center);
    }
    let title =
        Words::fitted(ui, &item.title, font(BODY), palette.text, (cell.width(), 2), Align::Center);
    let below =
        title.paint(ui, Align2::CENTER_TOP, center + vec2(0.0, radius + 6.0)).center_bottom();
    if let Some(stars) = item.star_signs().filter(|_| is_done) {
        Words::line(ui, stars, font(BODY), palette.accent).paint(ui, Align2::CENTER_TOP, below);
    }
    response
}
