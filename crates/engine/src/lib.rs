//! An engine for Gomoku, Renju, Caro and rows of any other length.
//!
//! Every search is one blocking call. It reads no clock and prints nothing: an [`Observer`] supplies
//! the time, hears progress and can stop it.
//!
//! ```
//! use wuzi_engine::{Engine, Limits, Score, Unobserved};
//! use wuzi_rules::{Game, Rules};
//!
//! let mut game = Game::new(Rules::default());
//! for point in "h8 a1 i8 a2 j8 o15".split(' ') {
//!     game.play(point.parse()?)?;
//! }
//! let analysis = Engine::new().analyze(&game, Limits::nodes(10_000), &mut Unobserved);
//! assert_eq!(analysis.lines[0].score, Score::WinIn(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod analysis;
mod bench;
mod bot;
mod budget;
mod deepening;
mod engine;
mod five;
mod general;
mod level;
mod limits;
mod negotiation;
mod novice;
mod opening;
mod solution;
mod transposition;
mod value;

#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

pub use analysis::{Analysis, Line, Score};
pub use bench::{bench, bench_games, instruction_set};
pub use bot::Bot;
pub use engine::Engine;
pub use five::{Network, NetworkError};
pub use level::Level;
#[cfg(not(target_family = "wasm"))]
pub use limits::Stopwatch;
pub use limits::{Limits, Observer, Unobserved};
pub use solution::{Finding, Means, Proof, Solution};
