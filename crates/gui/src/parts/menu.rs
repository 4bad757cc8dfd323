//! Menus: under "More", and on a right click.

use egui::{
    Align2, Id, Key, Popup, PopupAnchor, PopupKind, RectAlign, Response, ScrollArea,
    SetOpenCommand, Ui, vec2,
};
use wuzi_app::{Action, Icon};

use crate::keyboard;
use crate::parts::actions::control;
use crate::scene::Scene;
use crate::theme::{BODY, SMALL, SMALL_RADIUS, UNIT, font};
use crate::widgets::{self, highlight, pressable};
use crate::words::Words;

const ROW_HEIGHT: f32 = 3.75 * UNIT;

pub(super) fn under_more(ui: &Ui, scene: &mut Scene, button: Response, actions: &[&Action]) {
    let is_asked_for = scene.view.dialog.is_none() && ui.input(|input| input.key_pressed(Key::F10));
    let toggle = (button.clicked() || is_asked_for).then_some(SetOpenCommand::Toggle);
    Popup::menu(&button)
        .open_memory(toggle)
        .align(RectAlign::TOP_END)
        .show(|ui| items(ui, scene, actions));
}

pub(super) fn on_right_click(scene: &mut Scene, target: &Response, actions: &[&Action]) {
    Popup::context_menu(target).show(|ui| items(ui, scene, actions));
}

/// For whichever move was right-clicked, which that click has brought onto the board.
pub(crate) fn of_the_move(ui: &Ui, scene: &mut Scene) {
    let actions = scene.view.move_menu();
    let open = (scene.opens_move_menu && !actions.is_empty()).then_some(SetOpenCommand::Bool(true));
    let id = Id::unique(("the move's menu", scene.view.id));
    let popup = Popup::new(id, ui.ctx().clone(), PopupAnchor::PointerFixed, ui.layer_id());
    popup.kind(PopupKind::Menu).open_memory(open).show(|ui| items(ui, scene, &actions));
}

fn items(ui: &mut Ui, scene: &mut Scene, actions: &[&Action]) {
    let keys = |ui: &Ui, action: &Action| {
        action.shortcuts.first().map(|&keys| keyboard::name(ui, keys)).unwrap_or_default()
    };
    let needed = |action: &&Action| {
        widgets::text_width(ui, &action.label) + widgets::text_width(ui, &keys(ui, action))
    };
    let size = vec2(actions.iter().map(needed).fold(0.0, f32::max) + 9.0 * UNIT, ROW_HEIGHT);
    ui.spacing_mut().item_spacing.y = 0.0;
    let height =
        (ui.ctx().content_rect().height() - 12.0 * UNIT).min(ROW_HEIGHT * actions.len() as f32);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        let item = |action: &&Action| {
            control(ui, scene, action, |ui, scene| {
                let response = pressable(ui, size, action.name(), action.is_selected);
                let (rect, palette) = (response.rect.shrink2(vec2(UNIT, 0.0)), scene.palette);
                highlight(ui, scene, &response, SMALL_RADIUS);
                if let Some(icon) = action.is_selected.then_some(Icon::Tick).or(action.icon) {
                    scene.icon(
                        ui,
                        icon,
                        rect.left_center() + vec2(UNIT, 0.0),
                        2.25 * UNIT,
                        palette.soft,
                    );
                }
                let label = Words::line(ui, &action.label, font(BODY), palette.text);
                label.paint(ui, Align2::LEFT_CENTER, rect.left_center() + vec2(3.5 * UNIT, 0.0));
                Words::line(ui, keys(ui, action), font(SMALL), palette.soft).paint(
                    ui,
                    Align2::RIGHT_CENTER,
                    rect.right_center(),
                );
                response
            })
        };
        let mut items = Vec::from_iter(actions.iter().map(item));
        items.retain(Response::enabled);
        if items.iter().any(Response::clicked) {
            ui.close();
        } else {
            keep_focus(ui, &items);
        }
    });
}

/// Up and Down go round the items, and the focus stays among them.
fn keep_focus(ui: &Ui, items: &[Response]) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as isize;
    let step = presses(Key::ArrowDown) - presses(Key::ArrowUp);
    let present = items.iter().position(Response::has_focus);
    if !items.is_empty() && (present.is_none() || step != 0) {
        let next = &items[present
            .map_or(0, |place| (place as isize + step).rem_euclid(items.len() as isize) as usize)];
        next.request_focus();
        next.scroll_to_me(None);
        keyboard::keep_focus_still(ui);
    }
}
