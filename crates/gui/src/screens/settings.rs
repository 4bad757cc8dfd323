use egui::{Rect, Slider, Ui};
use wuzi_app::{Language, Theme};

use crate::scene::Scene;
use crate::theme::UNIT;
use crate::widgets::{self, choice, field};

pub(super) fn show(ui: &mut Ui, stage: Rect, scene: &mut Scene) {
    let texts = scene.texts;
    widgets::column(ui, stage, "settings", 66.0 * UNIT, |ui| {
        widgets::title(ui, scene, texts.get("action-settings"));
        widgets::card(scene).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let settings = &mut scene.settings;
            field(ui, texts.get("settings-language"), |ui| {
                let named =
                    Language::ALL.map(|language| (Some(language), language.own_name().to_owned()));
                let system = (None, texts.get("settings-system-language"));
                choice(ui, &mut settings.language, named.into_iter().chain([system]));
            });
            field(ui, texts.get("settings-theme"), |ui| {
                let themes = [
                    (Theme::Starry, texts.get("theme-starry")),
                    (Theme::Wood, texts.get("theme-wood")),
                ];
                choice(ui, &mut settings.theme, themes);
            });
            field(ui, texts.get("settings-volume"), |ui| {
                ui.horizontal(|ui| {
                    let slider = Slider::new(&mut settings.volume, 0..=100).show_value(false);
                    ui.add_enabled(!settings.muted, slider)
                        .accessible_name(texts.get("settings-volume"));
                    ui.checkbox(&mut settings.muted, texts.get("settings-mute")).on_hover_text("M");
                });
            });
            ui.separator();
            ui.checkbox(&mut settings.coach, texts.get("settings-coach"));
            ui.checkbox(&mut settings.move_numbers, texts.get("settings-numbers"));
            ui.checkbox(&mut settings.confirm_moves, texts.get("settings-confirm"));
            ui.checkbox(&mut settings.reduce_motion, texts.get("settings-reduce-motion"));
        });
    });
}
