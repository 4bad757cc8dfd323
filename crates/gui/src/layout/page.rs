//! A screen without a board: one column that scrolls, with the main action always in sight.

use egui::{Align, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2};
use wuzi_app::{ListStyle, Part, Rank, View};
use wuzi_rules::Color;

use crate::parts::{self, actions};
use crate::scene::Scene;
use crate::theme::{CONTROL_HEIGHT, DISPLAY, UNIT};
use crate::widgets::weak;

const MARGIN: f32 = 1.5 * UNIT;

pub(super) fn show(ui: &mut Ui, stage: Rect, scene: &mut Scene, view: &View) {
    let has_tiles = view.parts.iter().any(|part| matches!(part, Part::List(ListStyle::Tiles, _)));
    let widest = match () {
        () if view.back.is_none() => 62.0 * UNIT,
        () if has_tiles => 130.0 * UNIT,
        () => 84.0 * UNIT,
    };
    let side = ((stage.width() - widest) / 2.0).max(MARGIN).round();
    let main = view.ranked(Rank::Main).next();
    let foot = if main.is_some() { CONTROL_HEIGHT + 2.0 * MARGIN } else { 0.0 };
    let (body, foot) = stage.split_top_bottom_at_y(stage.bottom() - foot);
    let mut scrolled = ui.new_child(UiBuilder::new().max_rect(body));
    ScrollArea::vertical().auto_shrink(false).show(&mut scrolled, |ui| {
        let column = Rect::from_min_size(ui.cursor().min, body.size()).shrink2(vec2(side, MARGIN));
        ui.scope_builder(UiBuilder::new().max_rect(column), |ui| contents(ui, scene, view));
        ui.add_space(UNIT);
    });
    if let Some(main) = main {
        let mut ui = ui
            .new_child(UiBuilder::new().max_rect(foot.shrink2(vec2(side, MARGIN))).id_salt("foot"));
        actions::wide(&mut ui, scene, main);
    }
}

fn contents(ui: &mut Ui, scene: &mut Scene, view: &View) {
    let bar = Vec::from_iter(view.ranked(Rank::Bar));
    let menu = Vec::from_iter(view.ranked(Rank::Menu));
    let Some(back) = &view.back else {
        emblem(ui, scene, view);
        parts::show(ui, scene, &view.parts);
        return actions::row(ui, scene, &bar, &menu);
    };
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 5.0 * UNIT),
        Layout::left_to_right(Align::Center),
        |ui| {
            actions::snug(ui, scene, back);
            ui.add(Label::new(RichText::new(&view.title).heading()).wrap());
        },
    );
    if !view.subtitle.is_empty() {
        ui.label(weak(&view.subtitle));
    }
    if !bar.is_empty() || !menu.is_empty() {
        actions::row(ui, scene, &bar, &menu);
    }
    parts::show(ui, scene, &view.parts);
}

/// Five stones in a row in a pool of light, over the program's name.
fn emblem(ui: &mut Ui, scene: &Scene, view: &View) {
    const STEP: f32 = 5.0 * UNIT;
    ui.add_space((0.3 * (ui.available_height() - 72.0 * UNIT)).max(0.0));
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (rect, _) = ui.allocate_exact_size(vec2(5.0 * STEP, 1.2 * STEP), Sense::hover());
        let centers =
            [-2.0, -1.0, 0.0, 1.0, 2.0].map(|place| rect.center() + vec2(place * STEP, 0.0));
        for center in centers {
            scene.art.glow(
                ui.painter(),
                center,
                1.25 * STEP,
                scene.palette.board[1].gamma_multiply(0.6),
            );
        }
        for (center, color) in centers.into_iter().zip(Color::ALL.into_iter().cycle()) {
            scene.art.stone(ui.painter(), center, 0.44 * STEP, color, 1.0, 0.0);
        }
        ui.label(RichText::new(&view.title).size(DISPLAY));
        ui.label(RichText::new(&view.subtitle).weak());
    });
    ui.add_space(UNIT);
}
