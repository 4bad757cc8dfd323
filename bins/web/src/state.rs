//! What the page remembers that is no concern of the application's.

use wuzi_rules::Point;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    Formats,
}

/// It starts afresh on each screen.
#[derive(Default)]
pub struct Passing {
    /// Where the first of two taps fell.
    pub aim: Option<Point>,
    /// Under the mouse, or the candidate whose line is pointed at.
    pub pointed: Option<Point>,
    /// The point that has the board's focus.
    pub cursor: Option<Point>,
    pub sheet: Option<Sheet>,
    /// Why the action that was pressed is off, with a count that tells one press from the next.
    pub refusal: Option<(u32, String)>,
}
