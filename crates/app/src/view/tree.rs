//! A record's variations on a grid.

use wuzi_rules::Color;

use crate::view::field::Handler;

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
