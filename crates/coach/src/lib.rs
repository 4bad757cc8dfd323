//! What a game has to teach: reviews, hints, the course, puzzles and the player's progress. It finds
//! facts and leaves the wording to its caller. Internal: any release may change it.
#![forbid(unsafe_code)]

mod assess;
pub mod course;
mod evidence;
mod hint;
mod material;
mod progress;
mod puzzle;
mod rating;
mod remark;
mod review;
pub mod shapes;

pub use assess::{Coach, Win, after, passed};
pub use hint::{Hint, Idea};
pub use material::Material;
pub use progress::{Day, Progress, PuzzleProgress, Set, Step, Tally};
pub use puzzle::{Answer, Goal, Listed, Puzzle, Theme};
pub use rating::{Rating, is_rated, shown_rating};
pub use remark::{Reason, Remark, Verdict};
pub use review::{Review, Turn};
