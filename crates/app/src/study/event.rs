use wuzi_library::{GameResult, Mode};
use wuzi_record::{Format, Judgement, NodeId};
use wuzi_rules::{Color, Move, Point, Rule};

/// Points and moves are as the board on the screen has them, however that is turned.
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
    /// Asked again, it goes back to the best moves.
    Inquire(Inquiry),
    AddLine(Vec<Point>),
    Undo,
    Redo,
    Turn,
    Flip,
    /// So many moves have no number.
    NumberAfter(usize),
    Tool(MarkTool),
    /// Applies the tool; where the point has a label already, takes that off.
    Mark(Point),
    Judge(Option<Judgement>),
    Type(Detail, String),
    Result(GameResult),
    Rule(Rule),
    IsBook(bool),
    /// Lists the games and books that go on with this move.
    ListGames(Point),
    /// What is typed to find a comment, or a book to merge.
    Search(String),
    MergeBook(i64),
    TakeBranchOut,
    Deepen(bool),
    /// Starts a line, with the player holding this colour.
    Drill(Color),
    ShowAnswer,
    Export(ExportChoices),
}

/// What the engine is asked of a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Inquiry {
    #[default]
    BestMoves,
    Win,
    Defences,
    FifthMoves,
}

/// What choosing a point does while annotating.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum MarkTool {
    #[default]
    Stone,
    /// The next that is free.
    Letter,
    Number,
    Shape(&'static str),
    Text(String),
}

/// A text of the header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Title,
    Tags,
    Player(Color),
    Event,
    Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportChoices {
    pub format: Format,
    pub has_numbers: bool,
    pub is_cropped: bool,
    pub is_for_print: bool,
    /// Whether a page has the review's remarks.
    pub has_review: bool,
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
