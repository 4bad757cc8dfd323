use wuzi_app::BoardView;
use wuzi_rules::{Point, Size};

/// The distance between two lines, in the drawing's units.
pub const STEP: i32 = 40;

/// The top left point is at the origin.
#[derive(Clone, Copy, PartialEq)]
pub struct Geometry(pub Size);

impl Geometry {
    pub fn at(self, point: Point) -> (i32, i32) {
        (point.column() * STEP, (self.0.height() - 1 - point.row()) * STEP)
    }

    /// Of the bottom right point.
    pub fn end(self) -> (i32, i32) {
        ((self.0.width() - 1) * STEP, (self.0.height() - 1) * STEP)
    }

    /// The size of a coordinate, which is about the same on the screen for every board.
    pub fn lettering(self) -> i32 {
        (self.0.width().max(self.0.height()) * 6 / 5).max(6)
    }

    /// Beyond the outer lines: on the left and below, where the coordinates are, and opposite.
    pub fn margins(self) -> (i32, i32) {
        let near = STEP / 2 + self.lettering() + 4;
        (near, if self.has_squares() { near } else { STEP / 2 + self.lettering() / 4 })
    }

    /// From an outer line to the middle of its coordinates.
    pub fn coordinate_distance(self) -> i32 {
        STEP / 2 + self.lettering() / 4 + 3
    }

    pub fn line(self, [from, to]: [Point; 2]) -> String {
        let ((x0, y0), (x1, y1)) = (self.at(from), self.at(to));
        format!("M{x0} {y0}L{x1} {y1}")
    }

    pub fn has_squares(self) -> bool {
        BoardView::has_squares(self.0)
    }

    pub fn grid(self) -> String {
        let (right, bottom) = self.end();
        let out = if self.has_squares() { STEP / 2 } else { 0 };
        let across =
            (out..=bottom).step_by(STEP as usize).map(|y| format!("M{} {y}H{}", -out, right + out));
        let down =
            (out..=right).step_by(STEP as usize).map(|x| format!("M{x} {}V{}", -out, bottom + out));
        across.chain(down).collect()
    }

    /// The lines between the points, for X and O.
    pub fn cells(self) -> String {
        let ((right, bottom), out) = (self.end(), STEP / 2);
        let from_edge = |end: i32| (-out..=end + out).step_by(STEP as usize);
        let across = from_edge(bottom).map(|y| format!("M{} {y}H{}", -out, right + out));
        let down = from_edge(right).map(|x| format!("M{x} {}V{}", -out, bottom + out));
        across.chain(down).collect()
    }
}
