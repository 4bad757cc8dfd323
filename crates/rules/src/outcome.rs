use crate::Color;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Color>,
    /// What ended it.
    pub ending: Ending,
}

impl Outcome {
    /// A win for `winner`.
    pub fn win(winner: Color, ending: Ending) -> Self {
        Self { winner: Some(winner), ending }
    }

    /// A draw.
    pub fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Ending {
    /// A winning row.
    Row,
    /// No empty point was left.
    FullBoard,
    /// Both sides passed, one after the other.
    Passes,
    /// The players agreed to a draw.
    Agreement,
    /// The loser gave up.
    Resignation,
    /// Black played a Renju foul. The referee refuses these, but other programs record them.
    Foul,
    /// The loser ran out of time.
    Timeout,
    /// The loser, a program, answered with a move that is not allowed.
    IllegalMove,
    /// The loser, a program, stopped working.
    Crash,
    /// A record gives the result and no reason.
    Unstated,
    /// The loser left an online game and did not come back.
    Abandonment,
    /// Whoever ran a match between programs did not wait for the end.
    Adjudication,
}

impl Ending {
    /// Every ending.
    pub const ALL: &[Self] = &[
        Self::Row,
        Self::FullBoard,
        Self::Passes,
        Self::Agreement,
        Self::Resignation,
        Self::Foul,
        Self::Timeout,
        Self::IllegalMove,
        Self::Crash,
        Self::Unstated,
        Self::Abandonment,
        Self::Adjudication,
    ];

    /// The name used in files and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::FullBoard => "full-board",
            Self::Passes => "passes",
            Self::Agreement => "agreement",
            Self::Resignation => "resignation",
            Self::Foul => "foul",
            Self::Timeout => "timeout",
            Self::IllegalMove => "illegal-move",
            Self::Crash => "crash",
            Self::Abandonment => "abandonment",
            Self::Adjudication => "adjudication",
            Self::Unstated => "unstated",
        }
    }
}
