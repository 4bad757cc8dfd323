//! What a window has room for around a board that is being studied.

use wuzi_rules::{Color, Point};

use crate::view::action::Action;
use crate::view::field::Handler;
use crate::view::parts::Graph;

pub struct Overview {
    /// From the engine while it analyses, and otherwise from the review.
    pub chance: Option<Chance>,
    /// The reviewed game, or else what reviews it.
    pub graph: Result<Graph, Action>,
    pub explorer: Option<Explorer>,
    pub tree: Tree,
}

pub struct Chance {
    /// From 0 to 1.
    pub black: f64,
    /// Such as "Black is slightly better".
    pub words: String,
}

/// The moves that the library's games made in this position.
pub struct Explorer {
    /// Most played first. `None` until the library has answered.
    pub moves: Option<Vec<NextMove>>,
}

pub struct NextMove {
    pub point: Point,
    /// It plays the move, and its full name says all the numbers.
    pub action: Action,
    pub games: u32,
    /// Black's wins, draws and White's wins. The other games are unfinished.
    pub results: [u32; 3],
}

pub struct Tree {
    /// The root first, and a parent before its children.
    pub nodes: Vec<TreeNode>,
    /// These two go by a node's index.
    pub current: usize,
    pub choose: Handler<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub column: usize,
    pub row: usize,
    pub parent: Option<usize>,
    /// A move's number, from 1, and who made it.
    pub turn: Option<(usize, Color)>,
    /// Whether stepping back and on passes through it.
    pub is_on_line: bool,
    pub has_comment: bool,
    /// Whether it has children that are left out.
    pub goes_on: bool,
}

impl Tree {
    pub fn has_variations(&self) -> bool {
        self.nodes.iter().any(|node| node.row > 0)
    }
}
