use std::fmt;

use wuzi_rules::{Point, RulesError, Size};

/// Where in the input something is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Nowhere in particular.
    Whole,
    /// Counted from 1.
    Line(usize),
    /// Counted from 0.
    Byte(usize),
}

/// What is wrong with the input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Cause {
    #[error("{0:?} is not a move such as h8")]
    NotAMove(String),
    #[error("{point} is off the {size} board")]
    OffBoard { point: String, size: Size },
    #[error("{0} is played on an occupied point")]
    Occupied(Point),
    #[error("{0} is played after the game has ended")]
    AfterEnd(String),
    #[error(transparent)]
    Rules(#[from] RulesError),
}

impl Cause {
    pub(crate) fn at(self, place: Place) -> ReadError {
        ReadError { place, cause: self }
    }
}

/// Input that cannot be read, or a part of it that was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError {
    /// Where.
    pub place: Place,
    /// Why.
    pub cause: Cause,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Place::Whole => self.cause.fmt(f),
            Place::Line(line) => write!(f, "line {line}: {}", self.cause),
            Place::Byte(byte) => write!(f, "byte {byte}: {}", self.cause),
        }
    }
}

impl std::error::Error for ReadError {}
