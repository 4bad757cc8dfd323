//! The moves played here in the library, with how those games ended and the books that have them.

use egui::{Align, Align2, Rect, ScrollArea, StrokeKind, Ui, pos2, vec2};
use wuzi_app::{Explorer, NextMove};

use crate::parts::actions::{self, control};
use crate::scene::Scene;
use crate::theme::{BODY, SMALL, SMALL_RADIUS, UNIT, bold, font};
use crate::widgets::{self, highlight, weak};
use crate::words::Words;

const ROW_HEIGHT: f32 = 3.75 * UNIT;
/// Among other parts, the rest scroll.
const MOST_ROWS: f32 = 6.5;

pub(crate) fn height(rows: f32) -> f32 {
    5.0 * UNIT + rows * ROW_HEIGHT
}

/// As high as its rows need.
pub(crate) fn among_parts(ui: &mut Ui, scene: &mut Scene, explorer: &Explorer) {
    let rows = (explorer.moves.as_ref().map_or(0, Vec::len) as f32).min(MOST_ROWS);
    ui.allocate_ui(vec2(ui.available_width(), height(rows)), |ui| show(ui, scene, explorer));
}

pub(crate) fn show(ui: &mut Ui, scene: &mut Scene, explorer: &Explorer) {
    ui.spacing_mut().item_spacing.y = 0.0;
    heading(ui, scene, explorer);
    let Some(moves) = &explorer.moves else { return };
    if moves.is_empty() {
        ui.label(weak(scene.texts.get("explorer-empty")));
        return;
    }
    let shared = Shared {
        has_results: moves.iter().any(|next| next.games > 0),
        has_books: moves.iter().any(|next| !next.books.is_empty()),
    };
    let (_, heads) = ui.allocate_space(vec2(ui.available_width() - ROW_HEIGHT, 2.5 * UNIT));
    let (games, results, books) = shared.columns(heads);
    let soft = scene.palette.soft;
    Words::line(ui, scene.texts.get("explorer-games"), font(SMALL), soft).paint(
        ui,
        Align2::RIGHT_CENTER,
        games,
    );
    let head = |key, column: Rect| {
        Words::fitted(ui, &scene.texts.get(key), font(SMALL), soft, (column.width(), 1), Align::Min)
    };
    let legend = Some(head("explorer-results", results)).filter(|words| !words.is_cut());
    let legend = legend.unwrap_or_else(|| head("filter-result", results));
    for (words, column) in [(legend, results), (head("library-books", books), books)] {
        if column.width() > UNIT {
            words.paint(ui, Align2::LEFT_CENTER, column.left_center());
        }
    }
    let area =
        ScrollArea::vertical().id_salt("explorer").auto_shrink(false).min_scrolled_height(0.0);
    area.show(ui, |ui| {
        for next in moves {
            actions::with_side_action(ui, scene, Some(&next.list), ROW_HEIGHT, |ui, scene| {
                if control(ui, scene, &next.action, |ui, scene| row(ui, scene, next, shared))
                    .hovered()
                {
                    scene.pointed = Some(next.point);
                }
            });
        }
    });
}

fn heading(ui: &mut Ui, scene: &Scene, explorer: &Explorer) {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), 2.5 * UNIT));
    let opening = explorer.opening.as_ref().map(|name| {
        Words::line(ui, name, bold(SMALL), scene.palette.accent).say(
            ui,
            Align2::RIGHT_CENTER,
            line.right_center(),
        )
    });
    let room = line.width() - opening.map_or(0.0, |place| place.width() + UNIT);
    Words::fitted(
        ui,
        &scene.texts.get("explorer"),
        bold(BODY),
        scene.palette.text,
        (room, 1),
        Align::Min,
    )
    .say(ui, Align2::LEFT_CENTER, line.left_center());
}

/// What the rows share their width among.
#[derive(Clone, Copy)]
struct Shared {
    has_results: bool,
    has_books: bool,
}

impl Shared {
    /// Where the number of games ends, the bar of results, and the books.
    fn columns(self, row: Rect) -> (egui::Pos2, Rect, Rect) {
        let games = pos2(row.left() + 9.0 * UNIT, row.center().y);
        let share = if !self.has_books {
            1.0
        } else if self.has_results {
            0.65
        } else {
            0.0
        };
        let (results, books) = row.with_min_x(games.x + UNIT).split_left_right_at_fraction(share);
        (games, results.shrink(0.5 * UNIT), books.shrink(0.5 * UNIT))
    }
}

fn row(ui: &mut Ui, scene: &Scene, next: &NextMove, shared: Shared) -> egui::Response {
    let response =
        widgets::pressable(ui, vec2(ui.available_width(), ROW_HEIGHT), next.action.name(), false);
    let (palette, (games, bar, books)) = (scene.palette, shared.columns(response.rect));
    let books = if next.games == 0 { books.with_min_x(games.x + 1.5 * UNIT) } else { books };
    highlight(ui, scene, &response, SMALL_RADIUS);
    let start = response.rect.left_center() + vec2(0.5 * UNIT, 0.0);
    Words::line(ui, &next.action.label, bold(BODY), palette.text).paint(
        ui,
        Align2::LEFT_CENTER,
        start,
    );
    Words::line(ui, next.games, font(SMALL), palette.soft).paint(ui, Align2::RIGHT_CENTER, games);
    Words::fitted(ui, &next.books, font(SMALL), palette.soft, (books.width(), 1), Align::Min)
        .paint(ui, Align2::LEFT_CENTER, books.left_center());
    if next.games > 0 {
        results(ui, scene, next, bar);
    }
    response.on_hover_text(next.action.name())
}

fn results(ui: &Ui, scene: &Scene, next: &NextMove, bar: Rect) {
    let palette = scene.palette;
    let grey = palette.white.lerp_to_gamma(palette.black, 0.3);
    let colors =
        [(palette.black, palette.white), (grey, palette.black), (palette.white, palette.black)];
    let mut left = bar.left();
    for (share, (fill, ink)) in next.shares().into_iter().flatten().zip(colors) {
        let part = bar.with_min_x(left).with_max_x(left + share * bar.width());
        left = part.right();
        ui.painter().with_clip_rect(part).rect_filled(bar, 5, fill);
        let percent = Words::line(ui, format!("{:.0}%", 100.0 * share), font(SMALL), ink);
        if percent.size().x < part.width() {
            percent.paint(ui, Align2::CENTER_CENTER, part.center());
        }
    }
    if next.shares().is_none() {
        let words =
            Words::line(ui, scene.texts.get("library-unfinished"), font(SMALL), palette.soft);
        words.paint(ui, Align2::CENTER_CENTER, bar.center());
    }
    ui.painter().rect_stroke(bar, 5, (1.0, palette.faint), StrokeKind::Inside);
}
