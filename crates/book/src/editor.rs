//! Editing a record: each step can be undone, is noted for the library, and keeps the index true.

use std::cell::OnceCell;
use std::collections::HashSet;

use wuzi_record::{Header, NodeId, Notes, Record};
use wuzi_rules::{Color, Move, Rule};

use crate::edit::{Edit, place_of};
use crate::{Evaluation, Index, Logged, is_large};

/// More changes than this are stored sooner by writing the record out.
const MOST_CHANGES: usize = 20_000;

#[derive(Default)]
struct Step {
    /// The edits that undo it, in the order that it made its own.
    edits: Vec<Edit>,
    /// A step goes on for as long as the same topic is given, as while a comment is typed.
    topic: Option<(&'static str, NodeId)>,
    /// The nodes whose first notes it has. Later ones need not be kept.
    noted: HashSet<NodeId>,
}

impl Step {
    fn nodes(&self) -> impl DoubleEndedIterator<Item = NodeId> {
        /// A move, the end mark before it, and the header.
        const MOST_FOR_ONE_MOVE: usize = 3;
        self.edits.iter().filter_map(Edit::node).filter(|_| self.edits.len() <= MOST_FOR_ONE_MOVE)
    }
}

/// What goes with a record while it is open.
#[derive(Default)]
pub struct Editing {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// Since the record was last stored. `None` if it must be stored whole.
    changes: Option<Vec<Logged>>,
    index: OnceCell<Index>,
    /// The record's size and the end of its main line after the last edit.
    left_as: Option<(usize, NodeId)>,
}

fn outline(record: &Record) -> Option<(usize, NodeId)> {
    Some((record.nodes_added(), record.end()))
}

impl Editing {
    /// Only a record that changes by nothing but edits may be given.
    pub fn index_of(&self, record: &Record) -> &Index {
        self.index.get_or_init(|| Index::of(record))
    }

    /// Not once something else, such as a referee, has moved the record on.
    pub fn can_undo(&self, record: &Record) -> bool {
        self.left_as == outline(record) && self.done.iter().any(|step| !step.edits.is_empty())
    }

    pub fn can_redo(&self, record: &Record) -> bool {
        self.left_as == outline(record) && !self.undone.is_empty()
    }

    pub fn changes(&self) -> Option<&[Logged]> {
        self.changes.as_deref()
    }

    /// Says that the library has the record as it is, or is about to.
    pub fn mark_stored(&mut self, record: &Record) {
        self.changes = is_large(record).then(Vec::new);
    }

    /// Puts back the changes that the library did not take. `None` stands for the whole record.
    pub fn mark_unstored(&mut self, refused: Option<Vec<Logged>>) {
        self.changes =
            refused.zip(self.changes.take()).map(|(earlier, later)| [earlier, later].concat());
    }

    /// Begins a step, unless the last had this `topic`.
    pub fn step<'a>(
        &'a mut self,
        record: &'a mut Record,
        topic: Option<(&'static str, NodeId)>,
    ) -> Editor<'a> {
        if self.left_as != outline(record) {
            (self.done, self.undone) = (Vec::new(), Vec::new());
            self.left_as = outline(record);
        }
        self.done.pop_if(|last| last.edits.is_empty());
        if topic.is_none() || self.done.last().is_none_or(|last| last.topic != topic) {
            self.done.push(Step { topic, ..Step::default() });
        }
        Editor { record, editing: self, is_undoable: true }
    }

    /// For what the player did not do, such as remembering an evaluation.
    pub fn aside<'a>(&'a mut self, record: &'a mut Record) -> Editor<'a> {
        Editor { record, editing: self, is_undoable: false }
    }

    /// Stores a header that has been changed directly.
    pub fn note_header(&mut self, record: &Record) {
        self.log(record, &Edit::Header(Box::default(), record.rules().rule()));
    }

    /// Returns the node that it was about, which may have gone. A merge or the like is about none.
    pub fn undo(&mut self, record: &mut Record) -> Option<NodeId> {
        self.done.pop_if(|last| last.edits.is_empty());
        let step = self.done.pop_if(|_| self.left_as == outline(record))?;
        let node = step.nodes().next();
        let redoing = self.reverse(step, record);
        self.undone.push(redoing);
        self.end_topic();
        node
    }

    pub fn end_topic(&mut self) {
        if let Some(last) = self.done.last_mut() {
            last.topic = None;
        }
    }

    pub fn redo(&mut self, record: &mut Record) -> Option<NodeId> {
        let step = self.undone.pop_if(|_| self.left_as == outline(record))?;
        let node = step.nodes().next_back();
        self.done.pop_if(|last| last.edits.is_empty());
        let undoing = self.reverse(step, record);
        self.done.push(undoing);
        node
    }

    fn reverse(&mut self, step: Step, record: &mut Record) -> Step {
        let edits = step.edits.into_iter().rev().map(|edit| self.make(edit, record)).collect();
        self.left_as = outline(record);
        Step { edits, ..Step::default() }
    }

    fn make(&mut self, edit: Edit, record: &mut Record) -> Edit {
        let undoing = edit.apply(record);
        if let (&Edit::Detach(node), Some(index)) = (&undoing, self.index.get_mut()) {
            index.add(record, node);
        }
        self.log(record, &undoing);
        undoing
    }

    fn log(&mut self, record: &Record, undoing: &Edit) {
        self.changes = self.changes.take().and_then(|mut changes| {
            changes.push(Logged::of(record, undoing)?);
            (changes.len() < MOST_CHANGES).then_some(changes)
        });
    }
}

/// One step of editing.
pub struct Editor<'a> {
    record: &'a mut Record,
    editing: &'a mut Editing,
    is_undoable: bool,
}

impl Editor<'_> {
    pub fn record(&self) -> &Record {
        self.record
    }

    pub fn index(&self) -> &Index {
        self.editing.index_of(self.record)
    }

    fn make(&mut self, edit: Edit) {
        let editing = &mut *self.editing;
        let undoing = editing.make(edit, self.record);
        if let Some(step) = editing.done.last_mut().filter(|_| self.is_undoable) {
            if !matches!(undoing, Edit::Notes(node, _) if !step.noted.insert(node)) {
                step.edits.push(undoing);
            }
            editing.undone.clear();
            editing.left_as = outline(self.record);
        }
    }

    /// As the last child of `parent`.
    pub fn add(&mut self, parent: NodeId, turn: Option<(Color, Move)>) -> NodeId {
        self.add_with(parent, turn, Notes::default())
    }

    pub(crate) fn add_with(
        &mut self,
        parent: NodeId,
        turn: Option<(Color, Move)>,
        notes: Notes,
    ) -> NodeId {
        let node = self.record.add(parent, turn);
        if notes != Notes::default() {
            *self.record.notes_mut(node) = notes;
        }
        self.make(Edit::Attach(node, usize::MAX));
        node
    }

    pub fn remove(&mut self, node: NodeId) {
        if node != NodeId::ROOT {
            self.make(Edit::Detach(node));
        }
    }

    /// Puts a node at this place among its parent's children.
    pub fn reorder(&mut self, node: NodeId, place: usize) {
        if place_of(self.record, node) != place {
            self.make(Edit::Reorder(node, place));
        }
    }

    /// Makes the line through this node the main line.
    pub fn promote(&mut self, node: NodeId) {
        self.record.path(node).into_iter().rev().for_each(|node| self.reorder(node, 0));
    }

    /// It must leave the stones and the turn as they are.
    pub fn change_notes(&mut self, node: NodeId, change: impl FnOnce(&mut Notes)) {
        let mut notes = Box::new(self.record.notes(node).clone());
        change(&mut notes);
        if *notes != *self.record.notes(node) {
            self.make(Edit::Notes(node, notes));
        }
    }

    /// Evaluations hold only under the rule that they were made for, and go with it.
    pub fn set_rule(&mut self, rule: Rule) {
        if rule != self.record.rules().rule() {
            self.make(Edit::Header(Box::new(self.record.header.clone()), rule));
            let is_evaluated = |&node: &NodeId| Evaluation::of(self.record.notes(node)).is_some();
            for node in Vec::from_iter(self.record.nodes().filter(is_evaluated)) {
                self.change_notes(node, Evaluation::forget);
            }
        }
    }

    pub fn change_header(&mut self, change: impl FnOnce(&mut Header)) {
        let mut header = self.record.header.clone();
        change(&mut header);
        if header != self.record.header {
            self.make(Edit::Header(Box::new(header), self.record.rules().rule()));
        }
    }
}
