//! A player's card: portrait, name, colour, wins and clock.

use egui::{Align, Align2, Color32, Rect, Ui, pos2, vec2};
use wuzi_app::PlayerBar;

use crate::scene::Scene;
use crate::theme::{DISPLAY, LARGE, RADIUS, SMALL, SMALL_RADIUS, THREAT, TITLE, UNIT, bold, font};
use crate::widgets;
use crate::words::Words;

/// A narrower card has no portrait.
const LEAST_WIDTH: f32 = 26.0 * UNIT;

pub(crate) fn show(ui: &mut Ui, scene: &Scene, card: Rect, player: &PlayerBar, has_series: bool) {
    let palette = scene.palette;
    let (ink, quiet) = if player.is_to_act {
        scene.art.hero.paint(ui.painter(), card, RADIUS);
        (Color32::WHITE, palette.on_hero)
    } else {
        ui.painter().add(widgets::card_shape(scene, card));
        (palette.text, palette.soft)
    };
    let mut room = card.shrink2(vec2((0.045 * card.width()).max(UNIT), 0.13 * card.height()));
    if let Some(share) = player.time_share {
        let color = if player.is_to_act { palette.hero_accent } else { palette.faint };
        widgets::meter(ui, room.with_min_y(room.bottom() - 0.5 * UNIT), share, color);
        room.max.y -= 0.5 * UNIT + 0.08 * card.height();
    }
    if card.width() >= LEAST_WIDTH {
        // In steps, so that resizing the window does not render it at every size.
        let side = (room.height().min(0.19 * card.width()) / UNIT).round() * UNIT;
        scene.portrait(ui, player.portrait, room.left_center() + vec2(side / 2.0, 0.0), side);
        room.min.x += side + 1.25 * UNIT;
    }
    if let Some(clock) = &player.clock {
        room.max.x = self::clock(ui, scene, room, player, clock).left() - UNIT;
    }

    let mut side = scene.texts.color(player.color);
    if has_series {
        side = format!("{side} · {}", scene.texts.with("status-won", &[("count", &player.wins)]));
    }
    let side =
        Words::fitted(ui, &side, font(SMALL), quiet, (room.width() - 2.25 * UNIT, 1), Align::Min);
    let rows = if room.height() > 7.0 * UNIT { 2 } else { 1 };
    let name = Words::fitted(ui, &player.name, bold(TITLE), ink, (room.width(), rows), Align::Min);
    let top = room.center().y - (name.size().y + side.size().y) / 2.0;
    let below = name.say(ui, Align2::LEFT_TOP, pos2(room.left(), top)).left_bottom();
    let line = side.say(ui, Align2::LEFT_TOP, below + vec2(2.25 * UNIT, 0.0));
    widgets::pip(ui, scene, pos2(room.left() + 6.5, line.center().y), 6.5, player.color);
}

/// Returns its place, at the right of `room`.
fn clock(ui: &mut Ui, scene: &Scene, room: Rect, player: &PlayerBar, time: &str) -> Rect {
    let palette = scene.palette;
    let (fill, ink) = match player {
        PlayerBar { is_low_on_time: true, .. } => (THREAT, Color32::WHITE),
        PlayerBar { is_to_act: true, .. } => (palette.white, palette.black),
        _ => (palette.raised, palette.soft),
    };
    let size = (0.125 * room.width()).min(0.6 * room.height()).clamp(0.75 * LARGE, DISPLAY).round();
    let digits = Words::line(ui, time, bold(size), ink);
    let chip = Align2::RIGHT_CENTER
        .anchor_size(room.right_center(), vec2(digits.size().x + 0.6 * size, 1.45 * size));
    ui.painter().rect_filled(chip, SMALL_RADIUS, fill);
    digits.say(ui, Align2::CENTER_CENTER, chip.center());
    chip
}
