use egui::{Align2, Color32, Painter, Pos2, Rect, Shadow, Stroke, StrokeKind, Vec2, vec2};
use wuzi_app::BoardView;
use wuzi_rules::{Color, Point};

use super::Geometry;
use crate::scene::Scene;
use crate::theme::{BEST, GLOW, RADIUS, SMALL_RADIUS, THREAT, font};
use crate::widgets;

/// Paints one board, layer by layer.
pub(super) struct Brush<'a> {
    pub painter: &'a Painter,
    pub scene: &'a Scene<'a>,
    pub view: &'a BoardView,
    pub geometry: Geometry,
}

impl Brush<'_> {
    pub fn stroke(&self, share_of_step: f32, color: Color32) -> Stroke {
        Stroke::new((self.geometry.step * share_of_step).clamp(1.0, 8.0), color)
    }

    pub fn text(&self, at: Pos2, text: impl ToString, size: f32, color: Color32) {
        // Whole sizes keep the glyph atlas small while the window is resized.
        self.painter.text(at, Align2::CENTER_CENTER, text, font(size.round().max(1.0)), color);
    }

    pub fn board(&self) {
        let Geometry { rect, rim, .. } = self.geometry;
        let painter = self.painter;
        let corner = if rim > 0.0 { RADIUS } else { SMALL_RADIUS };
        if rim > 0.0 {
            let shadow = Shadow {
                offset: [0, 8],
                blur: 28,
                spread: 0,
                color: Color32::from_black_alpha(80),
            };
            painter.add(shadow.as_shape(rect, corner));
        }
        self.scene.art.board.paint(painter, rect, corner);
        painter.rect_stroke(rect, corner, (1.0, Color32::from_white_alpha(40)), StrokeKind::Inside);
        Brush { painter: &painter.with_clip_rect(rect.shrink(1.0)), ..*self }.lines();
        if rim > 0.0 && self.geometry.window.is_none() {
            self.coordinates();
        }
    }

    pub fn lines(&self) {
        let Geometry { size, step, rim, .. } = self.geometry;
        let (painter, ink) = (self.painter, self.scene.palette.ink);
        let grid = Rect::from_two_pos(
            self.geometry.at(0, 0),
            self.geometry.at(size.width() - 1, size.height() - 1),
        );
        if BoardView::has_squares(size) {
            let (all, line) = (grid.expand(step / 2.0), self.stroke(0.02, ink));
            for offset in [step, 2.0 * step] {
                painter.vline(all.left() + offset, all.y_range(), line);
                painter.hline(all.x_range(), all.top() + offset, line);
            }
            return;
        }
        let pixels = painter.pixels_per_point();
        let thin = (step * pixels / 56.0).round().clamp(1.0, 3.0) / pixels;
        let line = Stroke::new(thin, ink.gamma_multiply((step / 24.0).clamp(0.3, 0.55)));
        if self.scene.has_x_and_o() {
            let all = grid.expand(step / 2.0);
            for column in 0..=size.width() {
                painter.vline(all.left() + column as f32 * step, all.y_range(), line);
            }
            for row in 0..=size.height() {
                painter.hline(all.x_range(), all.top() + row as f32 * step, line);
            }
            return;
        }
        for column in 1..size.width() - 1 {
            painter.vline(self.geometry.at(column, 0).x, grid.y_range(), line);
        }
        for row in 1..size.height() - 1 {
            painter.hline(grid.x_range(), self.geometry.at(0, row).y, line);
        }
        painter.rect_stroke(
            grid,
            0,
            if rim > 0.0 { Stroke::new(2.0 * thin, ink) } else { line },
            StrokeKind::Middle,
        );
        for star in size.star_points() {
            painter.circle_filled(self.on_line(self.geometry.center(star)), 0.095 * step, ink);
        }
    }

    /// Lines are drawn on whole pixels, so what sits on them must be too.
    fn on_line(&self, at: Pos2) -> Pos2 {
        Pos2::new(
            self.painter.round_to_pixel_center(at.x),
            self.painter.round_to_pixel_center(at.y),
        )
    }

    fn coordinates(&self) {
        let Geometry { rect, size, step, rim, .. } = self.geometry;
        let (edge, ink, text_size) = (
            // Squares reach half a step further out than lines.
            rect.shrink(if self.scene.has_x_and_o() { 0.55 } else { 0.85 } * rim),
            self.scene.palette.ink,
            (0.66 * rim).clamp(11.0, 16.0).min(0.62 * step),
        );
        for point in size.points() {
            let at = self.geometry.center(point);
            if point.row() == 0 {
                self.text(Pos2::new(at.x, edge.bottom()), point.letter(), text_size, ink);
            }
            if point.column() == 0 {
                self.text(Pos2::new(edge.left(), at.y), point.row() + 1, text_size, ink);
            }
        }
    }

    /// Lights the winning rows from beneath, as far along each as `progress` has come.
    pub fn halo(&self, progress: f32) {
        for row in &self.view.winning_rows {
            for (index, &point) in row.iter().enumerate() {
                let lit = (progress * row.len() as f32 - index as f32).clamp(0.0, 1.0);
                let (center, radius) = (self.geometry.center(point), self.geometry.stone_radius());
                self.scene.art.glow(self.painter, center, 2.3 * radius, GLOW.gamma_multiply(lit));
            }
        }
    }

    pub fn stones(&self, lift: impl Fn(Point) -> f32) {
        for stone in &self.view.stones {
            let lift = lift(stone.point);
            self.stone(stone.point, stone.color, 1.0 - 0.4 * lift, lift);
        }
    }

    pub fn stone(&self, point: Point, color: Color, opacity: f32, lift: f32) {
        let (center, radius) = (self.geometry.center(point), self.geometry.stone_radius());
        if self.scene.has_x_and_o() {
            let radius = radius * (1.0 + 0.25 * lift);
            return widgets::x_or_o(self.painter, self.scene, center, radius, color, opacity);
        }
        self.scene.art.stone(self.painter, center, radius, color, opacity, lift);
    }

    /// X and O have no face to write on, so a small one is put beneath.
    pub fn write_on(&self, point: Point, color: Color, text: impl ToString, size: f32) {
        let (center, palette) = (self.geometry.center(point), self.scene.palette);
        let (face, ink) = match color {
            Color::Black => (palette.black, Color32::WHITE),
            Color::White => (palette.white, Color32::BLACK),
        };
        if self.scene.has_x_and_o() {
            self.painter.circle_filled(center, 0.6 * self.geometry.stone_radius(), face);
        }
        self.text(center, text, size, ink);
    }

    pub fn ghost(&self, point: Point, color: Color) {
        if self.view.stone(point).is_none()
            && !self.view.forbidden.contains(&point)
            && !self.view.barred.contains(&point)
        {
            self.stone(point, color, 0.5, 0.0);
        }
        self.ring(point, 1.14, self.stroke(0.05, Color32::WHITE));
    }

    /// Among X and O it is the square's outline, since a ring would be taken for an O.
    fn ring(&self, point: Point, share_of_stone: f32, stroke: Stroke) {
        let center = self.geometry.center(point);
        if self.scene.has_x_and_o() {
            let square = Rect::from_center_size(center, Vec2::splat(self.geometry.step));
            self.painter.rect_stroke(square, 0, stroke, StrokeKind::Middle);
        } else {
            let radius = share_of_stone * self.geometry.stone_radius();
            self.painter.circle_stroke(center, radius, stroke);
        }
    }

    pub fn marks(&self, numbers: bool) {
        let (view, radius) = (self.view, self.geometry.stone_radius());
        let labelled = |point| view.labels.iter().any(|label| label.0 == point);
        for stone in view.stones.iter().filter(|stone| numbers && !labelled(stone.point)) {
            if let Some(number) = stone.number.filter(|_| view.ghosts.is_empty()) {
                let size = radius * if number < 100 { 1.0 } else { 0.8 };
                self.write_on(stone.point, stone.color, number, size);
            }
        }
        for &point in view.winning_rows.iter().flatten() {
            self.ring(point, 0.98, self.stroke(0.07, GLOW));
        }
        match view.last {
            Some(last) if numbers || labelled(last) || self.scene.has_x_and_o() => {
                self.ring(last, 0.86, self.stroke(0.06, THREAT))
            }
            Some(last) => drop(self.painter.circle_filled(
                self.geometry.center(last),
                (0.26 * radius).min(14.0),
                THREAT,
            )),
            None => {}
        }
        for &point in &view.forbidden {
            let center = self.geometry.center(point);
            if self.scene.has_x_and_o() {
                // A cross would be taken for an X, so it is the sign for no entry.
                let arm = vec2(0.4 * radius, 0.0);
                self.painter.circle_filled(center, 0.6 * radius, THREAT);
                self.painter
                    .line_segment([center - arm, center + arm], self.stroke(0.1, Color32::WHITE));
                continue;
            }
            for arm in [vec2(0.45, 0.45) * radius, vec2(0.45, -0.45) * radius] {
                self.painter.line_segment([center - arm, center + arm], self.stroke(0.085, THREAT));
            }
        }
        if let Some(hint) = view.hint {
            self.scene.art.glow(
                self.painter,
                self.geometry.center(hint),
                1.7 * radius,
                Color32::from_rgb(170, 255, 200),
            );
            self.ring(hint, 0.72, self.stroke(0.08, BEST));
        }
        for (point, label) in &view.labels {
            let (center, stone) = (self.geometry.center(*point), view.stone(*point));
            if stone.is_none() {
                self.painter.circle_filled(center, 0.8 * radius, self.scene.palette.board[0]);
            }
            let label: String = wuzi_record::printable(label).chars().take(4).collect();
            let size = radius
                * (2.4 / label.chars().map(|c| c.len_utf8().min(2)).sum::<usize>() as f32)
                    .clamp(0.55, 1.15);
            match stone {
                Some(stone) => self.write_on(*point, stone.color, label, size),
                None => self.text(center, label, size, self.scene.palette.ink),
            }
        }
    }
}
