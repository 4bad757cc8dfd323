//! Beside a game: a card for each player, and between them the moves, the state and the bar.

use egui::{Rect, Ui, vec2};
use wuzi_app::{Phase, Scoreboard};

use super::column::{self, GAP};
use crate::parts::{self, actions, moves, player};
use crate::scene::Scene;
use crate::theme::{LARGE, TITLE, UNIT};
use crate::widgets::{strong, weak, within};

/// In a shorter column the players stand side by side.
const LEAST_HEIGHT: f32 = 56.0 * UNIT;

/// Returns the room beneath the header, where a message hides least.
pub(super) fn show(ui: &mut Ui, side: Rect, scene: &mut Scene, scoreboard: &Scoreboard) -> Rect {
    let height =
        (0.14 * side.height()).min(0.3 * side.width()).clamp(6.5 * UNIT, 14.0 * UNIT).round();
    let top = side.with_max_y(side.top() + height);
    let (cards, middle) = if side.height() < LEAST_HEIGHT {
        let (far, near) = top.split_left_right_at_fraction(0.5);
        (
            [far.with_max_x(far.right() - GAP / 2.0), near.with_min_x(near.left() + GAP / 2.0)],
            side.with_min_y(top.bottom() + GAP),
        )
    } else {
        ([top, side.with_min_y(side.bottom() - height)], side.shrink2(vec2(0.0, height + GAP)))
    };
    let has_series = scoreboard.players.iter().any(|player| player.wins > 0);
    for (card, seat) in cards.into_iter().zip([!scoreboard.near, scoreboard.near]) {
        player::show(ui, scene, card, &scoreboard.players[seat as usize], has_series);
    }

    let room = column::card_with_bar(ui, middle, scene);
    let room = room.with_min_y(column::header(ui, room, scene));
    let (before, entries, after) = column::around_moves(&scene.view.parts);
    let has_moves =
        entries.is_some_and(|entries| !entries.is_empty()) && room.height() > 22.0 * UNIT;
    let kept_for_moves = if has_moves { moves::ROW_HEIGHT + UNIT } else { 0.0 };
    let foot =
        column::foot(ui, room.with_min_y(room.top() + kept_for_moves), scene, |ui, scene| {
            status(ui, scene, scoreboard);
            parts::show(ui, scene, before);
            parts::show(ui, scene, after);
        });
    let list = room.with_max_y(foot).shrink2(vec2(UNIT, 0.5 * UNIT));
    if let Some(entries) = entries.filter(|_| list.height() >= moves::ROW_HEIGHT - 1.0) {
        moves::show(&mut within(ui, list, "moves"), scene, entries);
        ui.painter().hline(room.x_range(), foot, (1.0, scene.palette.edge));
    }
    side.with_min_y(room.top() + 0.5 * UNIT).shrink2(vec2(0.5 * UNIT, 0.0))
}

fn status(ui: &mut Ui, scene: &mut Scene, scoreboard: &Scoreboard) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let size = if scoreboard.phase == Phase::Over { LARGE } else { TITLE };
        ui.label(strong(&scoreboard.status, size).color(scene.palette.accent));
        ui.label(scoreboard.demand.as_ref().map_or_else(|| weak(&scoreboard.detail), Into::into));
    });
    actions::wrapped(ui, scene, &scoreboard.choices);
}
