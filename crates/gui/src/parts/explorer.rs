//! The moves played here in the library's games, with how those games ended.

use egui::{Align2, Rect, ScrollArea, StrokeKind, Ui, pos2, vec2};
use wuzi_app::{Explorer, NextMove};

use crate::parts::actions::control;
use crate::scene::Scene;
use crate::theme::{BODY, SMALL, SMALL_RADIUS, UNIT, bold, font};
use crate::widgets::{self, highlight, strong, weak};
use crate::words::Words;

pub(crate) const ROW_HEIGHT: f32 = 3.75 * UNIT;

pub(crate) fn show(ui: &mut Ui, scene: &mut Scene, explorer: &Explorer) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.label(strong(scene.texts.get("explorer"), BODY));
    let Some(moves) = &explorer.moves else { return };
    if moves.is_empty() {
        ui.label(weak(scene.texts.get("explorer-empty")));
        return;
    }
    let (_, heads) = ui.allocate_space(vec2(ui.available_width(), 2.5 * UNIT));
    let (games, results) = columns(heads);
    for (key, anchor, at) in [
        ("explorer-games", Align2::RIGHT_CENTER, games),
        ("explorer-results", Align2::CENTER_CENTER, results.center()),
    ] {
        Words::line(ui, scene.texts.get(key), font(SMALL), scene.palette.soft)
            .paint(ui, anchor, at);
    }
    ScrollArea::vertical().id_salt("explorer").auto_shrink(false).min_scrolled_height(0.0).show(
        ui,
        |ui| {
            for next in moves {
                if control(ui, scene, &next.action, |ui, scene| row(ui, scene, next)).hovered() {
                    scene.pointed = Some(next.point);
                }
            }
        },
    );
}

/// Where the number of games ends, and the bar of results.
fn columns(row: Rect) -> (egui::Pos2, Rect) {
    let games = pos2(row.left() + 10.0 * UNIT, row.center().y);
    (games, row.with_min_x(games.x + UNIT).shrink(0.5 * UNIT))
}

fn row(ui: &mut Ui, scene: &Scene, next: &NextMove) -> egui::Response {
    let response =
        widgets::pressable(ui, vec2(ui.available_width(), ROW_HEIGHT), next.action.name(), false);
    let (palette, (games, bar)) = (scene.palette, columns(response.rect));
    highlight(ui, scene, &response, SMALL_RADIUS);
    let start = response.rect.left_center() + vec2(0.5 * UNIT, 0.0);
    Words::line(ui, &next.action.label, bold(BODY), palette.text).paint(
        ui,
        Align2::LEFT_CENTER,
        start,
    );
    Words::line(ui, next.games, font(SMALL), palette.soft).paint(ui, Align2::RIGHT_CENTER, games);

    let finished: u32 = next.results.iter().sum();
    let grey = palette.white.lerp_to_gamma(palette.black, 0.3);
    let colors =
        [(palette.black, palette.white), (grey, palette.black), (palette.white, palette.black)];
    let mut left = bar.left();
    for (count, (fill, ink)) in next.results.into_iter().zip(colors).filter(|(count, _)| *count > 0)
    {
        let share = count as f32 / finished as f32;
        let part = bar.with_min_x(left).with_max_x(left + share * bar.width());
        left = part.right();
        ui.painter().with_clip_rect(part).rect_filled(bar, 5, fill);
        let percent = Words::line(ui, format!("{:.0}%", 100.0 * share), font(SMALL), ink);
        if percent.size().x < part.width() {
            percent.paint(ui, Align2::CENTER_CENTER, part.center());
        }
    }
    if finished == 0 {
        let words =
            Words::line(ui, scene.texts.get("library-unfinished"), font(SMALL), palette.soft);
        words.paint(ui, Align2::CENTER_CENTER, bar.center());
    }
    ui.painter().rect_stroke(bar, 5, (1.0, palette.faint), StrokeKind::Inside);
    response.on_hover_text(next.action.name())
}
