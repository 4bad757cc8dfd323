use std::fmt;
use std::str::FromStr;

use crate::{Color, ParseError, Size};

/// Which rows win. "Five" stands for the row length in [`Rules::connect`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Rule {
    /// Five or more.
    #[default]
    Freestyle,
    /// Exactly five.
    Standard,
    /// Black needs exactly five and may not play a [`Foul`](crate::Foul); White needs five or more.
    Renju,
    /// Five that opposing stones do not close at both ends, or any longer row.
    Caro,
    /// Five that opposing stones do not close at both ends, and never a longer row.
    CaroExact,
}

impl Rule {
    /// Every rule.
    pub const ALL: [Self; 5] =
        [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroExact];

    /// The name used on the command line and in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::CaroExact => "caro-exact",
        }
    }

    /// Whether an unbroken run of `length` stones wins for `color` when `connect` are needed.
    /// `enclosed` says that opposing stones stand at both ends; the board's edge is not one.
    #[inline]
    pub fn run_wins(self, color: Color, length: i32, connect: i32, enclosed: bool) -> bool {
        match (self, color) {
            (Self::Freestyle, _) | (Self::Renju, Color::White) => length >= connect,
            (Self::Standard, _) | (Self::Renju, Color::Black) => length == connect,
            (Self::Caro, _) => length > connect || (length == connect && !enclosed),
            (Self::CaroExact, _) => length == connect && !enclosed,
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(text));
        named.ok_or_else(|| {
            ParseError::new(text, "a rule (freestyle, standard, renju, caro or caro-exact)")
        })
    }
}

/// Why a combination of choices is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RulesError {
    #[error("a {width}×{height} board is not possible: each side must be from 3 to 26")]
    Size { width: i32, height: i32 },
    #[error("a winning row needs at least 3 stones")]
    RowTooShort,
    #[error("a row of {connect} does not fit on a {size} board")]
    RowTooLong { connect: i32, size: Size },
    #[error("Renju is played with five in a row")]
    RenjuNeedsFive,
    #[error("in Renju Black moves first")]
    RenjuNeedsBlackFirst,
}

/// A playable combination of board, row length, rule and first colour.
/// The default is freestyle five in a row on 15×15, Black first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    size: Size,
    connect: u8,
    rule: Rule,
    first: Color,
}

impl Rules {
    /// Checks that the choices make sense together.
    ///
    /// ```
    /// # use wuzi_rules::*;
    /// let size = Size::new(3, 3)?;
    /// assert!(Rules::new(size, 3, Rule::Freestyle, Color::Black).is_ok());
    /// assert_eq!(Rules::new(size, 3, Rule::Renju, Color::Black), Err(RulesError::RenjuNeedsFive));
    /// # Ok::<(), RulesError>(())
    /// ```
    pub fn new(size: Size, connect: i32, rule: Rule, first: Color) -> Result<Self, RulesError> {
        if connect < 3 {
            Err(RulesError::RowTooShort)
        } else if connect > size.width().max(size.height()) {
            Err(RulesError::RowTooLong { connect, size })
        } else if rule == Rule::Renju && connect != 5 {
            Err(RulesError::RenjuNeedsFive)
        } else if rule == Rule::Renju && first != Color::Black {
            Err(RulesError::RenjuNeedsBlackFirst)
        } else {
            Ok(Self { size, connect: connect as u8, rule, first })
        }
    }

    /// Five in a row with Black first.
    pub fn five_in_a_row(size: Size, rule: Rule) -> Result<Self, RulesError> {
        Self::new(size, 5, rule, Color::Black)
    }

    /// The board.
    #[inline]
    pub fn size(self) -> Size {
        self.size
    }

    /// The length of a winning row.
    #[inline]
    pub fn connect(self) -> i32 {
        self.connect.into()
    }

    /// Which rows win.
    #[inline]
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// The colour that moves first on an empty board.
    pub fn first(self) -> Color {
        self.first
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { size: Size::default(), connect: 5, rule: Rule::Freestyle, first: Color::Black }
    }
}
