//! Grows a record for a reader, within the limits, and notices moves on occupied points.

use wuzi_rules::{Color, Move, Outcome, Point, Rule, Rules, Size};

use crate::{Cause, MAX_LINE_NODES, MAX_NODES, NodeId, Notes, Place, ReadError, Record};

/// A node to come back to.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub node: NodeId,
    depth: usize,
    moves: usize,
    changes: usize,
}

pub(crate) struct Builder {
    pub record: Record,
    pub at: Mark,
    occupied: Vec<bool>,
    /// What `occupied` was before each change on the way to the current node.
    changes: Vec<(usize, bool)>,
    nodes: usize,
}

/// The point `x` from the left and `y` from the top; `written` is for the error.
pub(crate) fn point_from_top(
    size: Size,
    x: i64,
    y: i64,
    written: impl FnOnce() -> String,
) -> Result<Point, Cause> {
    let point =
        x.try_into().ok().zip(y.try_into().ok()).and_then(|(x, y)| size.point_from_top(x, y));
    point.ok_or_else(|| Cause::OffBoard { point: written(), size })
}

impl Builder {
    pub fn new(rules: Rules) -> Self {
        let (at, occupied) = (
            Mark { node: NodeId::ROOT, depth: 0, moves: 0, changes: 0 },
            vec![false; rules.size().area()],
        );
        Self { record: Record::new(rules), at, occupied, changes: Vec::new(), nodes: 0 }
    }

    pub fn size(&self) -> Size {
        self.record.rules().size()
    }

    pub fn notes(&mut self) -> &mut Notes {
        self.record.notes_mut(self.at.node)
    }

    /// The colour to move where colours are not stored and simply alternate.
    pub fn next_color(&self) -> Color {
        let first = self.record.rules().first();
        if self.at.moves.is_multiple_of(2) { first } else { !first }
    }

    /// Whether the move lands on a stone.
    pub fn clash(&self, mv: Move) -> Option<Cause> {
        mv.point().filter(|&point| self.occupied[self.size().index(point)]).map(Cause::Occupied)
    }

    pub fn occupy(&mut self, point: Point, occupied: bool) {
        let index = self.size().index(point);
        self.changes.push((index, std::mem::replace(&mut self.occupied[index], occupied)));
        self.at.changes = self.changes.len();
    }

    /// Adds a child of the current node and goes to it.
    pub fn add(&mut self, turn: Option<(Color, Move)>) -> Result<(), Cause> {
        if self.at.depth >= MAX_LINE_NODES {
            return Err(Cause::TooDeep);
        } else if self.nodes >= MAX_NODES {
            return Err(Cause::TooManyNodes);
        }
        self.nodes += 1;
        let child = self.record.add(self.at.node, turn);
        self.enter(child);
        Ok(())
    }

    /// The same, unless the current node has such a child already.
    pub fn follow(&mut self, (color, mv): (Color, Move)) -> Result<(), Cause> {
        match self.record.child_with(self.at.node, color, mv) {
            Some(same) => self.enter(same),
            None => self.add(Some((color, mv)))?,
        }
        Ok(())
    }

    fn enter(&mut self, child: NodeId) {
        (self.at.node, self.at.depth) = (child, self.at.depth + 1);
        self.at.moves += usize::from(self.record.turn(child).is_some());
        if let Some((_, Move::Place(point))) = self.record.turn(child) {
            self.occupy(point, true);
        }
    }

    /// Plays the next of alternating moves.
    pub fn play(&mut self, mv: Move) -> Result<(), Cause> {
        self.play_as(self.next_color(), mv)
    }

    pub fn play_as(&mut self, color: Color, mv: Move) -> Result<(), Cause> {
        self.clash(mv).map_or_else(|| self.add(Some((color, mv))), Err)
    }

    /// Plays the next move at a pair of numbers that count from `origin` at the top left.
    pub fn play_pair(
        &mut self,
        [x, y]: [i64; 2],
        origin: i64,
        place: Place,
    ) -> Result<(), ReadError> {
        let point =
            point_from_top(self.size(), x.saturating_sub(origin), y.saturating_sub(origin), || {
                format!("{x},{y}")
            });
        point.and_then(|point| self.play(Move::Place(point))).map_err(|cause| cause.at(place))
    }

    pub fn rewind(&mut self, mark: Mark) {
        for (index, occupied) in self.changes.drain(mark.changes..).rev() {
            self.occupied[index] = occupied;
        }
        self.at = mark;
    }

    /// For a file that names no rule: if play goes on after an overline, it was not freestyle.
    pub fn infer_exact_five(&mut self) {
        let ends_early = |record: &Record| {
            record
                .parent(record.end())
                .is_some_and(|before| record.game_at(before).outcome().is_some())
        };
        let rules = self.record.rules;
        if let Ok(standard) =
            Rules::new(rules.size(), rules.connect(), Rule::Standard, rules.first())
            && rules.rule() == Rule::Freestyle
            && ends_early(&self.record)
        {
            self.record.rules = standard;
            if ends_early(&self.record) {
                self.record.rules = rules;
            }
        }
    }

    /// The result is the one on the board, or failing that the `stated` one.
    pub fn finish(mut self, stated: Option<Outcome>) -> Record {
        self.record.header.result = self.record.game_at(self.record.end()).outcome().or(stated);
        self.record
    }
}
