//! A screen without a board: one column that scrolls, with the main action always in sight.

use egui::{Align, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2};
use wuzi_app::{ListStyle, Part, Rank, View};
use wuzi_rules::Color;

use crate::parts::{self, actions};
use crate::scene::Scene;
use crate::theme::{DISPLAY, TOUCH, UNIT};
use crate::widgets::{self, strong, within};

const MARGIN: f32 = 2.0 * UNIT;

/// Returns the column's place.
pub(super) fn show(ui: &mut Ui, stage: Rect, scene: &mut Scene) -> Rect {
    let view = scene.view;
    let has_tiles = view.parts.iter().any(|part| matches!(part, Part::List(ListStyle::Tiles, _)));
    let widest = match () {
        () if view.back.is_none() => 66.0 * UNIT,
        () if has_tiles => 180.0 * UNIT,
        () => 88.0 * UNIT,
    };
    let side = ((stage.width() - widest) / 2.0).max(MARGIN).round();
    let main = view.ranked(Rank::Main).next();
    let foot = if main.is_some() { TOUCH + 2.0 * MARGIN } else { 0.0 };
    let (body, foot) = stage.split_top_bottom_at_y(stage.bottom() - foot);
    let mut area = ScrollArea::vertical().auto_shrink(false);
    if widgets::has_changed(ui, "page", view.page) {
        area = area.vertical_scroll_offset(0.0);
    }
    area.show(&mut within(ui, body, "body"), |ui| {
        let column = Rect::from_min_size(ui.cursor().min, body.size()).shrink2(vec2(side, MARGIN));
        ui.scope_builder(UiBuilder::new().max_rect(column), |ui| contents(ui, scene, view));
        ui.add_space(UNIT);
    });
    if let Some(main) = main {
        actions::wide(&mut within(ui, foot.shrink2(vec2(side, MARGIN)), "foot"), scene, main);
    }
    let width = stage.width().min(60.0 * UNIT) - 2.0 * MARGIN;
    Rect::from_center_size(stage.center(), vec2(width, stage.height() - 2.0 * MARGIN))
}

fn contents(ui: &mut Ui, scene: &mut Scene, view: &View) {
    let own = Vec::from_iter(view.ranked(Rank::Bar).chain(view.ranked(Rank::Menu)));
    let Some(back) = &view.back else {
        emblem(ui, scene, view);
        parts::show(ui, scene, &view.parts);
        return actions::row(ui, scene, &own);
    };
    let buttons: f32 =
        own.iter().map(|action| actions::Face::of(action).snug_width(ui) + UNIT).sum();
    let fits_beside =
        buttons + 2.0 * widgets::text_width(ui, &view.title) + 12.0 * UNIT < ui.available_width();
    let line = vec2(ui.available_width(), 6.0 * UNIT);
    ui.allocate_ui_with_layout(line, Layout::left_to_right(Align::Center), |ui| {
        actions::tap(ui, scene, back);
        ui.add(Label::new(RichText::new(&view.title).heading()).wrap());
        if fits_beside && !own.is_empty() {
            ui.add_space(ui.available_width() - buttons);
            own.iter().for_each(|action| actions::snug(ui, scene, action));
        }
    });
    if !view.subtitle.is_empty() {
        ui.label(RichText::new(&view.subtitle).weak());
    }
    if !fits_beside {
        actions::wrapped(ui, scene, own);
    }
    parts::show(ui, scene, &view.parts);
}

/// Five stones in a row in a pool of light, over the program's name.
fn emblem(ui: &mut Ui, scene: &Scene, view: &View) {
    const STEP: f32 = 5.0 * UNIT;
    ui.add_space((0.3 * (ui.available_height() - 88.0 * UNIT)).max(0.0));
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
        ui.label(strong(&view.title, DISPLAY));
        ui.label(RichText::new(&view.subtitle).weak());
    });
    ui.add_space(UNIT);
}
