//! The top of the panel in any game: who plays, their clocks, whose turn it is and what is asked.

use egui::{Align, Button, Frame, Label, Layout, RichText, Ui};
use wuzi_app::{Bout, PlayEvent, SeatView};
use wuzi_rules::Decision;

use crate::scene::Scene;
use crate::theme::{CONTROL_HEIGHT, LARGE, RADIUS, UNIT};
use crate::widgets::{self, weak};

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, bout: &Bout, tall: bool) {
    ui.label(weak(&bout.heading));
    if tall {
        bout.seats.iter().for_each(|view| seat(ui, scene, view));
    } else {
        ui.columns(2, |columns| {
            columns.iter_mut().zip(&bout.seats).for_each(|(ui, view)| seat(ui, scene, view))
        });
    }
    ui.label(RichText::new(&bout.status).size(LARGE).color(scene.palette.accent));
    match &bout.demand {
        Some(demand) => drop(ui.label(demand)),
        None if !bout.detail.is_empty() => drop(ui.label(weak(&bout.detail))),
        None => {}
    }
    if bout.choices.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(0.5 * UNIT);
        for (words, decision) in &bout.choices {
            let width = if matches!(decision, Decision::Declare(_)) { CONTROL_HEIGHT } else { 0.0 };
            let button = Button::new(RichText::new(words).color(scene.palette.on_accent))
                .fill(scene.palette.accent);
            if ui
                .add(
                    button
                        .min_size(egui::vec2(width, CONTROL_HEIGHT))
                        .wrap_mode(egui::TextWrapMode::Extend),
                )
                .clicked()
            {
                scene.send(PlayEvent::Decide(*decision));
            }
        }
    });
}

fn seat(ui: &mut Ui, scene: &Scene, view: &SeatView) {
    let palette = scene.palette;
    let (fill, outline) = if view.is_to_act {
        (palette.control, palette.accent)
    } else {
        (palette.card, palette.outline)
    };
    let outline =
        if view.is_low_on_time && view.is_to_act { (3.0, palette.warning) } else { (1.5, outline) };
    Frame::new()
        .fill(fill)
        .stroke(outline)
        .corner_radius(RADIUS)
        .inner_margin(UNIT + 1.5 - outline.0)
        .show(ui, |ui| {
            ui.horizontal(|ui| {
                widgets::stone(ui, scene, view.color, 3.5 * UNIT);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let wins = RichText::new(view.wins.to_string());
                    if let Some(clock) = &view.clock {
                        ui.label(RichText::new(clock).size(LARGE).color(if view.is_low_on_time {
                            palette.warning
                        } else {
                            palette.text
                        }));
                    }
                    ui.label(if view.clock.is_some() { wins.weak() } else { wins.size(LARGE) })
                        .on_hover_text(scene.texts.get("status-wins"));
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.add(
                            Label::new(widgets::fitted(ui, &view.name, ui.available_width()))
                                .truncate(),
                        )
                    });
                });
            });
        });
}
