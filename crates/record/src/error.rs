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
    #[error("expected {expected}, found {found:?}")]
    Expected { expected: &'static str, found: String },
    #[error("the file ends too soon")]
    Truncated,
    #[error("it holds no game")]
    NoGame,
    #[error("this is not a game record in any known format")]
    UnknownFormat,
    #[error("it was written by a newer program (format version {0})")]
    NewerVersion(String),
    #[error("it is larger than the limit of {} MiB", crate::MAX_BYTES >> 20)]
    TooLarge,
    #[error("a game has more than the limit of {} nodes", crate::MAX_NODES)]
    TooManyNodes,
    #[error("a line of play is longer or deeper than the limit of {} nodes", crate::MAX_LINE_NODES)]
    TooDeep,
    #[error("some text may be garbled; --encoding names its character set")]
    Garbled,
    #[error("the line is not moves, and was taken for a title")]
    SkippedTitle,
    #[error("{0} more warnings are not shown")]
    MoreWarnings(usize),
    #[error("{0}")]
    Xml(String),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("the last {0} bytes were left unread")]
    Unread(usize),
    #[error("moves outside any game were left out; a bracket may be missing")]
    OutsideGame,
    #[error("it sets up far more stones than a file of its size can need")]
    TooManyStones,
    #[error("a node has more than the limit of {0} values")]
    TooManyValues(usize),
    #[error("the link holds no moves; download the game's record from the site and open that")]
    LinkWithoutMoves,
    #[error("its compressed data is damaged")]
    BadCompression,
}

impl Cause {
    pub(crate) fn expected(expected: &'static str, found: &str) -> Self {
        Self::Expected { expected, found: crate::text::excerpt(found) }
    }

    pub(crate) fn at(self, place: Place) -> ReadError {
        ReadError { place, cause: self, skipped_game: None }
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
    /// For a warning, the game that was left out because of it, counted from 1.
    pub skipped_game: Option<usize>,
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
