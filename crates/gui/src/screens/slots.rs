use egui::{Align2, Label, Rect, Sense, Ui, Vec2};
use wuzi_app::{Mode, SlotEvent, SlotView, Slots};

use crate::scene::Scene;
use crate::theme::{BODY, RADIUS, UNIT, font};
use crate::widgets::{self, choice, weak};

const THUMBNAIL: f32 = 13.0 * UNIT;

pub(super) fn show(ui: &mut Ui, stage: Rect, scene: &mut Scene, slots: &Slots) {
    let texts = scene.texts;
    widgets::column(ui, stage, "slots", 94.0 * UNIT, |ui| {
        widgets::title(ui, scene, texts.get("action-slots"));
        let mut mode = slots.mode;
        choice(
            ui,
            &mut mode,
            [Mode::Computer, Mode::TwoPlayers].map(|mode| (mode, texts.mode(mode))),
        );
        if mode != slots.mode {
            scene.send(SlotEvent::Show(mode));
        }
        widgets::tiles(ui, 40.0 * UNIT, &slots.slots, |ui, number, slot| {
            widgets::card(scene).inner_margin(1.5 * UNIT).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal_top(|ui| tile(ui, scene, slots, number, slot.as_ref()));
            });
        });
    });
}

fn tile(ui: &mut Ui, scene: &mut Scene, slots: &Slots, number: usize, slot: Option<&SlotView>) {
    let texts = scene.texts;
    let named = |key| texts.with(key, &[("number", &(number + 1))]);
    let mut load = false;
    if let Some(slot) = slot {
        load = widgets::thumbnail(ui, scene, THUMBNAIL, &slot.board, &named("slot")).clicked();
    } else {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(THUMBNAIL), Sense::hover());
        ui.painter().rect_filled(rect, RADIUS / 2, scene.palette.control);
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            texts.get("slot-empty"),
            font(BODY),
            scene.palette.weak_text,
        );
    }
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.4 * UNIT;
        ui.label(named("slot"));
        let when = slot
            .map(|slot| format!("{} · {}", texts.date(&slot.saved), texts.move_count(slot.moves)));
        for line in [slot.map(|slot| texts.versus(&slot.players)), when] {
            ui.add(Label::new(weak(line.unwrap_or_default())).truncate());
        }
        ui.horizontal(|ui| {
            if slots.can_save
                && ui
                    .button(texts.get("action-save"))
                    .accessible_name(named("slot-save-in"))
                    .clicked()
            {
                scene.send(SlotEvent::Save(Some(number)));
            }
            load |= slot.is_some()
                && ui
                    .button(texts.get("action-load"))
                    .accessible_name(named("slot-load-from"))
                    .clicked();
        });
    });
    if load {
        scene.send(SlotEvent::Load(slots.mode, number));
    }
}
