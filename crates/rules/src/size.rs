use std::fmt;
use std::str::FromStr;

use crate::{Direction, ParseError, Point, RulesError};

/// A board's width and height, each from 3 to 26. The default is 15×15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The shortest side of a board.
    pub const MIN_SIDE: i32 = 3;
    /// The longest side of a board: there are no more letters.
    pub const MAX_SIDE: i32 = 26;

    /// Checks both sides.
    pub fn new(width: i32, height: i32) -> Result<Self, RulesError> {
        let range = Self::MIN_SIDE..=Self::MAX_SIDE;
        if range.contains(&width) && range.contains(&height) {
            Ok(Self { width: width as u8, height: height as u8 })
        } else {
            Err(RulesError::Size { width, height })
        }
    }

    /// The number of columns.
    #[inline]
    pub fn width(self) -> i32 {
        self.width.into()
    }

    /// The number of rows.
    #[inline]
    pub fn height(self) -> i32 {
        self.height.into()
    }

    /// The number of points.
    #[inline]
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Whether the point lies on this board.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        point.column() < self.width() && point.row() < self.height()
    }

    /// The point `column` from the left and `row` from the bottom, if it lies on this board.
    #[inline]
    pub fn point(self, column: i32, row: i32) -> Option<Point> {
        Point::new(column, row).filter(|&point| self.contains(point))
    }

    /// The point `x` from the left and `y` from the *top*, as most files and protocols count.
    pub fn point_from_top(self, x: i32, y: i32) -> Option<Point> {
        self.point(x, (self.height() - 1).checked_sub(y)?)
    }

    /// The point's distance from the top edge.
    pub fn row_from_top(self, point: Point) -> i32 {
        self.height() - 1 - point.row()
    }

    /// The point `steps` along a line from `from`, if it lies on this board.
    #[inline]
    pub fn step(self, from: Point, direction: Direction, steps: i32) -> Option<Point> {
        self.point(from.column() + direction.right * steps, from.row() + direction.up * steps)
    }

    /// The middle point; where a side is even, the one right of or below the middle.
    pub fn center(self) -> Point {
        self.point_from_top(self.width() / 2, self.height() / 2)
            .expect("the middle is on the board")
    }

    /// The dots that help the eye on a larger board.
    pub fn star_points(self) -> Vec<Point> {
        let (width, height) = (self.width(), self.height());
        if width.min(height) < 9 {
            return Vec::new();
        }
        let inset = if width.min(height) < 13 { 2 } else { 3 };
        let rows = |column| [inset, height - 1 - inset].map(|row| self.point(column, row));
        let corners = [inset, width - 1 - inset].into_iter().flat_map(rows).flatten();
        corners.chain((width % 2 == 1 && height % 2 == 1).then(|| self.center())).collect()
    }

    /// Every point, row by row from `a1`.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height()).flat_map(move |row| {
            (0..self.width()).filter_map(move |column| Point::new(column, row))
        })
    }

    /// The point's place in [`Size::points`].
    #[inline]
    pub fn index(self, point: Point) -> usize {
        (point.row() * self.width() + point.column()) as usize
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { width: 15, height: 15 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

/// Reads `15`, `15x10` or `15×10`.
impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (width, height) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        let parse = || Self::new(width.trim().parse().ok()?, height.trim().parse().ok()?).ok();
        parse().ok_or_else(|| ParseError::new(text, "a board size (N or WxH, each from 3 to 26)"))
    }
}
