//! The fields of a form.

use egui::accesskit::Role;
use egui::{
    Align, Align2, ComboBox, Id, Key, Layout, Modifiers, Response, RichText, ScrollArea, Slider,
    TextEdit, Ui, WidgetInfo, vec2,
};
use wuzi_app::{Action, ChoiceStyle, Field, Input, TextInput};

use crate::parts::actions;
use crate::scene::Scene;
use crate::theme::{BODY, SMALL_RADIUS, UNIT, font};
use crate::widgets::{self, weak};
use crate::words::Words;

pub(crate) fn text_id(field: &Field) -> Id {
    Id::unique(("text", &field.label))
}

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, field: &Field) {
    let controls = |ui: &mut Ui| {
        match &field.input {
            Input::Choice(ChoiceStyle::Buttons, options) => actions::wrapped(ui, scene, options),
            Input::Choice(ChoiceStyle::Menu, options) => menu(ui, scene, &field.label, options),
            Input::Choice(ChoiceStyle::Scale, options) => scale(ui, scene, &field.label, options),
            Input::Switch(action) => {
                actions::control(ui, scene, action, |ui, scene| switch(ui, scene, action));
            }
            Input::Text(input) if input.is_multiline => paragraph(ui, scene, field, input),
            Input::Text(input) => line(ui, scene, field, input),
        }
        if !field.hint.is_empty() {
            ui.add_space(-0.5 * UNIT);
            ui.label(weak(&field.hint));
            ui.add_space(0.5 * UNIT);
        }
    };
    let says_its_name = match &field.input {
        Input::Switch(_) => true,
        Input::Text(input) => input.placeholder == field.label,
        Input::Choice(..) => false,
    };
    if says_its_name { _ = ui.scope(controls) } else { labelled(ui, &field.label, controls) }
}

/// The label beside the controls, or above them where it is narrow.
fn labelled(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui)) {
    let label = RichText::new(label).weak();
    if ui.available_width() < 56.0 * UNIT {
        ui.label(label);
        return controls(ui);
    }
    ui.horizontal_top(|ui| {
        let size = vec2(15.0 * UNIT, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.add(egui::Label::new(label).wrap());
        });
        ui.vertical(controls);
    });
}

fn switch(ui: &mut Ui, scene: &Scene, action: &Action) -> Response {
    let (palette, is_on) = (scene.palette, action.is_selected);
    let words = Words::wrapped(
        ui,
        &action.label,
        font(BODY),
        palette.text,
        ui.available_width() - 7.0 * UNIT,
    );
    let size = vec2(ui.available_width(), words.size().y.max(4.0 * UNIT));
    let response = widgets::pressable(ui, size, action.name(), is_on);
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_on, action.name()));
    widgets::highlight(ui, scene, &response, SMALL_RADIUS);
    words.paint(ui, Align2::LEFT_CENTER, response.rect.left_center());
    let track =
        Align2::RIGHT_CENTER.anchor_size(response.rect.right_center(), vec2(5.0, 3.0) * UNIT);
    let radius = track.height() / 2.0;
    ui.painter().rect_filled(track, radius, if is_on { palette.good } else { palette.faint });
    let travel = ui.ctx().animate_bool(response.id, is_on) * (track.width() - 2.0 * radius);
    ui.painter().circle_filled(
        track.left_center() + vec2(radius + travel, 0.0),
        radius - 3.0,
        palette.card,
    );
    response
}

fn menu(ui: &mut Ui, scene: &mut Scene, name: &str, options: &[Action]) {
    let present =
        options.iter().find(|option| option.is_selected).map_or("", |option| &option.label);
    let menu =
        ComboBox::from_id_salt(name).selected_text(present).width(24.0 * UNIT).height(48.0 * UNIT);
    let shown = menu.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for option in options {
            if ui.selectable_label(option.is_selected, &option.label).clicked() {
                scene.take(option);
            }
        }
    });
    shown.response.accessible_name(name);
}

fn scale(ui: &mut Ui, scene: &mut Scene, name: &str, stops: &[Action]) {
    let mut place = stops.iter().position(|stop| stop.is_selected).unwrap_or(0);
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = (ui.available_width() - 8.0 * UNIT).min(36.0 * UNIT);
        let slider =
            Slider::new(&mut place, 0..=stops.len() - 1).show_value(false).smart_aim(false);
        if ui.add(slider).accessible_name(name).changed() {
            scene.take(&stops[place]);
        }
        ui.label(&stops[place].label);
    });
}

fn line(ui: &mut Ui, scene: &mut Scene, field: &Field, input: &TextInput) {
    let mut text = input.value.clone();
    ui.horizontal(|ui| {
        let button = input
            .submit
            .as_ref()
            .map_or(0.0, |submit| actions::Face::of(submit).snug_width(ui) + UNIT);
        let edit =
            widgets::text_line(&mut text, input.placeholder.clone()).char_limit(input.longest);
        let edit = TextEdit::id(edit, text_id(field)).desired_width(ui.available_width() - button);
        let is_new = ui.ctx().read_response(text_id(field)).is_none();
        let response = ui.add(edit).accessible_name(&field.label);
        if input.takes_focus && is_new {
            response.request_focus();
        }
        if response.changed() {
            scene.send(input.change.event(text.clone()));
        }
        // The key is taken, or it would go on to the screen's main action.
        let is_entered = response.lost_focus()
            && ui.input_mut(|keys| keys.consume_key(Modifiers::NONE, Key::Enter));
        if let Some(submit) = &input.submit {
            if is_entered {
                scene.take(submit);
                response.request_focus();
            }
            actions::snug(ui, scene, submit);
        }
    });
}

fn paragraph(ui: &mut Ui, scene: &mut Scene, field: &Field, input: &TextInput) {
    let mut text = input.value.clone();
    let rows = text
        .lines()
        .map(|line| 1.0 + (widgets::text_width(ui, line) / ui.available_width()).floor())
        .take(5);
    let height = 2.75 * UNIT * rows.sum::<f32>().clamp(2.0, 5.0) + UNIT;
    ScrollArea::vertical()
        .id_salt(&field.label)
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| {
            let edit = TextEdit::multiline(&mut text)
                .hint_text(&input.placeholder)
                .desired_rows(2)
                .margin(vec2(UNIT, 0.5 * UNIT));
            let response = ui.add(edit.id(text_id(field)).desired_width(f32::INFINITY));
            if response.gained_focus() {
                // The field serves one text after another, and undo must not bring back an earlier one.
                if let Some(mut state) = TextEdit::load_state(ui.ctx(), response.id) {
                    state.clear_undoer();
                    state.store(ui.ctx(), response.id);
                }
            }
            if response.accessible_name(&field.label).changed() {
                scene.send(input.change.event(text.clone()));
            }
        });
}
