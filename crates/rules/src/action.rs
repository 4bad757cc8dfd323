use std::fmt;
use std::ops::Not;
use std::str::FromStr;

use crate::{Move, ParseError, Point};

/// A player, whose colour an opening rule may change. `!seat` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Places the first stone.
    First,
    /// Does not.
    Second,
}

impl Seat {
    /// The first, then the second.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// A step of an opening rule that puts no stone on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Decision {
    /// Keeps the colours as they are.
    Keep,
    /// Exchanges the colours.
    Swap,
    /// Takes the third way: two more stones in Swap2, or ten fifth moves in Taraguchi-10.
    Extend,
    /// Says how many fifth moves will be offered.
    Declare(u8),
    /// Offers one fifth move.
    Offer(Point),
}

/// What a player does when asked. As text: a move, `keep`, `swap`, `extend`, `declare 3` or `offer h7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Action {
    /// A stone or a pass. Picking an offered fifth move is playing it.
    Move(Move),
    /// Anything else.
    Decide(Decision),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv) => mv.fmt(f),
            Self::Decide(Decision::Keep) => f.write_str("keep"),
            Self::Decide(Decision::Swap) => f.write_str("swap"),
            Self::Decide(Decision::Extend) => f.write_str("extend"),
            Self::Decide(Decision::Declare(count)) => write!(f, "declare {count}"),
            Self::Decide(Decision::Offer(point)) => write!(f, "offer {point}"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let decision = match text.split_once(' ').unwrap_or((text, "")) {
            ("keep", "") => Some(Decision::Keep),
            ("swap", "") => Some(Decision::Swap),
            ("extend", "") => Some(Decision::Extend),
            ("declare", count) => count.parse().ok().map(Decision::Declare),
            ("offer", point) => point.parse().ok().map(Decision::Offer),
            _ => return text.parse().map(Self::Move),
        };
        decision.map(Self::Decide).ok_or_else(|| ParseError::new(text, "an action"))
    }
}
