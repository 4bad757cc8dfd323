//! A record for the formats without colours: each node is a move, and the colours take turns.

use std::collections::BTreeSet;

use wuzi_rules::{ByColor, Color, Game, Move, Point};

use crate::formats::sgf::in_board_order;
use crate::{MAX_LINE_NODES, NodeId, Notes, Omission, Record};

pub(crate) struct Alternating<'a> {
    pub record: Record,
    omitted: &'a mut BTreeSet<Omission>,
}

/// A node of the copy, and its depth.
type At = (NodeId, usize);

impl<'a> Alternating<'a> {
    /// Passes fill in where one colour plays twice.
    pub fn of(source: &Record, omitted: &'a mut BTreeSet<Omission>) -> Self {
        let mut copy = Self { record: Record::new(source.rules()), omitted };
        let mut waiting = vec![(NodeId::ROOT, (NodeId::ROOT, 0), true)];
        let mut end = NodeId::ROOT;
        while let Some((node, at, is_main_line)) = waiting.pop() {
            let Some(at) = copy.add(source, node, at) else {
                copy.omitted.insert(Omission::LaterMoves);
                continue;
            };
            if is_main_line {
                end = at.0;
            }
            let first_child = waiting.len();
            let is_main = |child| is_main_line && source.next(node) == Some(child);
            waiting.extend(source.children(node).map(|child| (child, at, is_main(child))));
            waiting[first_child..].reverse();
        }
        // Without an empty node to end it, variations after the last move would lengthen the game.
        while let Some(variation) = copy.record.next(end) {
            copy.omitted.insert(Omission::Variations);
            copy.record.remove(variation);
        }
        copy
    }

    /// The main line's moves, as far as a reader of single games will take them.
    pub fn playable_line(&mut self, takes: impl Fn(Move, &Game) -> bool) -> Vec<(Move, &Notes)> {
        let mut game = Game::new(self.record.rules());
        let mut line = Vec::new();
        for node in self.record.line_from(NodeId::ROOT).skip(1) {
            let is_free =
                |mv: Move| mv.point().is_none_or(|at| game.position().stone(at).is_none());
            match self.record.turn(node) {
                Some((_, mv)) if is_free(mv) && takes(mv, &game) => {
                    line.push((mv, self.record.notes(node)))
                }
                _ => {
                    self.omitted.insert(Omission::LaterMoves);
                    break;
                }
            }
            self.record.apply(node, &mut game);
        }
        line
    }

    /// `None` if the node cannot be told as moves.
    fn add(&mut self, source: &Record, node: NodeId, mut at: At) -> Option<At> {
        let notes = source.notes(node);
        if node != NodeId::ROOT && notes.setup.iter().any(|stone| stone.1.is_none()) {
            return None;
        } else if !notes.setup.is_empty() {
            self.omitted.insert(Omission::Setup);
            at = self.place_setup(at, &notes.setup)?;
        }
        let before = at.0;
        if let Some((color, mv)) = source.turn(node) {
            at = self.push(at, color, mv)?;
        }
        if *notes != Notes::NONE {
            self.keep_notes(at.0, source, node);
            // RenLib's authors write a judgement on the point, before the move is made.
            let played = source.turn(node).and_then(|(_, mv)| mv.point());
            if let Some((point, judgement)) = played.zip(notes.judgement()) {
                self.keep_label(before, (point, judgement.sign().to_owned()));
            }
        }
        notes.to_move.map_or(Some(at), |color| self.give_turn(at, color))
    }

    fn to_move(&self, at: At) -> Color {
        self.record.turn(at.0).map_or(self.record.rules().first(), |(color, _)| !color)
    }

    fn child(&mut self, (node, depth): At, color: Color, mv: Move) -> Option<At> {
        let known = self.record.child_with(node, color, mv);
        (depth < MAX_LINE_NODES)
            .then(|| (known.unwrap_or_else(|| self.record.add(node, Some((color, mv)))), depth + 1))
    }

    fn give_turn(&mut self, at: At, color: Color) -> Option<At> {
        if self.to_move(at) == color { Some(at) } else { self.child(at, !color, Move::Pass) }
    }

    fn push(&mut self, at: At, color: Color, mv: Move) -> Option<At> {
        let at = self.give_turn(at, color)?;
        self.child(at, color, mv)
    }

    fn place_setup(&mut self, mut at: At, setup: &[(Point, Option<Color>)]) -> Option<At> {
        let setup = in_board_order(setup, self.record.rules().size());
        let mut stones = ByColor::from_fn(|color| setup.iter().filter(move |s| s.1 == Some(color)));
        loop {
            let next = |color| Some((color, stones[color].next()?.0));
            let Some((color, point)) =
                [self.to_move(at), !self.to_move(at)].into_iter().find_map(next)
            else {
                return Some(at);
            };
            at = self.push(at, color, Move::Place(point))?;
        }
    }

    fn keep_notes(&mut self, at: NodeId, source: &Record, node: NodeId) {
        let (kept, notes) = (self.record.notes_mut(at), source.notes(node));
        kept.add_to_comment(&source.name(node));
        kept.add_to_comment(&notes.comment);
        kept.marked |= notes.marked;
        kept.millis = kept.millis.or(notes.millis);
        source.labels(node).into_iter().for_each(|label| self.keep_label(at, label));
    }

    /// A point has room for one.
    fn keep_label(&mut self, at: NodeId, label: (Point, String)) {
        let kept = &mut self.record.notes_mut(at).labels;
        if label.1.is_empty() || kept.iter().any(|other| other.0 == label.0) {
            self.omitted.insert(Omission::Marks);
        } else {
            kept.push(label);
        }
    }
}
