//! Lists: of games, of sets of puzzles, of an engine's lines.

use egui::{Align, Align2, Color32, Response, Sense, Ui, vec2};
use wuzi_app::{Action, Candidate, Item, ListStyle};

use crate::board;
use crate::parts::actions;
use crate::parts::{item, trail};
use crate::scene::Scene;
use crate::theme::{BEST, BODY, OPTION, RADIUS, SMALL, SMALL_RADIUS, UNIT, bold, font};
use crate::widgets::{self, highlight, pressable, weak};
use crate::words::Words;

const LINE_HEIGHT: f32 = 3.75 * UNIT;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene, style: ListStyle, items: &[Item]) {
    match style {
        ListStyle::Rows => items.iter().for_each(|item| item::show(ui, scene, item, false)),
        ListStyle::Tiles => {
            widgets::tiles(ui, 42.0 * UNIT, items, |ui, item| item::show(ui, scene, item, true))
        }
        ListStyle::Choices => ui.columns(items.len(), |columns| {
            columns.iter_mut().zip(items).for_each(|(ui, item)| choice(ui, scene, item));
        }),
        ListStyle::Diagrams => ui.columns(items.len(), |columns| {
            for (ui, item) in columns.iter_mut().zip(items) {
                ui.vertical_centered(|ui| diagram(ui, scene, item, items.len()));
            }
        }),
        ListStyle::Trail => trail::show(ui, scene, items),
        ListStyle::Lines => {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                items.iter().for_each(|item| line(ui, scene, item));
            });
        }
    }
}

fn choice(ui: &mut Ui, scene: &mut Scene, item: &Item) {
    let Some(action) = item.actions.first() else { return };
    actions::control(ui, scene, action, |ui, scene| {
        let response = pressable(ui, vec2(ui.available_width(), 10.5 * UNIT), action.name(), false);
        let (rect, palette) = (response.rect, scene.palette);
        ui.painter().add(widgets::card_shape(scene, rect));
        highlight(ui, scene, &response, RADIUS);
        if let Some(icon) = action.icon {
            scene.icon(
                ui,
                icon,
                rect.center_top() + vec2(0.0, 2.75 * UNIT),
                3.0 * UNIT,
                palette.accent,
            );
        }
        let mut top = rect.center_top() + vec2(0.0, 4.75 * UNIT);
        for (text, font, ink) in [
            (item.title.clone(), bold(BODY), palette.text),
            (item.lines.join(" "), font(SMALL), palette.soft),
        ] {
            let words =
                Words::fitted(ui, &text, font, ink, (rect.width() - UNIT, 1), Align::Center);
            top = words.paint(ui, Align2::CENTER_TOP, top).center_bottom();
        }
        response
    });
}

fn line(ui: &mut Ui, scene: &mut Scene, item: &Item) {
    let Some(action) = item.actions.first() else {
        ui.label(weak(&item.title));
        return;
    };
    let candidates = scene.view.board.iter().flat_map(|board| &board.view.candidates);
    let ranked = candidates.enumerate().find(|(_, candidate)| Some(candidate.point) == item.point);
    actions::with_side_action(ui, scene, item.actions.get(1), LINE_HEIGHT, |ui, scene| {
        let response = actions::control(ui, scene, action, |ui, scene| match ranked {
            Some((rank, candidate)) => engine_line(ui, scene, action, rank, candidate),
            None => line_of_words(ui, scene, action),
        });
        if response.hovered() || response.has_focus() {
            scene.pointed = item.point;
        }
    });
}

fn line_of_words(ui: &mut Ui, scene: &Scene, action: &Action) -> Response {
    let ink = if action.is_selected { scene.palette.accent } else { scene.palette.text };
    let words =
        Words::wrapped(ui, &action.label, font(BODY), ink, ui.available_width() - 2.0 * UNIT);
    let size = vec2(ui.available_width(), (words.size().y + 1.5 * UNIT).max(LINE_HEIGHT));
    let response = pressable(ui, size, action.name(), action.is_selected);
    ui.painter().rect_filled(response.rect.shrink(1.0), SMALL_RADIUS, scene.palette.raised);
    highlight(ui, scene, &response, SMALL_RADIUS);
    words.paint(ui, Align2::LEFT_CENTER, response.rect.left_center() + vec2(UNIT, 0.0));
    response
}

/// The move, as much of what follows as fits, and the score.
fn engine_line(
    ui: &mut Ui,
    scene: &Scene,
    action: &Action,
    rank: usize,
    candidate: &Candidate,
) -> Response {
    let response = pressable(ui, vec2(ui.available_width(), LINE_HEIGHT), action.name(), false);
    let (rect, palette) = (response.rect, scene.palette);
    if rank == 0 {
        ui.painter().rect_filled(rect, SMALL_RADIUS, palette.good.gamma_multiply(0.14));
    }
    highlight(ui, scene, &response, SMALL_RADIUS);
    let at = |units: f32| rect.left_center() + vec2(units * UNIT, 0.0);
    ui.painter().circle_filled(at(2.0), 1.25 * UNIT, if rank == 0 { BEST } else { OPTION });
    Words::line(ui, rank + 1, bold(SMALL), Color32::WHITE).paint(
        ui,
        Align2::CENTER_CENTER,
        at(2.0),
    );
    Words::line(ui, candidate.point, bold(BODY), palette.text).paint(
        ui,
        Align2::LEFT_CENTER,
        at(4.0),
    );
    let score = Words::line(
        ui,
        candidate.score.map(|score| scene.texts.score(score)).unwrap_or_default(),
        bold(BODY),
        palette.text,
    );
    let end =
        score.paint(ui, Align2::RIGHT_CENTER, rect.right_center() - vec2(UNIT, 0.0)).left() - UNIT;
    let mut start = at(8.25);
    for stone in candidate.line.iter().skip(1) {
        let words = Words::line(ui, stone.point, font(BODY), palette.soft);
        if start.x + words.size().x > end {
            break;
        }
        start.x = words.paint(ui, Align2::LEFT_CENTER, start).right() + 0.75 * UNIT;
    }
    response
}

fn diagram(ui: &mut Ui, scene: &Scene, item: &Item, among: usize) {
    if let Some(view) = &item.picture {
        let width = ui.available_width().min(if among == 1 { 36.0 * UNIT } else { 22.0 * UNIT });
        let shape = (view.size.height() as f32 + 0.2) / (view.size.width() as f32 + 0.2);
        let (rect, _) = ui.allocate_exact_size(vec2(width, width * shape.min(1.0)), Sense::hover());
        board::picture(ui, rect, scene, view);
    }
    if !item.title.is_empty() {
        ui.label(&item.title);
    }
}
