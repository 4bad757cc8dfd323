//! Actions as buttons.

use egui::{Align, Align2, Response, Sense, StrokeKind, Ui, Vec2, pos2, vec2};
use wuzi_app::{Action, Icon, Rank};

use crate::keyboard;
use crate::parts::menu;
use crate::scene::Scene;
use crate::theme::{
    BODY, CONTROL_HEIGHT, RADIUS, SMALL, SMALL_RADIUS, TITLE, TOUCH, UNIT, bold, font,
};
use crate::widgets::{self, highlight, pressable, within};
use crate::words::Words;

pub(crate) const BAR_HEIGHT: f32 = 7.5 * UNIT;
const ICON: f32 = 2.75 * UNIT;
const SMALL_ICON: f32 = 2.25 * UNIT;

/// Adds a control for an action, with its name, its keys or why it is off, and takes the action
/// on a click.
pub(crate) fn control(
    ui: &mut Ui,
    scene: &mut Scene,
    action: &Action,
    add: impl FnOnce(&mut Ui, &Scene) -> Response,
) -> Response {
    let mut response = ui.add_enabled_ui(action.off.is_none(), |ui| add(ui, scene)).inner;
    if let Some(why) = &action.off {
        response = response.on_disabled_hover_text(why);
    } else if let Some(&keys) = action.shortcuts.first() {
        let keys = keyboard::name(ui, keys);
        response = response.on_hover_text(format!("{} ({keys})", action.name()));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_keyboard_shortcut(keys));
    }
    if response.clicked() {
        scene.take(action);
    }
    response
}

/// What a button shows.
#[derive(Clone, Copy, Default)]
pub(crate) struct Face<'a> {
    pub label: &'a str,
    pub name: &'a str,
    pub icon: Option<Icon>,
    pub is_main: bool,
    pub is_selected: bool,
}

impl<'a> Face<'a> {
    pub fn plain(label: &'a str) -> Self {
        Self { label, name: label, ..Self::default() }
    }

    pub fn of(action: &'a Action) -> Self {
        let Action { label, icon, rank, is_selected, .. } = action;
        Self {
            label,
            name: action.name(),
            icon: *icon,
            is_main: *rank == Rank::Main,
            is_selected: *is_selected,
        }
    }

    fn icon_width(self) -> f32 {
        if self.icon.is_some() { SMALL_ICON + 0.75 * UNIT } else { 0.0 }
    }

    pub fn snug_width(self, ui: &Ui) -> f32 {
        let bolder = if self.is_main { 1.25 } else { 1.0 };
        (bolder * widgets::text_width(ui, self.label) + self.icon_width() + 3.0 * UNIT)
            .max(CONTROL_HEIGHT)
    }

    /// Its icon and its words side by side.
    pub fn button(self, ui: &mut Ui, scene: &Scene, width: f32) -> Response {
        let palette = scene.palette;
        let (font, ink, least) = match self {
            Self { is_main: true, .. } => (bold(TITLE), palette.on_main, TOUCH),
            Self { is_selected: true, .. } => (font(BODY), palette.accent, CONTROL_HEIGHT),
            _ => (font(BODY), palette.text, CONTROL_HEIGHT),
        };
        let words = Words::fitted(
            ui,
            self.label,
            font,
            ink,
            (width - self.icon_width() - UNIT, 2),
            Align::Center,
        );
        let response = pressable(
            ui,
            vec2(width, least.max(words.size().y + UNIT)),
            self.name,
            self.is_selected,
        );
        let (rect, radius) = (response.rect, if self.is_main { RADIUS } else { SMALL_RADIUS });
        if self.is_main {
            scene.art.main.paint(ui.painter(), rect, radius);
        } else {
            let (fill, rim) = if self.is_selected {
                (palette.tint, palette.accent)
            } else {
                (palette.raised, palette.edge)
            };
            ui.painter().rect(rect, radius, fill, (1.0, rim), StrokeKind::Inside);
        }
        highlight(ui, scene, &response, radius);
        let text = words.paint(
            ui,
            Align2::CENTER_CENTER,
            rect.center() + vec2(self.icon_width() / 2.0, 0.0),
        );
        if let Some(icon) = self.icon {
            let center = pos2(text.left() - self.icon_width() + SMALL_ICON / 2.0, rect.center().y);
            scene.icon(ui, icon, center, SMALL_ICON, ink);
        }
        response
    }

    /// Its icon over its word.
    pub fn tool(self, ui: &mut Ui, scene: &Scene, size: Vec2, quiet: egui::Color32) -> Response {
        let response = pressable(ui, size, self.name, self.is_selected);
        let (font, ink) = if self.is_selected {
            (bold(SMALL), scene.palette.accent)
        } else {
            (font(SMALL), quiet)
        };
        let words = Words::fitted(ui, self.label, font, ink, (size.x - 2.0, 2), Align::Center);
        let rise = ((words.size().y + 2.0) / 2.0).max(9.5);
        let center = response.rect.center() - vec2(0.0, rise);
        if self.is_selected {
            let pill = egui::Rect::from_center_size(
                center,
                vec2(size.x.min(7.0 * UNIT) - UNIT, 3.5 * UNIT),
            );
            ui.painter().rect_filled(pill, RADIUS, scene.palette.tint);
        }
        highlight(ui, scene, &response, SMALL_RADIUS);
        if let Some(icon) = self.icon {
            scene.icon(ui, icon, center, ICON, ink);
        }
        words.paint(ui, Align2::CENTER_TOP, center + vec2(0.0, ICON / 2.0 + 2.0));
        response
    }
}

/// As wide as its words.
pub(crate) fn snug(ui: &mut Ui, scene: &mut Scene, action: &Action) {
    let width = Face::of(action).snug_width(ui).min(ui.max_rect().width());
    control(ui, scene, action, |ui, scene| Face::of(action).button(ui, scene, width));
}

/// As wide as there is room.
pub(crate) fn wide(ui: &mut Ui, scene: &mut Scene, action: &Action) {
    control(ui, scene, action, |ui, scene| {
        Face::of(action).button(ui, scene, ui.available_width())
    });
}

pub(crate) fn tool(
    ui: &mut Ui,
    scene: &mut Scene,
    action: &Action,
    size: Vec2,
    ink: egui::Color32,
) {
    control(ui, scene, action, |ui, scene| Face::of(action).tool(ui, scene, size, ink));
}

/// Its icon alone.
pub(crate) fn tap(ui: &mut Ui, scene: &mut Scene, action: &Action) {
    tap_of_side(ui, scene, action, CONTROL_HEIGHT);
}

/// A `row`, and at its end any further action as an icon in a square of this `side`.
pub(crate) fn with_side_action(
    ui: &mut Ui,
    scene: &mut Scene,
    action: Option<&Action>,
    side: f32,
    row: impl FnOnce(&mut Ui, &mut Scene),
) {
    let Some(action) = action else { return row(ui, scene) };
    let width = ui.available_width() - side;
    let taken = ui.scope(|ui| {
        ui.set_max_width(width);
        row(ui, scene);
    });
    let square =
        Align2::LEFT_CENTER.anchor_size(taken.response.rect.right_center(), Vec2::splat(side));
    tap_of_side(&mut within(ui, square, taken.response.id), scene, action, side);
}

fn tap_of_side(ui: &mut Ui, scene: &mut Scene, action: &Action, side: f32) {
    let response = control(ui, scene, action, |ui, scene| {
        let response = pressable(ui, Vec2::splat(side), action.name(), action.is_selected);
        highlight(ui, scene, &response, SMALL_RADIUS);
        if let Some(icon) = action.icon {
            scene.icon(ui, icon, response.rect.center(), ICON - 2.0, scene.palette.soft);
        }
        response
    });
    if action.shortcuts.is_empty() {
        response.on_hover_text(action.name());
    }
}

/// Side by side, on as many lines as it takes.
pub(crate) fn wrapped<'a>(
    ui: &mut Ui,
    scene: &mut Scene,
    actions: impl IntoIterator<Item = &'a Action>,
) {
    let mut actions = actions.into_iter().peekable();
    if actions.peek().is_none() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(0.75 * UNIT);
        for (index, action) in actions.enumerate() {
            // A scope does not wrap by itself.
            if index > 0 && Face::of(action).snug_width(ui) > ui.available_size_before_wrap().x {
                ui.end_row();
            }
            snug(ui, scene, action);
        }
    });
}

/// Equal buttons, which thus stay put when their words change.
pub(crate) fn row(ui: &mut Ui, scene: &mut Scene, actions: &[&Action]) {
    if !actions.is_empty() {
        ui.columns(actions.len(), |columns| {
            columns.iter_mut().zip(actions).for_each(|(ui, action)| wide(ui, scene, action));
        });
    }
}

pub(crate) fn tabs(ui: &mut Ui, scene: &mut Scene, tabs: &[Action]) {
    let width = ui.available_width().min(20.0 * UNIT * tabs.len() as f32);
    let (rect, _) = ui.allocate_exact_size(vec2(width, CONTROL_HEIGHT), Sense::hover());
    let palette = scene.palette;
    ui.painter().rect_filled(rect, SMALL_RADIUS + 2.0, palette.raised);
    // A long word takes room from the short ones.
    let natural = |tab: &Action| Words::line(ui, &tab.label, bold(BODY), palette.soft).size().x;
    let natural = Vec::from_iter(tabs.iter().map(natural));
    let (all, inside) = (natural.iter().sum::<f32>(), rect.shrink(3.0));
    let padding = ((inside.width() - all) / tabs.len() as f32).max(UNIT);
    let scale = (inside.width() - padding * tabs.len() as f32) / all;
    let mut left = inside.left();
    for (tab, natural) in tabs.iter().zip(natural) {
        let cell = inside.with_min_x(left).with_max_x(left + natural * scale + padding);
        left = cell.right();
        control(&mut within(ui, cell, &tab.label), scene, tab, |ui, scene| {
            let response = pressable(ui, cell.size(), tab.name(), tab.is_selected);
            let (font, ink) = if tab.is_selected {
                (bold(BODY), palette.accent)
            } else {
                (font(BODY), palette.soft)
            };
            if tab.is_selected {
                ui.painter().rect_filled(cell, SMALL_RADIUS, palette.card);
            }
            highlight(ui, scene, &response, SMALL_RADIUS);
            let fit = |size, rows| {
                let font = egui::FontId { size, ..font.clone() };
                Words::fitted(ui, &tab.label, font, ink, (cell.width() - 4.0, rows), Align::Center)
            };
            let words = Some(fit(BODY, 1)).filter(|words| !words.is_cut());
            let words = words.unwrap_or_else(|| fit(SMALL - 1.0, 2));
            words.paint(ui, Align2::CENTER_CENTER, cell.center());
            response
        });
    }
}

/// So many equal parts of `whole`, from the left.
pub(crate) fn cells(whole: egui::Rect, count: usize) -> impl Iterator<Item = egui::Rect> {
    let size = vec2(whole.width() / count as f32, whole.height());
    (0..count).map(move |index| {
        egui::Rect::from_min_size(whole.min + vec2(size.x * index as f32, 0.0), size)
    })
}

/// The screen's bar of actions, and last a button for its menu.
pub(crate) fn bar(ui: &mut Ui, scene: &mut Scene, rect: egui::Rect) {
    let (view, ink) = (scene.view, scene.palette.soft);
    ui.painter().hline(rect.x_range(), rect.top(), (1.0, scene.palette.edge));
    let menu = Vec::from_iter(view.ranked(Rank::Menu));
    let count = view.ranked(Rank::Bar).count() + usize::from(!menu.is_empty());
    let mut actions = view.ranked(Rank::Bar);
    for (index, cell) in cells(rect.shrink(3.0), count).enumerate() {
        let ui = &mut within(ui, cell, ("tool", index));
        if let Some(action) = actions.next() {
            tool(ui, scene, action, cell.size(), ink);
        } else {
            let more = scene.texts.get("action-more");
            let response = Face { icon: Some(Icon::More), ..Face::plain(&more) }.tool(
                ui,
                scene,
                cell.size(),
                ink,
            );
            menu::under_more(ui, scene, response.on_hover_text(format!("{more} (F10)")), &menu);
        }
    }
}
