//! Lists: of games, of sets of puzzles, of an engine's lines.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Button, CursorIcon, Label, Rect, Response, RichText, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};
use wuzi_app::{Action, Item, ListStyle, Rank};
use wuzi_rules::Point;

use crate::board;
use crate::parts::actions;
use crate::scene::Scene;
use crate::theme::{LARGE, RADIUS, SMALL, UNIT, font};
use crate::widgets::{self, weak};

const THUMBNAIL: f32 = 12.0 * UNIT;

/// Returns the point of the item under the pointer, if it has one.
pub(super) fn show(
    ui: &mut Ui,
    scene: &mut Scene,
    style: ListStyle,
    items: &[Item],
) -> Option<Point> {
    match style {
        ListStyle::Rows => items.iter().for_each(|item| row(ui, scene, item)),
        ListStyle::Tiles => {
            widgets::tiles(ui, 40.0 * UNIT, items, |ui, item| match item.actions.first() {
                Some(first) if first.label == item.title => row(ui, scene, item),
                _ => tile(ui, scene, item),
            })
        }
        ListStyle::Choices => {
            let choices = Vec::from_iter(items.iter().flat_map(|item| &item.actions));
            actions::row(ui, scene, &choices, &[]);
        }
        ListStyle::Diagrams => ui.columns(items.len(), |columns| {
            for (ui, item) in columns.iter_mut().zip(items) {
                ui.vertical_centered(|ui| diagram(ui, scene, item, items.len()));
            }
        }),
        ListStyle::Lines => {
            let lines = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.y = 0.25 * UNIT;
                items.iter().fold(None, |pointed, item| line(ui, scene, item).or(pointed))
            };
            return ui.scope(lines).inner;
        }
    }
    None
}

fn line(ui: &mut Ui, scene: &mut Scene, item: &Item) -> Option<Point> {
    let Some(action) = item.actions.first() else {
        ui.label(weak(&item.title));
        return None;
    };
    let response = actions::control(ui, scene, action, |ui, _| {
        ui.spacing_mut().button_padding = vec2(UNIT, 0.0);
        ui.spacing_mut().interact_size.y = 3.25 * UNIT;
        let button = Button::new(RichText::new(&item.title).size(SMALL)).right_text("").truncate();
        ui.add(button.min_size(vec2(ui.available_width(), 0.0)))
    });
    item.point.filter(|_| response.hovered() || response.has_focus())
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

/// One large button, with any further actions beside it.
fn row(ui: &mut Ui, scene: &mut Scene, item: &Item) {
    let Some((first, others)) = item.actions.split_first() else { return };
    let bar = if item.progress.is_some() { UNIT } else { 0.0 };
    let height = 6.25 * UNIT + 2.25 * UNIT * item.lines.len() as f32 + bar;
    let side = vec2(10.0 * UNIT, height);
    ui.horizontal(|ui| {
        let size = vec2(ui.available_width() - (side.x + UNIT) * others.len() as f32, height);
        actions::control(ui, scene, first, |ui, scene| large_button(ui, scene, size, item, first));
        for action in others {
            ui.spacing_mut().button_padding.x = 0.0;
            let button = Button::new(&action.label).corner_radius(RADIUS).fill(scene.palette.card);
            actions::control(ui, scene, action, |ui, _| ui.add_sized(side, button));
        }
    });
}

fn large_button(ui: &mut Ui, scene: &Scene, size: Vec2, item: &Item, action: &Action) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, action.name()));
    let visuals = ui.style().interact(&response);
    let palette = scene.palette;
    let (fill, strong, quiet) = match action.rank {
        Rank::Main => (palette.accent, palette.on_accent, palette.on_accent),
        _ => (visuals.bg_fill, palette.text, palette.weak_text),
    };
    ui.painter().rect(rect, RADIUS, fill, visuals.bg_stroke, StrokeKind::Inside);
    let mut words = rect.shrink2(vec2(2.0 * UNIT, 1.25 * UNIT));
    if let Some(view) = &item.picture {
        let picture = Rect::from_min_size(rect.min, Vec2::splat(size.y)).shrink(UNIT);
        board::picture(ui, picture, scene, view);
        words.min.x = picture.right() + 1.5 * UNIT;
    }
    let mut top = words.top();
    let lines = item.lines.iter().map(|line| (line, SMALL, quiet));
    for (text, size, color) in [(&item.title, LARGE, strong)].into_iter().chain(lines) {
        let mut job = LayoutJob::simple_singleline(text.clone(), font(size), color);
        job.wrap = TextWrapping::truncate_at_width(words.width());
        let galley = ui.painter().layout_job(job);
        let place = Rect::from_min_size(pos2(words.left(), top), galley.size());
        top = place.bottom();
        if size == SMALL {
            let label = ui.interact(place, response.id.with(text), Sense::hover());
            label.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
        }
        ui.painter().galley(place.min, galley, color);
    }
    if let Some(share) = item.progress {
        let bar = words.with_min_y(words.bottom() - 0.5 * UNIT);
        ui.painter().rect_filled(bar, 2, quiet.gamma_multiply(0.25));
        ui.painter().rect_filled(bar.with_max_x(bar.left() + share * bar.width()), 2, strong);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A small board, a few lines, and equal buttons, which thus stay put when their words change.
fn tile(ui: &mut Ui, scene: &mut Scene, item: &Item) {
    widgets::card(scene).inner_margin(1.5 * UNIT).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            thumbnail(ui, scene, item);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.3 * UNIT;
                ui.add(Label::new(&item.title).wrap());
                for line in &item.lines {
                    ui.add(Label::new(weak(line)).wrap());
                }
            });
        });
        actions::row(ui, scene, &Vec::from_iter(&item.actions), &[]);
    });
}

fn thumbnail(ui: &mut Ui, scene: &mut Scene, item: &Item) {
    // The keyboard and a screen reader have the buttons instead.
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(THUMBNAIL), Sense::CLICK);
    match &item.picture {
        Some(view) if ui.is_rect_visible(rect) => board::picture(ui, rect, scene, view),
        _ => _ = ui.painter().rect_filled(rect, RADIUS / 2, scene.palette.control),
    }
    if let Some(action) = item.actions.first()
        && response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    {
        scene.take(action);
    }
}
