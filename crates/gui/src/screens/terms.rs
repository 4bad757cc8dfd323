//! The set-up's fields for the opening and the clocks.

use egui::{ComboBox, DragValue, Ui};
use wuzi_app::{Setup, Start, TIME_CONTROLS, Texts};
use wuzi_rules::TimeControl;

use crate::theme::UNIT;
use crate::widgets::{field, weak};

pub(super) fn opening(ui: &mut Ui, texts: &Texts, setup: &mut Setup) {
    field(ui, texts.get("setup-opening"), |ui| {
        let menu = ComboBox::from_id_salt("opening")
            .selected_text(texts.start(setup.opening))
            .width(24.0 * UNIT)
            .height(48.0 * UNIT);
        let shown = menu.show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for start in Start::all() {
                ui.selectable_value(&mut setup.opening, start, texts.start(start))
                    .on_hover_text(texts.start_summary(start));
            }
        });
        shown.response.accessible_name(texts.get("setup-opening"));
        if setup.opening != Start::default() {
            ui.label(weak(texts.start_summary(setup.opening)));
        }
    });
}

/// One clock for both seats, or with `apart` one for each.
pub(super) fn clocks(
    ui: &mut Ui,
    texts: &Texts,
    setup: &mut Setup,
    seats: [String; 2],
    apart: &mut bool,
) {
    let [first, second] = &mut setup.clocks.0;
    *apart |= first != second;
    field(ui, texts.get("setup-clock"), |ui| {
        ui.horizontal_wrapped(|ui| {
            control(ui, texts, first, if *apart { &seats[0] } else { "" });
            if first.is_some() || *apart {
                ui.checkbox(apart, texts.get("clock-apart"));
            }
        });
        if *apart {
            ui.horizontal_wrapped(|ui| control(ui, texts, second, &seats[1]));
        } else {
            *second = *first;
        }
    });
}

fn control(ui: &mut Ui, texts: &Texts, control: &mut Option<TimeControl>, whose: &str) {
    let name = format!("{} {whose}", texts.get("setup-clock"));
    let shown = ComboBox::from_id_salt(ui.next_auto_id())
        .selected_text(format!("{whose} {}", texts.time_control(*control)).trim())
        .show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            TIME_CONTROLS.into_iter().for_each(|preset| {
                drop(ui.selectable_value(control, preset, texts.time_control(preset)))
            });
        });
    shown.response.accessible_name(name.trim());
    let mut number = |millis: &mut u32, unit: u32, least: u32, key: &str| {
        let mut value = *millis / unit;
        let edit = DragValue::new(&mut value)
            .range(least..=600)
            .clamp_existing_to_range(false)
            .speed(0.1)
            .suffix(format!(" {}", texts.get(key)));
        if ui.add(edit).changed() {
            *millis = value * unit;
        }
    };
    match control {
        Some(TimeControl::Game { base, increment }) => {
            number(base, 60_000, 1, "unit-minutes");
            number(increment, 1_000, 0, "unit-seconds");
        }
        Some(TimeControl::PerMove(millis)) => number(millis, 1_000, 1, "unit-seconds"),
        None => {}
    }
}
