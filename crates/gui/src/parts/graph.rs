//! A line over time, for win chances and for the rating.

use egui::accesskit::Role;
use egui::{Align2, Color32, Mesh, Pos2, Rect, Sense, Shape, Ui, WidgetInfo, emath, pos2, vec2};
use wuzi_app::{Graph, GraphKind, Mark};
use wuzi_rules::Color;

use crate::scene::Scene;
use crate::theme::{CAUTION, SMALL, SMALL_RADIUS, THREAT, UNIT, font};
use crate::words::Words;

pub(crate) fn show(ui: &mut Ui, scene: &mut Scene, graph: &Graph, height: f32) {
    let palette = scene.palette;
    let fills = match graph.kind {
        GraphKind::Chances => [palette.white, palette.black],
        GraphKind::Trend => [Color32::TRANSPARENT, palette.accent.gamma_multiply(0.15)],
    };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &graph.name));
    let inner = rect.shrink(0.75 * UNIT);
    let last = graph.values.len().saturating_sub(1);
    let heights = f64::from(inner.bottom())..=f64::from(inner.top());
    let y = |value| emath::remap_clamp(value, graph.range.clone(), heights.clone()) as f32;
    let at = |index: usize| {
        pos2(
            inner.left() + inner.width() * index as f32 / last.max(1) as f32,
            y(graph.values[index]),
        )
    };
    let line: Vec<Pos2> = (0..graph.values.len()).map(at).collect();

    let painter = ui.painter();
    painter.rect(rect, SMALL_RADIUS, palette.card, (1.0, palette.edge), egui::StrokeKind::Inside);
    painter.add(areas(&line, inner, fills));
    for (value, label) in &graph.guides {
        painter.hline(inner.x_range(), y(*value), (1.0, Color32::GRAY.gamma_multiply(0.5)));
        painter.text(
            pos2(inner.left() + 2.0, y(*value)),
            Align2::LEFT_BOTTOM,
            label,
            font(SMALL),
            palette.soft,
        );
    }
    painter.add(Shape::line(
        line,
        (1.5, if graph.kind == GraphKind::Chances { palette.faint } else { palette.accent }),
    ));
    if graph.kind == GraphKind::Chances {
        let sides = [
            (Color::White, Align2::LEFT_TOP, fills),
            (Color::Black, Align2::LEFT_BOTTOM, [fills[1], fills[0]]),
        ];
        for (color, corner, [ground, ink]) in sides {
            let words = Words::line(ui, scene.texts.color(color), font(SMALL), ink);
            let place = corner.align_size_within_rect(words.size() + vec2(UNIT, 0.0), inner);
            painter.rect_filled(place, 0, ground);
            words.paint(ui, Align2::CENTER_CENTER, place.center());
        }
    }
    if let Some(current) = graph.current {
        painter.vline(at(current).x, rect.y_range(), (2.0, palette.accent));
    }
    for &(index, mark) in &graph.marks {
        let (radius, color) = match mark {
            Mark::Latest => (4.0, palette.accent),
            Mark::Inaccuracy => (2.5, Color32::from_rgb(214, 160, 20)),
            Mark::Mistake => (3.5, CAUTION),
            Mark::Blunder => (4.5, THREAT),
        };
        painter.circle(at(index), radius, color, (1.0, Color32::WHITE));
    }
    if let Some((pointer, choose)) =
        response.on_hover_text(&graph.name).interact_pointer_pos().zip(graph.choose.as_ref())
    {
        let share = ((pointer.x - inner.left()) / inner.width()).clamp(0.0, 1.0);
        let index = (share * last as f32).round() as usize;
        if Some(index) != graph.current {
            scene.send(choose.event(index));
        }
    }
}

/// Above the line, and below it.
fn areas(line: &[Pos2], within: Rect, fills: [Color32; 2]) -> Mesh {
    let mut areas = Mesh::default();
    for (edge, fill) in [within.top(), within.bottom()].into_iter().zip(fills) {
        for pair in line.windows(2) {
            let first = areas.vertices.len() as u32;
            for corner in [pair[0], pair[1], pos2(pair[1].x, edge), pos2(pair[0].x, edge)] {
                areas.colored_vertex(corner, fill);
            }
            areas.add_triangle(first, first + 1, first + 2);
            areas.add_triangle(first, first + 2, first + 3);
        }
    }
    areas
}
