//! A screen with a board: the board as large as it can be, and one panel. Nothing covers the board.

use egui::style::ScrollStyle;
use egui::{Label, Rect, ScrollArea, Ui, UiBuilder, pos2, vec2};
use wuzi_app::{Part, Rank, View};
use wuzi_rules::{Point, Size};

use crate::board::{Board, Geometry};
use crate::parts::{self, actions, scoreboard};
use crate::scene::Scene;
use crate::theme::UNIT;
use crate::widgets::{self, weak};

const GAP: f32 = 1.5 * UNIT;
const LEAST_PANEL_HEIGHT: f32 = 36.0 * UNIT;

/// Returns the board's place.
pub(super) fn show(
    ui: &mut Ui,
    stage: Rect,
    scene: &mut Scene,
    view: &View,
    shown: &wuzi_app::Board,
    board: &mut Board,
) -> Rect {
    let (geometry, panel) = arrange(stage, shown.view.size);
    if let Some(point) = board.show(ui, geometry, scene, &shown.view, shown.steering) {
        scene.send(shown.choose.event(point));
    }
    ui.painter().add(widgets::card(scene).inner_margin(0.0).paint(panel.shrink(1.0)));
    let inside = panel.shrink(GAP);
    // The moves take the room that is left, so what follows them keeps to the foot.
    let after_moves =
        view.parts.iter().position(|part| matches!(part, Part::Moves(_))).map(|index| index + 1);
    let (upper, lower) = view.parts.split_at(after_moves.unwrap_or(view.parts.len()));
    let foot_top = foot(ui, inside, scene, view, lower);
    let is_tall = inside.height() > 52.0 * UNIT || inside.width() < 36.0 * UNIT;
    board.pointed = body(ui, inside.with_max_y(foot_top - UNIT), scene, view, upper, is_tall);
    geometry.rect
}

/// The board, and the panel beside or below it.
fn arrange(stage: Rect, size: Size) -> (Geometry, Rect) {
    let room = stage.shrink(GAP);
    // A phone on its side has little height, so the panel takes what width the board leaves.
    let spare = (room.width() - room.height() - GAP).min(56.0 * UNIT);
    let least = if room.height() < 56.0 * UNIT { spare } else { 0.0 };
    let width = (0.28 * room.width()).clamp(32.0 * UNIT, 46.0 * UNIT).max(least);
    let left = Geometry::fit(room.with_max_x(room.right() - width - GAP), size);
    let wide = stage.shrink2(vec2(0.5 * UNIT, GAP));
    let above = Geometry::fit(wide.with_max_y(room.bottom() - LEAST_PANEL_HEIGHT - GAP), size);
    if left.step >= above.step {
        let height = left.rect.height().max(room.height().min(72.0 * UNIT));
        let corner = pos2(left.rect.right() + GAP, room.center().y - height / 2.0);
        (left, Rect::from_min_size(corner, vec2(width, height)))
    } else {
        let rect = above.rect.translate(vec2(0.0, room.top() - above.rect.top()));
        (Geometry { rect, ..above }, room.with_min_y(rect.bottom() + GAP))
    }
}

fn body(
    ui: &mut Ui,
    room: Rect,
    scene: &mut Scene,
    view: &View,
    upper: &[Part],
    is_tall: bool,
) -> Option<Point> {
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room).id_salt("body"));
    // Where the panel is too short, a bar must say that there is more.
    ui.spacing_mut().scroll = ScrollStyle::thin();
    let contents = |ui: &mut Ui| {
        ui.horizontal(|ui| {
            if let Some(back) = &view.back {
                actions::snug(ui, scene, back);
            }
            ui.add(Label::new(&view.title).wrap());
        });
        if !view.subtitle.is_empty() {
            ui.label(weak(&view.subtitle));
        }
        if let Some(shown) = &view.scoreboard {
            scoreboard::show(ui, scene, shown, is_tall);
        }
        parts::show(ui, scene, upper)
    };
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut ui, contents).inner
}

/// The bar is last, so that it stays put whatever comes and goes above it. Returns the foot's top.
fn foot(ui: &mut Ui, panel: Rect, scene: &mut Scene, view: &View, lower: &[Part]) -> f32 {
    let id = ui.scope_id().with("foot's height");
    let height = ui.data(|data| data.get_temp::<f32>(id)).unwrap_or(0.0);
    let top = panel.bottom() - height;
    let mut ui = ui.new_child(UiBuilder::new().max_rect(panel.with_min_y(top)).id_salt("foot"));
    parts::show(&mut ui, scene, lower);
    if let Some(main) = view.ranked(Rank::Main).next() {
        actions::wide(&mut ui, scene, main);
    }
    let bar = Vec::from_iter(view.ranked(Rank::Bar));
    actions::row(&mut ui, scene, &bar, &Vec::from_iter(view.ranked(Rank::Menu)));
    let used = ui.min_rect().height();
    if (used - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, used));
        ui.ctx().request_discard("the panel's foot has a new height");
    }
    top
}
