//! The tree of variations: a stone for each move, and a row for each line.

use egui::accesskit::Role;
use egui::style::ScrollAnimation;
use egui::{
    Align, Align2, Color32, CursorIcon, Pos2, Rect, ScrollArea, Sense, Shape, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};
use wuzi_app::{Tree, TreeNode};
use wuzi_rules::Color;

use crate::scene::Scene;
use crate::theme::{SMALL, UNIT, bold};
use crate::widgets;
use crate::words::Words;

pub(crate) const STEP: f32 = 4.0 * UNIT;
const RADIUS: f32 = 0.36 * STEP;

pub(crate) fn show(ui: &mut Ui, scene: &mut Scene, tree: &Tree) {
    let current = tree.nodes[tree.current];
    let has_moved = widgets::has_changed(ui, "scrolled to", (current, ui.available_size()));
    ScrollArea::both().id_salt("tree").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        let place = |node: &TreeNode| vec2(node.column as f32, node.row as f32) * STEP;
        let size = tree.nodes.iter().map(place).fold(Vec2::ZERO, Vec2::max) + Vec2::splat(STEP);
        let (all, mut response) = ui.allocate_exact_size(size, Sense::CLICK);
        response
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, scene.texts.get("move-tree")));
        let cell = |node: &TreeNode| Rect::from_min_size(all.min + place(node), Vec2::splat(STEP));
        if has_moved {
            // The middle of the width, but no further up or down than it must.
            let wide = vec2((ui.clip_rect().width() - STEP) / 3.0, 0.0);
            ui.scroll_to_rect_animation(
                cell(&current).expand2(wide),
                None::<Align>,
                ScrollAnimation::none(),
            );
        }
        for node in &tree.nodes {
            if let Some(parent) = node.parent.map(|parent| cell(&tree.nodes[parent]))
                && ui.is_rect_visible(parent.union(cell(node)))
            {
                edge(ui, scene, parent.center(), cell(node).center(), node.is_on_line);
            }
        }
        for node in tree.nodes.iter().filter(|node| ui.is_rect_visible(cell(node))) {
            stone(ui, scene, cell(node).center(), node);
        }
        ui.painter().circle_stroke(
            cell(&current).center(),
            RADIUS + 3.0,
            (2.0, scene.palette.accent),
        );

        let pointer = response.hover_pos();
        if let Some(index) =
            pointer.and_then(|at| tree.nodes.iter().position(|node| cell(node).contains(at)))
        {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
            scene.opens_move_menu |= response.secondary_clicked();
            if response.clicked() || response.secondary_clicked() {
                scene.send(tree.choose.event(index));
            }
        }
    });
}

fn edge(ui: &Ui, scene: &Scene, from: Pos2, to: Pos2, is_on_line: bool) {
    let mut points = vec![from, pos2(from.x, from.y.max(to.y - STEP)), to];
    points.dedup();
    let stroke = if is_on_line { (2.0, scene.palette.accent) } else { (1.0, scene.palette.faint) };
    ui.painter().add(Shape::line(points, stroke));
}

fn stone(ui: &Ui, scene: &Scene, center: Pos2, node: &TreeNode) {
    let palette = scene.palette;
    if node.goes_on {
        ui.painter().hline(center.x..=center.x + RADIUS + 6.0, center.y, (1.0, palette.faint));
    }
    match node.turn {
        Some((number, color)) => {
            widgets::small_stone(ui, scene, center, RADIUS, color);
            let ink = if color == Color::Black { Color32::WHITE } else { Color32::BLACK };
            let size = if number < 100 { SMALL } else { 0.8 * SMALL };
            Words::line(ui, number, bold(size), ink).paint(ui, Align2::CENTER_CENTER, center);
        }
        None => _ = ui.painter().circle_filled(center, 0.4 * RADIUS, palette.soft),
    }
    if node.has_comment {
        ui.painter().circle_filled(center + vec2(RADIUS, -RADIUS), 2.5, palette.accent);
    }
}
