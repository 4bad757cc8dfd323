//! A line over time, for win chances and for the rating.

use std::ops::RangeInclusive;

use egui::{
    Align2, Color32, Mesh, Pos2, Sense, Shape, Ui, WidgetInfo, accesskit::Role, emath, pos2, vec2,
};

use crate::scene::Scene;
use crate::theme::{RADIUS, SMALL, UNIT, font};

pub(crate) struct Graph<'a> {
    pub name: String,
    pub values: &'a [f64],
    pub range: RangeInclusive<f64>,
    pub height: f32,
    /// Above the line, and below it.
    pub fills: [Color32; 2],
    /// Heights to rule, each with a label.
    pub guides: Vec<(f64, String)>,
    /// Values to single out, each with a radius and a colour.
    pub dots: Vec<(usize, f32, Color32)>,
    pub current: Option<usize>,
}

impl Graph<'_> {
    /// Returns the index of the value that is clicked or dragged to.
    pub fn show(self, ui: &mut Ui, scene: &Scene) -> Option<usize> {
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width(), self.height),
            Sense::CLICK | Sense::DRAG,
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &self.name));
        let (inner, last) = (rect.shrink(0.5 * UNIT), self.values.len().saturating_sub(1));
        let y = |value| {
            emath::remap_clamp(
                value,
                self.range.clone(),
                f64::from(inner.bottom())..=f64::from(inner.top()),
            ) as f32
        };
        let at = |index: usize| {
            pos2(
                inner.left() + inner.width() * index as f32 / last.max(1) as f32,
                y(self.values[index]),
            )
        };
        let (painter, line): (_, Vec<Pos2>) =
            (ui.painter(), (0..self.values.len()).map(at).collect());
        painter.rect_filled(rect, RADIUS / 2, scene.palette.control);
        let mut areas = Mesh::default();
        for (edge, fill) in [inner.top(), inner.bottom()].into_iter().zip(self.fills) {
            for pair in line.windows(2) {
                let first = areas.vertices.len() as u32;
                [pair[0], pair[1], pos2(pair[1].x, edge), pos2(pair[0].x, edge)]
                    .into_iter()
                    .for_each(|corner| areas.colored_vertex(corner, fill));
                areas.add_triangle(first, first + 1, first + 2);
                areas.add_triangle(first, first + 2, first + 3);
            }
        }
        painter.add(areas);
        for (value, label) in &self.guides {
            painter.hline(inner.x_range(), y(*value), (1.0, Color32::GRAY.gamma_multiply(0.5)));
            painter.text(
                pos2(inner.left() + 2.0, y(*value)),
                Align2::LEFT_BOTTOM,
                label,
                font(SMALL),
                scene.palette.weak_text,
            );
        }
        painter.add(Shape::line(line, (1.5, scene.palette.accent)));
        if let Some(current) = self.current {
            painter.vline(at(current).x, rect.y_range(), (2.0, scene.palette.accent));
        }
        for &(index, radius, color) in &self.dots {
            painter.circle(at(index), radius, color, (1.0, Color32::WHITE));
        }
        let pointer = response.on_hover_text(&self.name).interact_pointer_pos()?;
        Some(
            ((pointer.x - inner.left()) / inner.width() * last as f32)
                .round()
                .clamp(0.0, last as f32) as usize,
        )
    }
}
