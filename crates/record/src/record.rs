use std::iter::successors;

use wuzi_rules::{Color, Move, Position, Rule, Rules, RulesError};

use crate::formats::sgf::Wording;
use crate::node::Node;
use crate::{Header, NodeId, Notes};

/// A game with its variations. Each node's first child continues its line; the root's line is the
/// *main line*. The tree is lenient: it holds whatever moves it is given.
///
/// ```
/// # use wuzi_record::{NodeId, Record};
/// # use wuzi_rules::{Color, Rules};
/// let mut record = Record::new(Rules::default());
/// let first = record.add(NodeId::ROOT, Some((Color::Black, "h8".parse()?)));
/// assert_eq!(record.game_at(first).to_move(), Color::White);
/// # Ok::<(), wuzi_rules::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// Players, result and the like.
    pub header: Header,
    pub(crate) rules: Rules,
    pub(crate) wordings: Vec<Wording>,
    nodes: Vec<Node>,
}

impl Record {
    /// A record with no moves.
    pub fn new(rules: Rules) -> Self {
        let nodes = vec![Node::new(NodeId::ROOT, None)];
        Self { header: Header::default(), rules, wordings: Vec::new(), nodes }
    }

    /// A record that starts from set-up stones.
    pub fn from_position(position: &Position) -> Self {
        let mut record = Self::new(position.rules());
        let root = record.notes_mut(NodeId::ROOT);
        root.setup = position.stones().map(|(point, color)| (point, Some(color))).collect();
        let plain = root.setup.is_empty() && position.to_move() == position.rules().first();
        root.to_move = (!plain).then_some(position.to_move());
        record
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Changes the rule, and nothing else.
    pub fn set_rule(&mut self, rule: Rule) -> Result<(), RulesError> {
        self.rules = Rules::new(self.rules.size(), self.rules.connect(), rule, self.rules.first())?;
        Ok(())
    }

    /// How many nodes it has ever had, the root and those that were removed included.
    pub fn nodes_added(&self) -> usize {
        self.nodes.len()
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }

    /// The node's move and who made it. The root has none, nor has a node that only holds notes.
    pub fn turn(&self, id: NodeId) -> Option<(Color, Move)> {
        self.node(id).turn
    }

    /// The node's comment, labels and the like.
    pub fn notes(&self, id: NodeId) -> &Notes {
        static NONE: Notes = Notes::NONE;
        self.node(id).notes.as_deref().unwrap_or(&NONE)
    }

    /// The node's notes, to edit.
    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        self.node_mut(id).notes.get_or_insert_default()
    }

    /// The node before this one.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        id.unless_root().map(|id| self.node(id).parent)
    }

    /// The node that continues this one's line.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).first_child.unless_root()
    }

    pub(crate) fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next_sibling.unless_root()
    }

    /// The continuation, then the variations.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(self.next(id), |&child| self.next_sibling(child))
    }

    /// The child that makes this move.
    pub fn child_with(&self, parent: NodeId, color: Color, mv: Move) -> Option<NodeId> {
        self.children(parent).find(|&child| self.turn(child) == Some((color, mv)))
    }

    /// Every node, each before its children.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(NodeId::ROOT), |&id| {
            let mut ancestors = successors(Some(id), |&id| self.parent(id));
            self.next(id).or_else(|| ancestors.find_map(|id| self.next_sibling(id)))
        })
    }

    /// Adds a node as the last child of `parent`.
    pub fn add(&mut self, parent: NodeId, turn: Option<(Color, Move)>) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node::new(parent, turn));
        self.append_child(parent, id);
        id
    }

    fn append_child(&mut self, parent: NodeId, id: NodeId) {
        self.node_mut(id).next_sibling = NodeId::ROOT;
        match std::mem::replace(&mut self.node_mut(parent).last_child, id).unless_root() {
            Some(last) => self.node_mut(last).next_sibling = id,
            None => self.node_mut(parent).first_child = id,
        }
    }

    fn set_children(&mut self, parent: NodeId, children: Vec<NodeId>) {
        let node = self.node_mut(parent);
        (node.first_child, node.last_child) = (NodeId::ROOT, NodeId::ROOT);
        children.into_iter().for_each(|child| self.append_child(parent, child));
    }

    /// Makes the line through this node the main line. The header's result is left as it is.
    pub fn promote(&mut self, mut id: NodeId) {
        while let Some(parent) = self.parent(id) {
            if self.next(parent) != Some(id) {
                let others = self.children(parent).filter(|&child| child != id);
                self.set_children(parent, std::iter::once(id).chain(others).collect());
            }
            id = parent;
        }
    }

    /// Puts a node at this place among its parent's children, even if it has been removed.
    pub fn put_at(&mut self, id: NodeId, place: usize) {
        if let Some(parent) = self.parent(id) {
            let mut children = Vec::from_iter(self.children(parent).filter(|&child| child != id));
            children.insert(place.min(children.len()), id);
            self.set_children(parent, children);
        }
    }

    /// Cuts off a node and all that follows it. The root stays.
    pub fn remove(&mut self, id: NodeId) {
        if let Some(parent) = self.parent(id) {
            self.set_children(parent, self.children(parent).filter(|&child| child != id).collect());
        }
    }
}

/// Records are equal if they say the same, however they came to.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        fn content(
            record: &Record,
        ) -> impl Iterator<Item = (Option<(Color, Move)>, &Notes, usize)> {
            record
                .nodes()
                .map(|id| (record.turn(id), record.notes(id), record.children(id).count()))
        }
        self.header == other.header && self.rules == other.rules && content(self).eq(content(other))
    }
}
