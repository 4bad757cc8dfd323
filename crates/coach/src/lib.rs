//! What a game has to teach: reviews, hints, the course, puzzles and the player's progress. It finds
//! facts and leaves the wording to its caller. Internal: any release may change it.
#![forbid(unsafe_code)]

mod assess;
mod choice;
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
mod survey;

pub use assess::{Coach, Win, after, passed};
pub use choice::{Choice, OpeningStep};
pub use hint::{Hint, Idea};
pub use material::Material;
pub use progress::{Day, Progress, PuzzleProgress, Set, Step, Tally};
pub use puzzle::{Answer, Goal, Listed, Puzzle, Theme};
pub use rating::{Rating, is_rated, shown_rating};
pub use remark::{Reason, Remark, Verdict};
pub use review::{Review, Turn};
pub use survey::{Candidate, Survey};
