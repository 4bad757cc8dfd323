//! What a window has room for around a board that is being studied.

use crate::view::action::Action;
use crate::view::explorer::Explorer;
use crate::view::parts::Graph;
use crate::view::tree::Tree;

pub struct Overview {
    /// From the engine while it analyses, and otherwise from the review or as remembered.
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
