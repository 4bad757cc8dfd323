//! What the coach and the analysis draw on a board.

use egui::{Color32, Rect, Stroke, StrokeKind, Vec2};
use wuzi_app::{Stone, Tag};
use wuzi_coach::shapes::Kind;
use wuzi_rules::{Color, Point};

use super::paint::Brush;
use crate::theme::{BEST, CAUTION, OPTION, THREAT};

impl Brush<'_> {
    fn band(&self, ends: [Point; 2], stroke: Stroke) {
        let ends = ends.map(|end| self.geometry.center(end));
        self.painter.line_segment(ends, stroke);
        for end in ends {
            self.painter.circle_filled(end, stroke.width, stroke.color);
        }
    }

    /// A three is a thin line and a four a thick one, whatever their colours look like.
    pub fn threats(&self) {
        for row in &self.view.rows {
            let stroke = if row.kind == Kind::OpenThree {
                self.stroke(0.07, CAUTION)
            } else {
                self.stroke(0.14, THREAT)
            };
            self.band(row.ends(), stroke);
        }
        if let Some([from, to]) = self.view.area {
            let area = Rect::from_two_pos(self.geometry.center(from), self.geometry.center(to))
                .expand(self.geometry.step / 2.0);
            self.painter.rect(
                area,
                self.geometry.step / 3.0,
                BEST.gamma_multiply(0.16),
                self.stroke(0.06, BEST),
                StrokeKind::Inside,
            );
        }
    }

    pub fn tags(&self) {
        let step = self.geometry.step;
        for tag in &self.view.tags {
            let middle = self.geometry.at(0, 0) + Vec2::new(tag.middle[0], -tag.middle[1]) * step;
            let scale = step.min(36.0);
            let pill = Rect::from_center_size(middle, Vec2::new(tag.width, Tag::HEIGHT) * scale);
            self.painter.rect_filled(pill, pill.height() / 2.0, THREAT);
            self.text(middle, &tag.text, Tag::LETTERING * scale, Color32::WHITE);
        }
    }

    /// Shades the points that the opening rule bars. A mesh has no soft edges to leave seams.
    pub fn barred(&self) {
        let mut shade = egui::Mesh::default();
        for &point in &self.view.barred {
            shade.add_colored_rect(
                Rect::from_center_size(
                    self.geometry.center(point),
                    Vec2::splat(self.geometry.step),
                ),
                Color32::from_black_alpha(72),
            );
        }
        self.painter.add(shade);
    }

    pub fn foul_rows(&self, point: Point) {
        for (_, ends) in self.view.foul_rows.iter().filter(|row| row.0 == point) {
            self.band(*ends, self.stroke(0.1, THREAT));
        }
    }

    /// Stones that are not there, faded in as far as `shown` counts.
    pub fn ghosts(&self, ghosts: &[Stone], shown: f32) {
        for (index, ghost) in ghosts.iter().enumerate() {
            let opacity = (shown - index as f32).clamp(0.0, 1.0);
            let (center, radius) =
                (self.geometry.center(ghost.point), self.geometry.stone_radius());
            let [fill, ink] = if ghost.color == Color::Black {
                [Color32::BLACK, Color32::WHITE]
            } else {
                [Color32::WHITE, Color32::BLACK]
            };
            let outline = self.stroke(0.05, OPTION.gamma_multiply(opacity));
            self.painter.circle(
                center,
                0.86 * radius,
                fill.gamma_multiply(0.68 * opacity),
                outline,
            );
            self.text(
                center,
                ghost.number.unwrap_or_default(),
                radius,
                ink.gamma_multiply(opacity),
            );
        }
    }

    pub fn candidates(&self) {
        let radius = self.geometry.stone_radius();
        for &point in &self.view.losing {
            let mark =
                Rect::from_center_size(self.geometry.center(point), Vec2::splat(0.36 * radius));
            self.painter.rect_filled(mark, 1, THREAT.gamma_multiply(0.8));
        }
        for (rank, candidate) in self.view.candidates.iter().enumerate() {
            let center = self.geometry.center(candidate.point);
            let fill = if rank == 0 { BEST } else { OPTION };
            self.painter.circle(center, 0.95 * radius, fill, self.stroke(0.035, Color32::WHITE));
            self.text(center, candidate.label(self.scene.texts), 0.75 * radius, Color32::WHITE);
        }
    }
}
