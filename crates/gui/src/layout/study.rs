//! Beside a board under study: a card for the tab, one for the explorer, and one for the moves.

use egui::{Rect, Shape, Ui, vec2};
use wuzi_app::{MoveEntry, Overview, Part, Rank};

use super::column::{self, GAP, MARGIN, Measured};
use crate::parts::actions::BAR_HEIGHT;
use crate::parts::{self, chance, explorer, moves, tree};
use crate::scene::Scene;
use crate::theme::{TOUCH, UNIT};
use crate::widgets::{self, within};

/// In a shorter column, the explorer shares the tab's card.
const LEAST_HEIGHT: f32 = 66.0 * UNIT;

pub(super) fn show(ui: &mut Ui, side: Rect, scene: &mut Scene, overview: &Overview) {
    let (upper, entries, lower) = column::around_moves(&scene.view.parts);
    let apart = overview.explorer.as_ref().filter(|_| side.height() >= LEAST_HEIGHT);
    let explored = apart.and_then(|shown| shown.moves.as_ref()).map_or(0, Vec::len);
    let rows = (side.height() / (25.0 * UNIT)).floor().min(5.0).min(explored as f32);
    let explorer_height = 2.0 * MARGIN + explorer::height(rows);
    let tree_rows =
        if overview.tree.has_variations() && side.height() >= LEAST_HEIGHT { 2.5 } else { 1.0 };
    let main = scene.view.ranked(Rank::Main).next().map_or(0.0, |_| TOUCH + MARGIN);
    let least_for_moves = BAR_HEIGHT
        + main
        + tree_rows * tree::STEP
        + MARGIN
        + if entries.is_some() { 9.0 * UNIT } else { 0.0 };
    let needed = least_for_moves + GAP + apart.map_or(0.0, |_| explorer_height + GAP);

    let mut top =
        tab_card(ui, side.with_max_y(side.bottom() - needed), scene, upper, |ui, scene, rest| {
            if overview.explorer.is_some() {
                chance::headline(ui, scene, overview.chance.as_ref());
            }
            parts::show(ui, scene, rest);
            if let Some(shown) = overview.explorer.as_ref().filter(|_| apart.is_none()) {
                explorer::among_parts(ui, scene, shown);
            }
        }) + GAP;
    if let Some(shown) = apart {
        let card = side.with_min_y(top).with_max_y(top + explorer_height);
        ui.painter().add(widgets::card_shape(scene, card));
        explorer::show(&mut within(ui, card.shrink2(vec2(MARGIN, UNIT)), "explorer"), scene, shown);
        top = card.bottom() + GAP;
    }
    moves_card(ui, side.with_min_y(top), scene, overview, entries, lower);
}

/// The header, the tabs, and `contents` with the parts that follow them. Returns its bottom.
fn tab_card(
    ui: &mut Ui,
    room: Rect,
    scene: &mut Scene,
    all: &[Part],
    contents: impl FnOnce(&mut Ui, &mut Scene, &[Part]),
) -> f32 {
    let ground = ui.painter().add(Shape::Noop);
    let top = column::header(ui, room, scene);
    let end_of_tabs =
        all.iter().position(|part| matches!(part, Part::Tabs(_))).map_or(0, |index| index + 1);
    let (tabs, rest) = all.split_at(end_of_tabs);
    let tab = tabs.iter().flat_map(Part::actions).position(|tab| tab.is_selected);
    let mut row = within(ui, room.with_min_y(top + UNIT).shrink2(vec2(MARGIN, 0.0)), "tabs");
    parts::show(&mut row, scene, tabs);
    let top = row.min_rect().bottom();
    let measured = Measured::recall(ui, ("tab", tab, room.width() as u32));
    let place =
        room.with_min_y(top).with_max_y((top + measured.height).min(room.bottom()).max(top));
    let height = column::scrolled(ui, place, "tab", |ui| contents(ui, scene, rest));
    // It never shrinks, or the cards beneath would jump with every step through the game.
    let height = height.max(measured.height);
    measured.correct(ui, height);
    ui.painter().set(ground, widgets::card_shape(scene, room.with_max_y(place.bottom())));
    place.bottom()
}

/// The list where the tab has one, and the tree unless it would only repeat the list.
fn moves_card(
    ui: &mut Ui,
    card: Rect,
    scene: &mut Scene,
    overview: &Overview,
    entries: Option<&[MoveEntry]>,
    lower: &[Part],
) {
    let room = column::card_with_bar(ui, card, scene);
    let foot =
        column::foot(ui, room.with_min_y(room.top() + tree::STEP + MARGIN), scene, |ui, scene| {
            parts::show(ui, scene, lower)
        });
    let room = room.with_max_y(foot).shrink2(vec2(UNIT, 0.5 * MARGIN));
    let rows = overview.tree.nodes.iter().map(|node| node.row + 1).max().unwrap_or(1);
    let tree_height = match entries {
        None => room.height(),
        Some(_) if !overview.tree.has_variations() || room.height() < 3.0 * tree::STEP => 0.0,
        Some(_) => (rows as f32 * tree::STEP + UNIT).min(0.5 * room.height()),
    };
    let (list, branches) = room.split_top_bottom_at_y(room.bottom() - tree_height);
    if let Some(entries) = entries {
        moves::show(&mut within(ui, list, "moves"), scene, entries);
    }
    if tree_height > 0.0 {
        if entries.is_some() {
            ui.painter().hline(card.x_range(), branches.top() + 2.0, (1.0, scene.palette.edge));
        }
        let branches =
            branches.with_min_y(branches.top() + if entries.is_some() { UNIT } else { 0.0 });
        tree::show(&mut within(ui, branches, "tree"), scene, &overview.tree);
    }
}
