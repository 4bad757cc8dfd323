use std::fmt;
use std::str::FromStr;

use crate::{ParseError, Size};

/// An intersection, written as a column letter and a row number with `a1` at the bottom left.
///
/// ```
/// # use wuzi_rules::Point;
/// assert_eq!("H8".parse().ok(), Point::new(7, 7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point `column` from the left and `row` from the bottom, both from 0, if it lies on the
    /// largest board.
    #[inline]
    pub fn new(column: i32, row: i32) -> Option<Self> {
        let range = 0..Size::MAX_SIDE;
        (range.contains(&column) && range.contains(&row))
            .then_some(Self { column: column as u8, row: row as u8 })
    }

    /// The distance from the left edge.
    #[inline]
    pub fn column(self) -> i32 {
        self.column.into()
    }

    /// The distance from the bottom edge.
    #[inline]
    pub fn row(self) -> i32 {
        self.row.into()
    }

    /// The column's lower-case letter. No letter is skipped.
    pub fn letter(self) -> char {
        char::from(b'a' + self.column)
    }

    /// The number of king's steps to `other`.
    pub fn distance(self, other: Self) -> i32 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row)).into()
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row + 1)
    }
}

impl FromStr for Point {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parse = || {
            let (letter, digits) = text.as_bytes().split_first()?;
            if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
                return None;
            }
            let row: i32 = text[1..].parse().ok()?;
            Self::new((letter.to_ascii_lowercase() - b'a').into(), row - 1)
        };
        parse().ok_or_else(|| ParseError::new(text, "a point such as h8"))
    }
}

/// One of the four lines through a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Direction {
    pub(crate) right: i32,
    pub(crate) up: i32,
}

impl Direction {
    /// Horizontal, vertical and the two diagonals.
    pub const ALL: [Self; 4] = [
        Self { right: 1, up: 0 },
        Self { right: 0, up: 1 },
        Self { right: 1, up: 1 },
        Self { right: -1, up: 1 },
    ];
}

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// Puts a stone on the point.
    Place(Point),
    /// Gives the turn away.
    Pass,
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Self::Pass)
        } else {
            text.parse().map(Self::Place)
        }
    }
}
