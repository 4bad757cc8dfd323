//! A screen with a board: the board as large as it can be, and a column of cards. The board's place
//! follows from the window's size alone, and nothing covers it.

use egui::{Align2, Rect, Ui, Vec2, pos2, vec2};
use wuzi_app::Overview;
use wuzi_rules::Size;

use super::column::{self, GAP};
use super::{game, study};
use crate::board::{Board, Geometry};
use crate::parts::{self, actions, chance, graph, menu};
use crate::scene::Scene;
use crate::theme::UNIT;
use crate::widgets::{self, within};

const CHANCE_WIDTH: f32 = 3.0 * UNIT;
/// Of the column, where it lies beneath the board.
const LEAST_HEIGHT: f32 = 34.0 * UNIT;

/// Returns the place for messages.
pub(super) fn show(
    ui: &mut Ui,
    stage: Rect,
    scene: &mut Scene,
    shown: &wuzi_app::Board,
    board: &mut Board,
) -> Rect {
    let view = scene.view;
    let graph_height = (0.105 * stage.height()).clamp(5.5 * UNIT, 14.0 * UNIT);
    let around = if view.overview.is_some() {
        vec2(CHANCE_WIDTH + GAP, graph_height + GAP)
    } else {
        Vec2::ZERO
    };
    let (geometry, mut side) = arrange(stage, shown.view.size, around);
    if let Some(point) = board.show(ui, geometry, scene, &shown.view, shown.steering) {
        scene.send(shown.choose.event(point));
    }
    match (&view.scoreboard, &view.overview) {
        (Some(scoreboard), _) => side = game::show(ui, side, scene, scoreboard),
        (_, Some(overview)) => {
            study::show(ui, side, scene, overview);
            around_the_board(ui, geometry.rect, graph_height, scene, overview);
        }
        _ => {
            let room = column::card_with_bar(ui, side, scene);
            let room = room.with_min_y(column::header(ui, room, scene));
            let foot = column::foot(ui, room, scene, |_, _| {});
            column::scrolled(ui, room.with_max_y(foot), "task", |ui| {
                parts::show(ui, scene, &view.parts)
            });
        }
    }
    menu::of_the_move(ui, scene);
    board.pointed = scene.pointed;
    side
}

/// The board, and the column beside or below it. `around` is needed at the board's left and foot.
fn arrange(stage: Rect, size: Size, around: Vec2) -> (Geometry, Rect) {
    let margin = (0.06 * (stage.size().min_elem() - 50.0 * UNIT)).clamp(GAP, 4.0 * UNIT).round();
    let room = stage.shrink(margin);
    let widest = if around == Vec2::ZERO { 52.0 * UNIT } else { 66.0 * UNIT };
    let least = (0.27 * room.width()).clamp(31.0 * UNIT, widest);
    let beside = (room.size() - around - vec2(least + margin, 0.0)).min_elem().floor();
    let above = (room.size() - around - vec2(0.0, LEAST_HEIGHT + margin)).min_elem().floor();
    let square = |corner: egui::Pos2, side: f32| {
        Geometry::fit(Rect::from_min_size(corner + vec2(around.x, 0.0), Vec2::splat(side)), size)
    };
    if beside >= above {
        let block = around + Vec2::splat(beside);
        let width = (room.width() - block.x - margin).min(widest);
        let all = Align2::CENTER_CENTER
            .anchor_size(room.center(), vec2(block.x + margin + width, room.height()));
        let corner = pos2(all.left(), all.center().y - block.y / 2.0).round();
        (square(corner, beside), all.with_min_x(all.right() - width))
    } else {
        let corner = pos2(room.center().x - (above + around.x) / 2.0, room.top()).round();
        (square(corner, above), room.with_min_y(room.top() + above + around.y + margin))
    }
}

fn around_the_board(
    ui: &mut Ui,
    board: Rect,
    graph_height: f32,
    scene: &mut Scene,
    overview: &Overview,
) {
    let bar = Align2::RIGHT_TOP
        .anchor_size(board.left_top() - vec2(GAP, 0.0), vec2(CHANCE_WIDTH, board.height()));
    chance::bar(ui, scene, bar, overview.chance.as_ref());
    let beneath = Rect::from_min_size(
        board.left_bottom() + vec2(0.0, GAP),
        vec2(board.width(), graph_height),
    );
    match &overview.graph {
        Ok(shown) => graph::show(&mut within(ui, beneath, "graph"), scene, shown, graph_height),
        Err(review) => {
            ui.painter().add(widgets::card_shape(scene, beneath));
            let width = actions::Face::of(review).snug_width(ui).min(beneath.width() - UNIT);
            let button =
                Rect::from_center_size(beneath.center(), vec2(width, crate::theme::CONTROL_HEIGHT));
            actions::wide(&mut within(ui, button, "no graph"), scene, review);
        }
    }
}
