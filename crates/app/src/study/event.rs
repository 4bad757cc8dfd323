use wuzi_library::Mode;
use wuzi_record::NodeId;
use wuzi_rules::{Color, Move, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyEvent {
    /// Forwards or backwards along the line, as far as it goes.
    Step(isize),
    GoTo(NodeId),
    /// From the root, taking the child at each of these places.
    GoAlong(Vec<usize>),
    AutoPlay(bool),
    /// Follows the record if it has this move, and otherwise adds it.
    Move(Move),
    Comment(NodeId, String),
    MakeMainLine,
    /// Asks first.
    DeleteBranch,
    /// Cuts off the current move and all after it, once that has been asked about.
    ConfirmDeleteBranch,
    AddToLibrary,
    ChooseCharset,
    ShowProof(bool),
    FindWin,
}

/// About the position on the screen, whichever screen that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionEvent {
    /// Starts a new game from it.
    PlayOn(Mode),
    /// Opens it as a new record.
    Study,
    Edit,
    /// Lists the games that reached it.
    Find,
    Copy,
    CopyLink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorEvent {
    /// The colour to put down, or `None` to take stones off.
    Tool(Option<Color>),
    /// Applies the tool; on a stone of its own colour, takes that off.
    Touch(Point),
    ToMove(Color),
    Clear,
    Undo,
}
