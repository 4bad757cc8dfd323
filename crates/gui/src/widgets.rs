//! The pieces that the parts are drawn with.

use egui::accesskit::Role;
use egui::{
    Color32, CursorIcon, Frame, Rect, Response, RichText, Sense, Shape, Stroke, StrokeKind, Ui,
    UiBuilder, Vec2, WidgetInfo, vec2,
};
use wuzi_rules::Color;

use crate::scene::Scene;
use crate::theme::{BODY, RADIUS, SMALL, UNIT, bold, font};
use crate::words::Words;

pub(crate) fn card(scene: &Scene) -> Frame {
    let frame = Frame::new().fill(scene.palette.card).stroke((1.0, scene.palette.edge));
    frame.corner_radius(RADIUS).inner_margin(2.0 * UNIT)
}

pub(crate) fn card_shape(scene: &Scene, rect: Rect) -> Shape {
    card(scene).inner_margin(0.0).paint(rect.shrink(1.0))
}

/// A place to lay things out in, which takes no room from `ui`.
pub(crate) fn within(ui: &mut Ui, rect: Rect, name: impl std::hash::Hash + std::fmt::Debug) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).id_salt(name).layout(Default::default()))
}

pub(crate) fn weak(text: impl Into<String>) -> RichText {
    RichText::new(text).size(SMALL).weak()
}

pub(crate) fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold(size))
}

pub(crate) fn text_width(ui: &Ui, text: &str) -> f32 {
    Words::line(ui, text, font(BODY), Color32::PLACEHOLDER).size().x
}

/// A button that its caller paints.
pub(crate) fn pressable(ui: &mut Ui, size: Vec2, name: &str, is_selected: bool) -> Response {
    let (_, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| match is_selected {
        true => WidgetInfo::selected(Role::Button, ui.is_enabled(), true, name),
        false => WidgetInfo::labeled(Role::Button, ui.is_enabled(), name),
    });
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Shows that the pointer or the keyboard is on a button. It goes over the button's ground.
pub(crate) fn highlight(ui: &Ui, scene: &Scene, response: &Response, radius: f32) {
    if response.hovered() {
        let strength = if response.is_pointer_button_down_on() { 0.14 } else { 0.07 };
        ui.painter().rect_filled(
            response.rect,
            radius,
            scene.palette.text.gamma_multiply(strength),
        );
    }
    if response.has_focus() && scene.shows_focus {
        ui.painter().rect_stroke(
            response.rect,
            radius,
            (2.0, scene.palette.text),
            StrokeKind::Inside,
        );
    }
}

pub(crate) fn text_line(text: &mut String, hint: String) -> egui::TextEdit<'_> {
    egui::TextEdit::singleline(text).hint_text(hint).margin(vec2(UNIT, UNIT))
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

/// `share` is from 0 to 1.
pub(crate) fn meter(ui: &Ui, rect: Rect, share: f32, color: Color32) {
    let radius = rect.height() / 2.0;
    ui.painter().rect_filled(rect, radius, color.gamma_multiply(0.2));
    ui.painter().rect_filled(rect.with_max_x(rect.left() + share * rect.width()), radius, color);
}

/// A stone away from the board. It has a rim, since a black one alone would vanish in the night.
pub(crate) fn pip(ui: &Ui, scene: &Scene, center: egui::Pos2, radius: f32, color: Color) {
    if scene.has_x_and_o() {
        let square = Rect::from_center_size(center, Vec2::splat(2.0 * radius));
        scene.art.board.paint(ui.painter(), square, 0.3 * radius);
        return x_or_o(ui.painter(), scene, center, radius, color, 1.0);
    }
    small_stone(ui, scene, center, radius, color);
}

/// A pip that a number can be written on.
pub(crate) fn small_stone(ui: &Ui, scene: &Scene, center: egui::Pos2, radius: f32, color: Color) {
    ui.painter().circle_filled(center, radius, scene.palette.faint);
    scene.art.face(ui.painter(), center, radius - 0.8, color, 1.0);
}

/// In the stones' colours, so that every word about Black and White stays true.
pub(crate) fn x_or_o(
    painter: &egui::Painter,
    scene: &Scene,
    center: egui::Pos2,
    radius: f32,
    color: Color,
    opacity: f32,
) {
    let palette = scene.palette;
    let pen = |share: f32, ink: Color32| Stroke::new(share * radius, ink.gamma_multiply(opacity));
    if color == Color::Black {
        for arm in [vec2(0.6, 0.6) * radius, vec2(0.6, -0.6) * radius] {
            painter.line_segment([center - arm, center + arm], pen(0.3, palette.black));
        }
    } else {
        // A circle's stroke lies outside its radius.
        painter.circle_stroke(center, 0.43 * radius, pen(0.42, palette.black));
        painter.circle_stroke(center, 0.5 * radius, pen(0.28, palette.white));
    }
}

/// Whether `value` differs from what was given under this name in the frame before.
pub(crate) fn has_changed<T>(ui: &Ui, name: &str, value: T) -> bool
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let id = ui.scope_id().with(name);
    let before = ui.data(|data| data.get_temp::<T>(id));
    ui.data_mut(|data| data.insert_temp(id, value.clone()));
    before != Some(value)
}
