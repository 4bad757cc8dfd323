//! Where the player stands in a record, and which way round they see it.

use wuzi_book::{Orientation, Place, is_in_tree};
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Move, Refusal};

use crate::documents::document::Document;
use crate::documents::editing::Topic;
use crate::documents::main_line;

#[derive(Clone)]
pub(super) struct Cursor {
    pub node: NodeId,
    pub orientation: Orientation,
    /// The line goes through here, so stepping back and forth stays in the variation entered.
    entered: NodeId,
    /// Each node that was reached by another order of moves, and the place to step back to from it.
    jumps: Vec<(NodeId, Place)>,
    /// How many moves have no number.
    pub unnumbered: usize,
}

impl Cursor {
    pub fn at_root(record: &Record) -> Self {
        let orientation = Orientation::upright(record.rules().size());
        Self {
            node: NodeId::ROOT,
            orientation,
            entered: NodeId::ROOT,
            jumps: Vec::new(),
            unnumbered: 0,
        }
    }

    pub fn place(&self) -> Place {
        Place { node: self.node, orientation: self.orientation }
    }

    /// From the root through the current node to a leaf.
    pub fn line(&self, record: &Record) -> Vec<NodeId> {
        let mut line = record.path(self.entered);
        line.extend(record.line_from(self.entered).skip(1));
        line.pop_if(|&mut last| last != self.node && main_line::is_end_mark(record, last));
        line
    }

    /// The current node's index in the line, and the last index.
    pub fn progress(&self, record: &Record) -> (usize, usize) {
        (record.path(self.node).len() - 1, self.line(record).len() - 1)
    }

    pub fn is_at_end(&self, record: &Record) -> bool {
        self.line(record).last() == Some(&self.node)
    }

    /// From the end of a book's line, its first move into another.
    pub fn transposition(&self, document: &Document) -> Option<Place> {
        let index = document.index().filter(|_| self.is_at_end(document.record()))?;
        Some(index.continuations(document.record(), self.place()).first()?.place)
    }

    /// As far as the line goes.
    pub fn step(&mut self, steps: isize, record: &Record) {
        let jump = self.jumps.pop_if(|jump| steps == -1 && jump.0 == self.node);
        if let Some((_, from)) = jump.filter(|jump| is_in_tree(record, jump.1.node)) {
            return self.enter(from, record);
        }
        let (index, last) = self.progress(record);
        self.node = self.line(record)[index.saturating_add_signed(steps).min(last)];
        let path = record.path(self.node);
        self.jumps.retain(|jump| path.contains(&jump.0) || steps >= -1);
    }

    pub fn go_to(&mut self, node: NodeId, record: &Record) {
        self.jumps.clear();
        self.enter(Place { node, ..self.place() }, record);
    }

    /// Goes on by one move.
    pub fn go_on(&mut self, to: Place, record: &Record) {
        if record.parent(to.node) != Some(self.node) {
            self.jumps.push((to.node, self.place()));
        }
        self.enter(to, record);
    }

    fn enter(&mut self, Place { node, orientation }: Place, record: &Record) {
        if !self.line(record).contains(&node) {
            self.entered = node;
        }
        (self.node, self.orientation) = (node, orientation);
    }

    /// Turns the board, and with it the places to step back to.
    pub fn reorient(&mut self, turn: impl Fn(Orientation) -> Orientation) {
        self.orientation = turn(self.orientation);
        self.jumps.iter_mut().for_each(|(_, from)| from.orientation = turn(from.orientation));
    }

    /// Where a move on the screen leads, if the record has it. A book has it however it is turned or reached.
    pub fn after(&self, mv: Move, document: &Document) -> Option<Place> {
        let (record, own) = (document.record(), self.orientation.inverse().mv(mv));
        let is_same = |&child: &NodeId| record.turn(child).is_some_and(|turn| turn.1 == own);
        let child =
            || Some(Place { node: record.children(self.node).find(is_same)?, ..self.place() });
        let is_free = |at| record.game_at(self.node).position().stone(at).is_none();
        let point = mv.point().filter(|_| own.point().is_some_and(is_free));
        document
            .index()
            .zip(point)
            .and_then(|(index, point)| index.after(record, self.place(), point))
            .or_else(child)
    }

    /// Follows the record if it has the move, and otherwise adds it.
    pub fn play(
        &mut self,
        mv: Move,
        document: &mut Document,
        topic: Option<Topic>,
    ) -> Result<(), Refusal> {
        let next = match self.after(mv, document) {
            Some(known) => known,
            None => {
                let added = document.add_move(self.node, self.orientation.inverse().mv(mv), topic);
                let node = added.map_err(|refusal| self.turned_refusal(refusal))?;
                document.note_help();
                Place { node, ..self.place() }
            }
        };
        self.go_on(next, document.record());
        Ok(())
    }

    fn turned_refusal(&self, refusal: Refusal) -> Refusal {
        match refusal {
            Refusal::Occupied(point) => Refusal::Occupied(self.orientation.point(point)),
            Refusal::Forbidden(point, foul) => {
                Refusal::Forbidden(self.orientation.point(point), foul)
            }
            other => other,
        }
    }

    /// An edit, the referee or the server may have taken the line away.
    pub fn keep_in_tree(&mut self, record: &Record) {
        while !is_in_tree(record, self.node) {
            self.node = record.parent(self.node).unwrap_or(NodeId::ROOT);
        }
        if !is_in_tree(record, self.entered) || !self.line(record).contains(&self.node) {
            self.entered = self.node;
        }
    }
}
