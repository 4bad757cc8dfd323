//! The layout of every screen with a board: the board as large as it can be, and one panel.

use egui::{Rect, ScrollArea, Ui, UiBuilder, vec2};
use wuzi_rules::Size;

use crate::board::Geometry;
use crate::scene::Scene;
use crate::theme::UNIT;
use crate::widgets;

const GAP: f32 = 1.5 * UNIT;
const LEAST_PANEL_HEIGHT: f32 = 36.0 * UNIT;

pub(super) struct Table {
    pub board: Geometry,
    pub panel: Rect,
    /// Whether the panel is beside the board, not below it.
    beside: bool,
}

impl Table {
    pub fn new(stage: Rect, size: Size) -> Self {
        let room = stage.shrink(GAP);
        // A phone on its side has little height, so the panel takes what width the board leaves.
        let spare = (room.width() - room.height() - GAP).min(56.0 * UNIT);
        let least = if room.height() < 56.0 * UNIT { spare } else { 0.0 };
        let width = (0.22 * room.width()).clamp(30.0 * UNIT, 42.0 * UNIT).max(least);
        let left = Geometry::fit(room.with_max_x(room.right() - width - GAP), size);
        let wide = stage.shrink2(vec2(0.5 * UNIT, GAP));
        let above = Geometry::fit(wide.with_max_y(room.bottom() - LEAST_PANEL_HEIGHT - GAP), size);
        if left.step >= above.step {
            let height = left.rect.height().max(room.height().min(64.0 * UNIT));
            let corner = egui::pos2(left.rect.right() + GAP, room.center().y - height / 2.0);
            Self {
                board: left,
                panel: Rect::from_min_size(corner, vec2(width, height)),
                beside: true,
            }
        } else {
            let board = Geometry {
                rect: above.rect.translate(vec2(0.0, room.top() - above.rect.top())),
                ..above
            };
            Self { board, panel: room.with_min_y(board.rect.bottom() + GAP), beside: false }
        }
    }

    /// Whether the panel is too narrow for the players to be side by side.
    pub fn stacks_seats(&self) -> bool {
        self.beside && self.panel.width() < 44.0 * UNIT
    }

    /// Fills the panel. Beside the board `bottom` keeps to its foot; below, it follows `top`.
    pub fn panel(
        &self,
        ui: &mut Ui,
        scene: &mut Scene,
        top: impl FnOnce(&mut Ui, &mut Scene),
        bottom: impl FnOnce(&mut Ui, &mut Scene),
    ) {
        ui.painter().add(widgets::card(scene).inner_margin(0.0).paint(self.panel.shrink(1.0)));
        let inside = self.panel.shrink(GAP);
        ui.scope_builder(UiBuilder::new().max_rect(inside).id_salt("panel"), |ui| {
            // Where the panel is too short, a bar must say that there is more.
            ui.spacing_mut().scroll = egui::style::ScrollStyle::thin();
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                let id = ui.scope_id().with("foot");
                let foot = ui.data(|data| data.get_temp::<f32>(id)).unwrap_or(0.0);
                let room = (inside.height() - foot - UNIT).max(0.0);
                ui.allocate_ui(vec2(inside.width(), room), |ui| {
                    ui.set_min_height(if self.beside { room } else { 0.0 });
                    top(ui, scene);
                });
                let used = ui.scope(|ui| bottom(ui, scene)).response.rect.height();
                if (used - foot).abs() > 0.5 {
                    ui.data_mut(|data| data.insert_temp(id, used));
                    ui.ctx().request_discard("the panel's foot has a new height");
                }
            });
        });
    }
}
