use std::collections::BTreeSet;

use crate::{Point, Position, Size};

/// One of the eight ways to turn or flip a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The first changes nothing, and the last four exchange rows with columns.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Where a point of a board of this size goes.
    pub fn apply(self, size: Size, point: Point) -> Option<Point> {
        let mirror = |bit: u8, place: i32, side: i32| {
            if self.0 & bit == 0 { place } else { side - 1 - place }
        };
        let (column, row) =
            (mirror(1, point.column(), size.width()), mirror(2, point.row(), size.height()));
        if self.0 & 4 == 0 { Point::new(column, row) } else { Point::new(row, column) }
    }
}

impl Position {
    /// Whether turning, flipping and shifting the stones onto themselves takes one point to the
    /// other. The edges of the board do not count.
    pub fn is_same_shape(&self, first: Point, second: Point) -> bool {
        let around = |origin: Point, symmetry: Symmetry| {
            let origin = symmetry.apply(self.size(), origin)?;
            let offset = |(point, color)| {
                let point = symmetry.apply(self.size(), point)?;
                Some((point.column() - origin.column(), point.row() - origin.row(), color as u8))
            };
            self.stones().map(offset).collect::<Option<BTreeSet<_>>>()
        };
        let shape = around(first, Symmetry::ALL[0]);
        shape.is_some()
            && Symmetry::ALL.into_iter().any(|symmetry| around(second, symmetry) == shape)
    }
}
