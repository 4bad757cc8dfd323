//! What appears over any screen: a passing note, a lasting alert, a dialog.

use egui::{Align2, Area, Id, Label, Modal, Order, Rect, RichText, Ui, UiBuilder, vec2};
use wuzi_app::{Ticket, View};

use crate::parts::actions;
use crate::scene::Scene;
use crate::theme::{LARGE, UNIT};
use crate::widgets;

/// The application's latest note, for long enough to read it.
#[derive(Default)]
pub(crate) struct Toast {
    shown: Option<(Ticket, f64)>,
}

impl Toast {
    /// Shows it at the top of `anchor`.
    pub fn show(&mut self, ui: &Ui, anchor: Rect, scene: &Scene, view: &View) {
        let Some(note) = &view.note else { return };
        self.shown.take_if(|(id, _)| *id != note.id);
        let (_, since) = *self.shown.get_or_insert((note.id, ui.time()));
        let left = since + 1.8 + note.text.len() as f64 / 25.0 - ui.time();
        if left <= 0.0 {
            return;
        }
        ui.ctx().request_repaint_after_secs(left as f32);
        let area = Area::new(Id::unique(("toast", &note.text)))
            .order(Order::Foreground)
            .interactable(false);
        area.pivot(Align2::CENTER_TOP).fixed_pos(anchor.center_top() + vec2(0.0, UNIT)).show(
            ui.ctx(),
            |ui| {
                ui.set_max_width(anchor.width() - 4.0 * UNIT);
                let frame = widgets::card(scene).inner_margin(vec2(2.0 * UNIT, UNIT));
                frame.stroke((1.0, scene.palette.accent)).show(ui, |ui| ui.label(&note.text));
            },
        );
    }
}

/// Shows the first alert across the top, and returns the room that is left.
pub(crate) fn alert(ui: &mut Ui, scene: &mut Scene, view: &View) -> Rect {
    let room = ui.ctx().content_rect();
    let Some((alert, dismiss)) = &view.alert else { return room };
    let banner = ui.scope_builder(UiBuilder::new().max_rect(room.shrink(UNIT)), |ui| {
        widgets::card(scene).inner_margin(UNIT).stroke((1.0, scene.palette.warning)).show(
            ui,
            |ui| {
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
                    actions::snug(ui, scene, dismiss);
                    ui.vertical(|ui| ui.add(Label::new(alert).wrap()));
                });
            },
        );
    });
    room.with_min_y(banner.response.rect.bottom())
}

pub(crate) fn dialog(ui: &Ui, scene: &mut Scene, view: &View) {
    let Some(dialog) = &view.dialog else { return };
    let frame = widgets::card(scene).inner_margin(3.0 * UNIT);
    let modal =
        Modal::new(Id::unique(("dialog", &dialog.text))).frame(frame).show(ui.ctx(), |ui| {
            ui.set_width(36.0 * UNIT);
            ui.vertical_centered(|ui| ui.label(RichText::new(&dialog.text).size(LARGE)));
            ui.add_space(UNIT);
            match &dialog.answers[..] {
                [only] => actions::row(ui, scene, &[&dialog.cancel, only], &[]),
                several => {
                    for action in several.iter().chain([&dialog.cancel]) {
                        actions::wide(ui, scene, action);
                    }
                }
            }
        });
    if modal.should_close() {
        scene.take(&dialog.cancel);
    }
}
