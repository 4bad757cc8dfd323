use wuzi_rules::{Move, Point};

/// How good a position is for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Score {
    /// The search found a win that ends after this many plies. A shorter one may exist.
    WinIn(u32),
    /// The search found every defence to lose, the longest after this many plies.
    LossIn(u32),
    /// Best play draws.
    Draw,
    /// An estimate from 0 to 1, counting a draw as a half.
    Chance(f64),
}

impl Score {
    /// The expected result from 0 to 1.
    pub fn win_chance(self) -> f64 {
        match self {
            Self::WinIn(_) => 1.0,
            Self::LossIn(_) => 0.0,
            Self::Draw => 0.5,
            Self::Chance(chance) => chance,
        }
    }
}

/// A move, the play expected to follow it, and its score.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Line {
    /// Both sides' moves in turn; never empty.
    pub points: Vec<Point>,
    /// The score for the side that plays the first of them.
    pub score: Score,
}

/// What a search has found.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// Best first. Empty if the game is over or no stone may be placed.
    pub lines: Vec<Line>,
    /// The last depth that was completed.
    pub depth: u32,
    /// The moves made on the board, in any part of the search and on any thread.
    pub nodes: u64,
}

impl Analysis {
    /// The first move of the best line, or a pass if there is none.
    pub fn best_move(&self) -> Move {
        self.lines.first().map_or(Move::Pass, |line| Move::Place(line.points[0]))
    }
}
