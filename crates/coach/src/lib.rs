//! What a game has to teach: reviews, hints, puzzles and the player's rating. It finds facts and
//! leaves the wording to its caller. Internal: any release may change it.
#![forbid(unsafe_code)]

mod assess;
mod evidence;
mod hint;
mod progress;
mod puzzle;
mod rating;
mod remark;
mod review;
pub mod shapes;
mod trial;

pub use assess::{Coach, Win};
pub use hint::{Hint, Idea};
pub use progress::{PuzzleProgress, Set};
#[cfg(target_arch = "wasm32")]
pub use puzzle::FETCHED_PUZZLES;
pub use puzzle::{Goal, LESSONS, Puzzle};
pub use rating::{Rating, is_rated};
pub use remark::{Reason, Remark, Verdict};
pub use review::{Review, Turn};
pub use trial::Answer;
