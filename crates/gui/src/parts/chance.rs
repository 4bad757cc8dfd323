//! Who stands better: as a bar beside the board, and in words.

use egui::accesskit::Role;
use egui::{Align, Align2, Rect, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use wuzi_app::Chance;

use crate::scene::Scene;
use crate::theme::{HEADING, SMALL, SMALL_RADIUS, TITLE, UNIT, bold};
use crate::words::Words;

/// Black's share rises from the bottom.
pub(crate) fn bar(ui: &mut Ui, scene: &Scene, rect: Rect, chance: Option<&Chance>) {
    let (palette, painter) = (scene.palette, ui.painter());
    if let Some(chance) = chance {
        painter.rect_filled(rect, SMALL_RADIUS, palette.white);
        let response = ui.interact(rect, ui.scope_id().with("chances"), Sense::hover());
        let name = format!("{}: {:.0}%", scene.texts.get("review-graph"), 100.0 * chance.black);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        let share = ui.ctx().animate_value_with_time(
            response.id,
            chance.black as f32,
            2.0 * ui.style().animation_time,
        );
        let level = pos2(rect.center().x, rect.bottom() - share * rect.height());
        painter.with_clip_rect(rect.with_min_y(level.y)).rect_filled(
            rect,
            SMALL_RADIUS,
            palette.black,
        );
        let (ink, anchor) = if share >= 0.5 {
            (palette.white, Align2::CENTER_TOP)
        } else {
            (palette.black, Align2::CENTER_BOTTOM)
        };
        Words::line(ui, leader(chance), bold(SMALL - 1.0), ink).paint(ui, anchor, level);
        response.on_hover_text(name);
    }
    painter.rect_stroke(rect, SMALL_RADIUS, (1.0, palette.edge), StrokeKind::Inside);
}

/// The chances of the side that stands better, in percent.
fn leader(chance: &Chance) -> f64 {
    let own = chance.black.max(1.0 - chance.black);
    // Only a proof is certain.
    (100.0 * if own < 1.0 { own.min(0.99) } else { own }).round()
}

/// It takes the same room while there is nothing to say.
pub(crate) fn headline(ui: &mut Ui, scene: &Scene, chance: Option<&Chance>) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 4.0 * UNIT));
    let Some(chance) = chance else { return };
    let number = Words::line(ui, format!("{}%", leader(chance)), bold(HEADING), scene.palette.text);
    let room = rect.width() - number.size().x - UNIT;
    let words =
        Words::fitted(ui, &chance.words, bold(TITLE), scene.palette.text, (room, 1), Align::Min);
    words.say(ui, Align2::LEFT_CENTER, rect.left_center());
    number.say(ui, Align2::RIGHT_CENTER, rect.right_center());
}
