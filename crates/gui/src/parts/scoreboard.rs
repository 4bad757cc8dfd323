//! Who plays, their clocks, whose turn it is and what is asked.

use egui::{Align, Frame, Label, Layout, RichText, Ui};
use wuzi_app::{PlayerBar, Scoreboard};

use crate::parts::actions;
use crate::scene::Scene;
use crate::theme::{LARGE, RADIUS, UNIT};
use crate::widgets::{self, weak};

pub(crate) fn show(ui: &mut Ui, scene: &mut Scene, scoreboard: &Scoreboard, is_stacked: bool) {
    let players =
        [!scoreboard.near, scoreboard.near].map(|seat| &scoreboard.players[seat as usize]);
    if is_stacked {
        for player in players {
            bar(ui, scene, player);
        }
    } else {
        ui.columns(2, |columns| {
            for (ui, player) in columns.iter_mut().zip(players) {
                bar(ui, scene, player);
            }
        });
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(RichText::new(&scoreboard.status).size(LARGE).color(scene.palette.accent));
        ui.label(
            scoreboard.demand.as_ref().map_or_else(|| weak(&scoreboard.detail), RichText::new),
        );
    });
    actions::wrapped(ui, scene, &scoreboard.choices);
}

fn bar(ui: &mut Ui, scene: &Scene, player: &PlayerBar) {
    let palette = scene.palette;
    let fill = if player.is_to_act { palette.control } else { palette.card };
    let outline = match (player.is_to_act, player.is_low_on_time) {
        (true, true) => (3.0, palette.warning),
        (true, false) => (1.5, palette.accent),
        (false, _) => (1.5, palette.outline),
    };
    let frame = Frame::new().fill(fill).stroke(outline).corner_radius(RADIUS);
    frame.inner_margin(0.75 * UNIT + 1.5 - outline.0).show(ui, |ui| {
        ui.horizontal(|ui| {
            widgets::stone(ui, scene, player.color, 3.5 * UNIT);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let mut wins = RichText::new(player.wins.to_string()).size(LARGE);
                if let Some(clock) = &player.clock {
                    let color = if player.is_low_on_time { palette.warning } else { palette.text };
                    ui.label(RichText::new(clock).size(LARGE).color(color));
                    wins = weak(wins.text());
                }
                ui.label(wins).on_hover_text(scene.texts.get("status-wins"));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(
                        Label::new(widgets::fitted(ui, &player.name, ui.available_width()))
                            .truncate(),
                    )
                });
            });
        });
    });
}
