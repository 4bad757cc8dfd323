//! The rules of Gomoku, Renju and Caro on boards from 3×3 to 26×26, and a referee.
//!
//! ```
//! use wuzi_rules::{Color, Game, Rules};
//!
//! let mut game = Game::new(Rules::default());
//! for point in "h8 h9 i8 i9 j8 j9 k8 k9 l8".split(' ') {
//!     game.play(point.parse()?)?;
//! }
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]
#![forbid(unsafe_code)]

mod action;
mod clock;
mod color;
mod foul;
mod game;
mod named_opening;
mod opening_rule;
mod outcome;
mod point;
mod position;
mod referee;
mod rules;
mod size;
mod symmetry;

pub use action::{Action, Decision, Seat};
pub use clock::{Clocks, TimeControl};
pub use color::{ByColor, Color};
pub use foul::Foul;
pub use game::{Game, Refusal};
pub use named_opening::NamedOpening;
pub use opening_rule::{OpeningRule, Zone};
pub use outcome::{Ending, Outcome};
pub use point::{Direction, Move, Point};
pub use position::Position;
pub use referee::{Demand, Referee, Terms};
pub use rules::{Rule, Rules, RulesError};
pub use size::Size;
pub use symmetry::Symmetry;

/// Text that does not name a value of the type asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct ParseError {
    text: String,
    expected: &'static str,
}

impl ParseError {
    fn new(text: &str, expected: &'static str) -> Self {
        Self { text: text.to_owned(), expected }
    }
}
