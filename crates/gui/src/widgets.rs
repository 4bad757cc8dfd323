//! The pieces that the screens are built from.

use std::ops::RangeInclusive;

use egui::{
    Align, Button, Frame, KeyboardShortcut, Layout, Rect, Response, RichText, ScrollArea, Sense,
    Slider, Ui, UiBuilder, Vec2, WidgetText, vec2,
};
use wuzi_app::Event;
use wuzi_rules::Color;

use crate::files::Errand;
use crate::scene::Scene;
use crate::theme::{CONTROL_HEIGHT, RADIUS, SMALL, UNIT};

pub(crate) fn card(scene: &Scene) -> Frame {
    let frame = Frame::new().fill(scene.palette.card).stroke((1.0, scene.palette.outline));
    frame.corner_radius(RADIUS).inner_margin(2.0 * UNIT)
}

pub(crate) fn weak(text: impl Into<String>) -> RichText {
    RichText::new(text).size(SMALL).weak()
}

/// The text, made up to a quarter smaller if that is what it takes to fit.
pub(crate) fn fitted(ui: &Ui, text: &str, room: f32) -> RichText {
    let font = egui::TextStyle::Body.resolve(ui.style());
    let size = font.size;
    let width = ui.painter().layout_no_wrap(text.into(), font, egui::Color32::PLACEHOLDER).size().x;
    RichText::new(text).size((size * (room / width).clamp(0.75, 1.0)).floor())
}

fn fill_width(ui: &mut Ui, button: Button) -> Response {
    ui.add_sized(vec2(ui.available_width(), CONTROL_HEIGHT), button.truncate())
}

/// A button as wide as there is room.
pub(crate) fn wide(ui: &mut Ui, text: impl Into<WidgetText>) -> Response {
    fill_width(ui, Button::new(text.into()))
}

/// The button that Enter presses.
pub(crate) fn primary(ui: &mut Ui, scene: &Scene, text: String) -> Response {
    fill_width(
        ui,
        Button::new(RichText::new(text).color(scene.palette.on_accent)).fill(scene.palette.accent),
    )
}

/// A dialog's two buttons.
pub(crate) fn yes_or_no(ui: &mut Ui, scene: &Scene, yes: String) -> Option<bool> {
    ui.columns_const(|[left, right]| {
        let refused = wide(left, scene.texts.get("action-cancel")).on_hover_text("Esc").clicked();
        let agreed = primary(right, scene, yes).on_hover_text("Enter").clicked();
        (agreed || refused).then_some(agreed)
    })
}

pub(crate) fn text_line(text: &mut String, hint: String) -> egui::TextEdit<'_> {
    egui::TextEdit::singleline(text).hint_text(hint).margin(vec2(UNIT, 0.6 * UNIT))
}

/// What a button does.
pub(crate) enum Deed {
    Event(Event),
    Errand(Errand),
    Menu(Vec<Action>),
}

/// One of a row of equal buttons, or an item of a menu.
pub(crate) struct Action {
    key: &'static str,
    /// Shown in place of the words, which become the tooltip.
    sign: Option<&'static str>,
    shortcut: Option<KeyboardShortcut>,
    enabled: bool,
    selected: bool,
    deed: Deed,
}

impl Action {
    pub fn new(key: &'static str, event: impl Into<Event>) -> Self {
        Self::doing(key, Deed::Event(event.into()))
    }

    pub fn errand(key: &'static str, errand: Errand) -> Self {
        Self::doing(key, Deed::Errand(errand))
    }

    pub fn menu(key: &'static str, items: impl IntoIterator<Item = Self>) -> Self {
        Self::doing(key, Deed::Menu(items.into_iter().collect()))
    }

    fn doing(key: &'static str, deed: Deed) -> Self {
        Self { key, sign: None, shortcut: None, enabled: true, selected: false, deed }
    }

    pub fn sign(self, sign: &'static str) -> Self {
        Self { sign: Some(sign), ..self }
    }

    fn perform(self, ui: &Ui, scene: &mut Scene, response: &Response) {
        let typed = self.enabled && self.shortcut.is_some_and(|keys| scene.shortcut(ui, keys));
        match self.deed {
            Deed::Event(event) if response.clicked() || typed => scene.send(event),
            Deed::Errand(errand) if response.clicked() || typed => scene.errand = Some(errand),
            Deed::Menu(items) => {
                egui::Popup::menu(response).show(|ui| {
                    for item in items {
                        let keys = item
                            .shortcut
                            .map(|keys| ui.ctx().format_shortcut(&keys))
                            .unwrap_or_default();
                        let name = scene.texts.get(item.key);
                        let button = Button::new(&name)
                            .shortcut_text(keys)
                            .wrap_mode(egui::TextWrapMode::Extend);
                        ui.spacing_mut().button_padding.x = UNIT;
                        ui.spacing_mut().item_spacing.y = 0.0;
                        let response = ui.add_enabled(item.enabled, button).accessible_name(name);
                        item.perform(ui, scene, &response);
                    }
                });
            }
            _ => {}
        }
    }

    pub fn shortcut(self, shortcut: KeyboardShortcut) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }
}

/// A row of buttons that share the width, each sending its event when pressed by pointer or key.
pub(crate) fn actions(ui: &mut Ui, scene: &mut Scene, actions: impl IntoIterator<Item = Action>) {
    let actions: Vec<Action> = actions.into_iter().collect();
    ui.columns(actions.len(), |columns| {
        for (ui, action) in columns.iter_mut().zip(actions) {
            ui.spacing_mut().button_padding.x = 0.25 * UNIT;
            let name = scene.texts.get(action.key);
            let words = fitted(ui, action.sign.unwrap_or(&name), ui.available_width() - UNIT);
            let button = Button::new(words).selected(action.selected);
            let mut response = ui.add_enabled_ui(action.enabled, |ui| fill_width(ui, button)).inner;
            if action.sign.is_some() {
                response = response.on_hover_text(&name).accessible_name(name);
            }
            if let Some(shortcut) = &action.shortcut {
                response = response.on_hover_text(ui.ctx().format_shortcut(shortcut));
            }
            action.perform(ui, scene, &response);
        }
    });
}

/// [`actions`], in as many rows as it takes to give each this width.
pub(crate) fn action_rows(
    ui: &mut Ui,
    scene: &mut Scene,
    least_width: f32,
    all: impl IntoIterator<Item = Action>,
) {
    let in_a_row = ((ui.available_width() / least_width) as usize).max(1);
    let mut all = all.into_iter().peekable();
    while all.peek().is_some() {
        actions(ui, scene, all.by_ref().take(in_a_row));
    }
}

/// Buttons of which one is chosen.
pub(crate) fn choice<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(0.5 * UNIT);
        for (option, label) in options {
            if ui
                .add(
                    Button::new(label)
                        .selected(*value == option)
                        .wrap_mode(egui::TextWrapMode::Extend),
                )
                .clicked()
            {
                *value = option;
            }
        }
    });
}

/// A line of a form: the label beside the controls, or above them where it is narrow.
pub(crate) fn field(ui: &mut Ui, label: String, controls: impl FnOnce(&mut Ui)) {
    let label = RichText::new(label).weak();
    if ui.available_width() < 56.0 * UNIT {
        ui.label(label);
        return controls(ui);
    }
    ui.horizontal_top(|ui| {
        let size = vec2(13.0 * UNIT, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.label(label);
        });
        ui.vertical(controls);
    });
}

/// A slider for milliseconds, shown in seconds.
pub(crate) fn seconds(
    ui: &mut Ui,
    scene: &Scene,
    name: &str,
    millis: &mut u32,
    range: RangeInclusive<u32>,
) {
    let mut seconds = f64::from(*millis) / 1000.0;
    let range = f64::from(*range.start()) / 1000.0..=f64::from(*range.end()) / 1000.0;
    let slider =
        Slider::new(&mut seconds, range).logarithmic(true).smallest_positive(0.1).fixed_decimals(1);
    if ui.add(slider.show_value(false)).accessible_name(name).changed() {
        *millis = (seconds * 1000.0).round() as u32;
    }
    ui.label(format!("{seconds:.1} {}", scene.texts.get("unit-seconds")));
}

/// A labelled slider across a panel, for the time between moves.
pub(crate) fn pace(ui: &mut Ui, scene: &Scene, millis: &mut u32, range: RangeInclusive<u32>) {
    let label = scene.texts.get("settings-pace");
    ui.horizontal(|ui| {
        ui.label(weak(&label));
        ui.spacing_mut().slider_width = ui.available_width() - 7.0 * UNIT;
        seconds(ui, scene, &label, millis, range);
    });
}

/// Lays `items` out in equal columns, as many as are at least `width` wide.
pub(crate) fn tiles<T>(
    ui: &mut Ui,
    width: f32,
    items: &[T],
    mut tile: impl FnMut(&mut Ui, usize, &T),
) {
    let count = ((ui.available_width() / width) as usize).max(1);
    for (row, items) in items.chunks(count).enumerate() {
        ui.columns(count, |columns| {
            for (column, (ui, item)) in columns.iter_mut().zip(items).enumerate() {
                ui.vertical(|ui| tile(ui, row * count + column, item));
            }
        });
    }
}

/// A small board that can be clicked, under the name that a screen reader gives it.
pub(crate) fn thumbnail(
    ui: &mut Ui,
    scene: &Scene,
    side: f32,
    view: &wuzi_app::BoardView,
    name: &str,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::accesskit::Role::Button, true, name));
    if ui.is_rect_visible(rect) {
        crate::board::picture(ui, rect, scene, view);
    }
    if response.hovered() || response.has_focus() {
        ui.painter().rect_stroke(
            rect,
            RADIUS / 2,
            (2.0, scene.palette.accent),
            egui::StrokeKind::Outside,
        );
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

pub(crate) fn stone(ui: &mut Ui, scene: &Scene, color: Color, diameter: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(diameter), Sense::hover());
    stone_on_disc(ui, scene, rect, color);
}

/// A stone on a disc of board, since a black one alone would vanish in the night.
pub(crate) fn stone_on_disc(ui: &Ui, scene: &Scene, rect: Rect, color: Color) {
    let radius = rect.width() / 2.0;
    ui.painter().circle_filled(rect.center(), radius, scene.palette.board[1]);
    scene.art.stone(ui.painter(), rect.center(), radius - 2.0, color, 1.0, 0.0);
}

/// A column in the middle of `stage`, which scrolls if it is too tall.
pub(crate) fn column(
    ui: &mut Ui,
    stage: Rect,
    name: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) {
    let id = egui::Id::unique(("column", name));
    let height = ui.data(|data| data.get_temp::<f32>(id));
    ui.scope_builder(UiBuilder::new().max_rect(stage).id_salt(name), |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let width = width.min(stage.width() - 3.0 * UNIT);
            let top = (0.45 * (stage.height() - height.unwrap_or(0.0))).max(1.5 * UNIT);
            let corner = ui.cursor().min + vec2((stage.width() - width) / 2.0, top).round();
            let rect = Rect::from_min_size(corner, vec2(width, stage.height() - top));
            let used =
                ui.scope_builder(UiBuilder::new().max_rect(rect), contents).response.rect.height();
            // Measured once for each size of window, so that the column stays put when a line is added.
            let measured_for = ui.data(|data| data.get_temp::<Vec2>(id));
            let fits = top + used <= stage.height() || top <= 1.5 * UNIT;
            if measured_for != Some(stage.size()) || !fits {
                ui.data_mut(|data| {
                    (data.insert_temp(id, used), data.insert_temp(id, stage.size()))
                });
                ui.ctx().request_discard("the column's height is now known");
            }
        });
    });
}

/// A wide column from the top of `stage`, for a list whose length changes.
pub(crate) fn page(
    ui: &mut Ui,
    stage: Rect,
    name: (&str, usize),
    width: f32,
    contents: impl FnOnce(&mut Ui),
) {
    ui.scope_builder(UiBuilder::new().max_rect(stage).id_salt(name), |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let side = ((stage.width() - width) / 2.0).max(2.0 * UNIT);
            let rect =
                Rect::from_min_size(ui.cursor().min, stage.size()).shrink2(vec2(side, 1.5 * UNIT));
            ui.scope_builder(UiBuilder::new().max_rect(rect), contents);
            ui.add_space(UNIT);
        });
    });
}

/// A page's title, with the way back.
pub(crate) fn title(ui: &mut Ui, scene: &mut Scene, title: String) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 5.0 * UNIT),
        Layout::left_to_right(Align::Center),
        |ui| {
            if ui.button(scene.texts.get("action-back")).on_hover_text("Esc").clicked() {
                scene.send(Event::Back);
            }
            ui.add_space(0.5 * UNIT);
            ui.heading(title);
        },
    );
}
