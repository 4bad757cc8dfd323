use egui::{Pos2, Rect, Vec2, vec2};
use wuzi_app::BoardView;
use wuzi_rules::{Point, Size};

/// Where a board and its points lie on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry {
    pub rect: Rect,
    pub size: Size,
    /// The distance between lines.
    pub step: f32,
    /// The width of the rim that holds the coordinates; 0 if there are none.
    pub rim: f32,
    /// The corners of the part that is shown, if it is not all.
    pub window: Option<[Point; 2]>,
}

impl Geometry {
    /// The largest board with coordinates that fits in the middle of `room`.
    pub fn fit(room: Rect, size: Size) -> Self {
        Self::with_rim(room, size, (room.size().min_elem() * 0.03).clamp(13.0, 24.0))
    }

    /// The same without coordinates.
    pub fn plain(room: Rect, size: Size) -> Self {
        Self::with_rim(room, size, 0.0)
    }

    fn with_rim(room: Rect, size: Size, rim: f32) -> Self {
        let steps = vec2(size.width() as f32, size.height() as f32) + Vec2::splat(0.2);
        let step = ((room.size() - Vec2::splat(2.0 * rim)) / steps).min_elem().max(1.0);
        let rect = Rect::from_center_size(room.center(), steps * step + Vec2::splat(2.0 * rim));
        Self { rect, size, step, rim, window: None }
    }

    /// The same place, filled by a part of the board.
    pub fn narrowed(self, window: Option<[Point; 2]>) -> Self {
        let Some([low, high]) = window else { return self };
        let step = self.rect.width() / ((high.column() - low.column()) as f32 + 1.4);
        Self { step, window, ..self }
    }

    fn middle(self) -> Vec2 {
        if let Some([low, high]) = self.window {
            return vec2((low.column() + high.column()) as f32, (low.row() + high.row()) as f32)
                / 2.0;
        }
        vec2((self.size.width() - 1) as f32, (self.size.height() - 1) as f32) / 2.0
    }

    pub fn at(self, column: i32, row: i32) -> Pos2 {
        self.rect.center()
            + (vec2(column as f32, row as f32) - self.middle()) * vec2(self.step, -self.step)
    }

    pub fn center(self, point: Point) -> Pos2 {
        self.at(point.column(), point.row())
    }

    pub fn stone_radius(self) -> f32 {
        self.step * if BoardView::has_squares(self.size) { 0.38 } else { 0.465 }
    }

    /// The nearest point, unless the position is more than half a step outside the lines.
    pub fn point_at(self, position: Pos2) -> Option<Point> {
        let at =
            ((position - self.rect.center()) / vec2(self.step, -self.step) + self.middle()).round();
        self.size.point(at.x as i32, at.y as i32)
    }
}
