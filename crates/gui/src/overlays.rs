//! What appears over any screen: a passing note, a lasting alert, a dialog.

use egui::{Align2, Area, Id, Label, Modal, Order, Rect, Ui, vec2};
use wuzi_app::Ticket;

use crate::parts::actions;
use crate::scene::Scene;
use crate::theme::{TITLE, UNIT};
use crate::widgets::{self, strong};

/// The application's latest note, for long enough to read it.
#[derive(Default)]
pub(crate) struct Toast {
    shown: Option<(Ticket, f64)>,
}

impl Toast {
    /// Shows it at the top of `room`.
    pub fn show(&mut self, ui: &Ui, room: Rect, scene: &Scene) {
        let Some(note) = &scene.view.note else { return };
        self.shown.take_if(|(id, _)| *id != note.id);
        let (_, since) = *self.shown.get_or_insert((note.id, ui.time()));
        let left = since + 1.8 + note.text.len() as f64 / 25.0 - ui.time();
        if left <= 0.0 {
            return;
        }
        ui.ctx().request_repaint_after_secs(left as f32);
        at_top(Id::unique(("toast", &note.text)), room).interactable(false).show(ui.ctx(), |ui| {
            ui.set_max_width(room.width());
            let frame = widgets::card(scene)
                .inner_margin(vec2(2.0 * UNIT, 1.5 * UNIT))
                .shadow(ui.visuals().popup_shadow);
            let label =
                frame.stroke((1.0, scene.palette.accent)).show(ui, |ui| ui.label(&note.text)).inner;
            announce(ui, label.id);
        });
    }
}

fn at_top(id: Id, room: Rect) -> Area {
    Area::new(id).order(Order::Foreground).pivot(Align2::CENTER_TOP).fixed_pos(room.center_top())
}

/// Has a screen reader say a label when it appears or changes.
pub(crate) fn announce(ui: &Ui, label: Id) {
    ui.ctx().accesskit_node_builder(label, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// Shows it at the top of `room`, and returns the room that is left.
pub(crate) fn alert(ui: &Ui, room: Rect, scene: &mut Scene) -> Rect {
    let Some((alert, dismiss)) = &scene.view.alert else { return room };
    let shown = at_top(Id::unique(("alert", alert)), room).show(ui.ctx(), |ui| {
        ui.set_width(room.width());
        let frame = widgets::card(scene).inner_margin(1.5 * UNIT).shadow(ui.visuals().popup_shadow);
        frame.stroke((1.0, scene.palette.bad)).show(ui, |ui| {
            let words = |ui: &mut Ui| ui.add(Label::new(alert).selectable(true).wrap()).id;
            let height = 0.6 * room.height();
            let label = egui::ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, words)
                .inner;
            announce(ui, label);
            actions::wide(ui, scene, dismiss);
        });
    });
    room.with_min_y(shown.response.rect.bottom() + UNIT)
}

pub(crate) fn dialog(ui: &Ui, room: Rect, scene: &mut Scene) {
    let Some(dialog) = &scene.view.dialog else { return };
    let id = Id::unique(("dialog", &dialog.text));
    let area = Modal::default_area(id)
        .anchor(Align2::CENTER_CENTER, room.center() - ui.ctx().content_rect().center());
    let modal = Modal::new(id)
        .area(area)
        .frame(widgets::card(scene).stroke((1.0, scene.palette.faint)))
        .show(ui.ctx(), |ui| {
            ui.set_width(room.width().min(44.0 * UNIT) - 4.0 * UNIT);
            let label = ui.vertical_centered(|ui| ui.label(strong(&dialog.text, TITLE))).inner;
            announce(ui, label.id);
            ui.add_space(UNIT);
            for action in dialog.answers.iter().chain([&dialog.cancel]) {
                actions::wide(ui, scene, action);
            }
        });
    if modal.should_close() {
        scene.take(&dialog.cancel);
    }
}
