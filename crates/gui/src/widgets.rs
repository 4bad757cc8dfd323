//! The pieces that the parts are drawn with.

use egui::{Button, Color32, Frame, Rect, Response, RichText, Sense, TextStyle, Ui, Vec2, vec2};
use wuzi_rules::Color;

use crate::scene::Scene;
use crate::theme::{CONTROL_HEIGHT, RADIUS, SMALL, UNIT};

pub(crate) fn card(scene: &Scene) -> Frame {
    let frame = Frame::new().fill(scene.palette.card).stroke((1.0, scene.palette.outline));
    frame.corner_radius(RADIUS).inner_margin(2.0 * UNIT)
}

pub(crate) fn weak(text: impl Into<String>) -> RichText {
    RichText::new(text).size(SMALL).weak()
}

pub(crate) fn text_width(ui: &Ui, text: &str) -> f32 {
    let font = TextStyle::Body.resolve(ui.style());
    ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x
}

/// The text, made up to a quarter smaller if that is what it takes to fit.
pub(crate) fn fitted(ui: &Ui, text: &str, room: f32) -> RichText {
    let size = TextStyle::Body.resolve(ui.style()).size;
    RichText::new(text).size((size * (room / text_width(ui, text)).clamp(0.75, 1.0)).floor())
}

/// A button as wide as there is room.
pub(crate) fn wide(ui: &mut Ui, button: Button) -> Response {
    ui.add_sized(vec2(ui.available_width(), CONTROL_HEIGHT), button.truncate())
}

pub(crate) fn accented<'a>(scene: &Scene, text: RichText) -> Button<'a> {
    Button::new(text.color(scene.palette.on_accent)).fill(scene.palette.accent)
}

pub(crate) fn text_line(text: &mut String, hint: String) -> egui::TextEdit<'_> {
    egui::TextEdit::singleline(text).hint_text(hint).margin(vec2(UNIT, 0.9 * UNIT))
}

/// Lays `items` out in equal columns, as many as are at least `width` wide.
pub(crate) fn tiles<T>(ui: &mut Ui, width: f32, items: &[T], mut tile: impl FnMut(&mut Ui, &T)) {
    let count = ((ui.available_width() / width) as usize).max(1);
    for items in items.chunks(count) {
        ui.columns(count, |columns| {
            for (ui, item) in columns.iter_mut().zip(items) {
                ui.vertical(|ui| tile(ui, item));
            }
        });
    }
}

pub(crate) fn stone(ui: &mut Ui, scene: &Scene, color: Color, diameter: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(diameter), Sense::hover());
    stone_on_disc(ui, scene, rect, color);
}

/// A stone on a disc of board, since a black one alone would vanish in the night.
pub(crate) fn stone_on_disc(ui: &Ui, scene: &Scene, rect: Rect, color: Color) {
    let radius = rect.width() / 2.0;
    ui.painter().circle_filled(rect.center(), radius, scene.palette.board[1]);
    scene.art.stone(ui.painter(), rect.center(), 0.86 * radius, color, 1.0, 0.0);
}
