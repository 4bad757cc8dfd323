use wuzi_rules::{Color, Decision, Move, Point};

/// Names a node of one [`Record`](crate::Record), and goes on naming it whatever is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct NodeId(pub(crate) u32);

impl NodeId {
    /// The node before the first move.
    pub const ROOT: Self = Self(0);

    /// The root is nobody's child or sibling, so its number can stand for "none".
    pub(crate) fn unless_root(self) -> Option<Self> {
        (self != Self::ROOT).then_some(self)
    }
}

/// All that a node holds besides its move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// Free text.
    pub comment: String,
    /// Short texts on points, shown with the node's position.
    pub labels: Vec<(Point, String)>,
    /// Whether the move is singled out.
    pub marked: bool,
    /// Stones put on the board or taken off it, before the node's move.
    pub setup: Vec<(Point, Option<Color>)>,
    /// Who moves next, where that does not follow from the moves.
    pub to_move: Option<Color>,
    /// How long the move or decision took.
    pub millis: Option<u32>,
    /// Other moves that were offered in this one's place, as Renju's fifth moves are.
    pub offered: Vec<Point>,
    /// A step of the opening rule, in a node without a move.
    pub decision: Option<Decision>,
    /// Any other SGF properties: each value with its name, and still escaped.
    pub(crate) others: Vec<(String, String)>,
}

impl Notes {
    pub(crate) const NONE: Self = Self {
        comment: String::new(),
        labels: Vec::new(),
        marked: false,
        setup: Vec::new(),
        to_move: None,
        millis: None,
        offered: Vec::new(),
        decision: None,
        others: Vec::new(),
    };

    /// The values of one of the other properties.
    pub(crate) fn other(&self, name: &'static str) -> impl Iterator<Item = &str> {
        self.others.iter().filter(move |other| other.0 == name).map(|other| other.1.as_str())
    }

    /// On a line of its own.
    pub(crate) fn add_to_comment(&mut self, text: &str) {
        let text = text.trim();
        if !text.is_empty() && !self.comment.is_empty() {
            self.comment.push('\n');
        }
        self.comment += text;
    }
}

/// Small and flat, since opening libraries have millions and may nest as deep.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub parent: NodeId,
    pub first_child: NodeId,
    pub last_child: NodeId,
    pub next_sibling: NodeId,
    pub turn: Option<(Color, Move)>,
    pub notes: Option<Box<Notes>>,
}

impl Node {
    pub fn new(parent: NodeId, turn: Option<(Color, Move)>) -> Self {
        let none = NodeId::ROOT;
        Self { parent, first_child: none, last_child: none, next_sibling: none, turn, notes: None }
    }
}
