//! A tree from the positions. One that several move orders reach is followed only from the first,
//! or the tree could be vastly larger than the file.

use wuzi_rules::{Color, Move, Rules};

use super::entry::Entry;
use super::notes;
use super::positions::{Geometry, Hashes, Position, link, symmetries_onto};
use crate::builder::Builder;
use crate::encoding::{self, Charset};
use crate::read::Sink;
use crate::{Cause, Place, Record};

pub(super) fn grow(
    entries: &[Entry],
    rules: Rules,
    charset: Charset,
    sink: &mut Sink,
) -> Result<Record, Cause> {
    let geometry = Geometry(rules.size());
    let mut positions = Vec::new();
    for &entry in entries {
        match geometry.moves(&entry) {
            Ok(moves) => {
                let add = |hashes, &turn| geometry.with(hashes, turn, 1);
                let hashes = moves.iter().fold(Hashes::default(), add);
                positions.push(Position { entry, hashes, children: Vec::new() });
            }
            Err(cause) => sink.warn(cause.at(Place::Byte(entry.offset))),
        }
    }
    positions.sort_by_key(|position| position.entry.stones.len());
    link(&mut positions, geometry);

    let mut tree = Tree {
        builder: Builder::new(rules),
        is_followed: vec![false; positions.len()],
        positions: &positions,
        geometry,
        charset,
        is_garbled: false,
    };
    let root = tree.builder.at;
    // A position that no other leads to gets a way of its own from the empty board.
    for (index, position) in positions.iter().enumerate() {
        if !tree.is_followed[index] {
            tree.builder.rewind(root);
            for turn in geometry.moves(&position.entry)? {
                tree.builder.follow(turn)?;
            }
            tree.follow(index)?;
        }
    }
    if tree.is_garbled {
        sink.warn(Cause::Garbled.at(Place::Whole));
    }
    Ok(tree.builder.finish(None))
}

struct Tree<'a> {
    builder: Builder,
    positions: &'a [Position<'a>],
    is_followed: Vec<bool>,
    geometry: Geometry,
    charset: Charset,
    is_garbled: bool,
}

impl Tree<'_> {
    /// Adds what follows a position, which is on the builder's board as it is stored.
    fn follow(&mut self, first: usize) -> Result<(), Cause> {
        let mut waiting = vec![(self.builder.at, None, first, self.positions[first].hashes)];
        while let Some((parent, turn, index, hashes)) = waiting.pop() {
            self.builder.rewind(parent);
            if let Some(turn) = turn {
                self.builder.follow(turn)?;
            }
            self.label_the_move(index);
            if !std::mem::replace(&mut self.is_followed[index], true) {
                self.add_notes(index, hashes);
                let at = self.builder.at;
                let children = self.children(index, hashes).into_iter().rev();
                waiting
                    .extend(children.map(|(turn, child, hashes)| (at, Some(turn), child, hashes)));
            }
        }
        Ok(())
    }

    /// Unless the position before has a mark of its own there.
    fn label_the_move(&mut self, index: usize) {
        let (record, node) = (&mut self.builder.record, self.builder.at.node);
        if let Some(parent) = record.parent(node)
            && let Some((_, Move::Place(point))) = record.turn(node)
            && record.notes(parent).labels.iter().all(|label| label.0 != point)
            && let Some(text) = notes::label(&self.positions[index].entry)
        {
            record.notes_mut(parent).labels.push((point, text));
        }
    }

    fn add_notes(&mut self, index: usize, hashes: Hashes) {
        let Position { entry, hashes: stored, .. } = &self.positions[index];
        if entry.value.is_some() || !entry.text.is_empty() {
            let (text, is_garbled) = encoding::decode(entry.text, self.charset);
            self.is_garbled |= is_garbled;
            let symmetry = symmetries_onto(hashes, stored.upright()).next().unwrap_or(0);
            let to_board = |mv| self.geometry.turn_back(symmetry, mv);
            notes::add(self.builder.notes(), entry, &text, self.geometry.0, to_board);
        }
    }

    /// The best move first. Of symmetric moves, the one that gives the position as it is stored.
    fn children(&self, index: usize, hashes: Hashes) -> Vec<((Color, Move), usize, Hashes)> {
        let position = &self.positions[index];
        let color = Color::ALL[position.entry.stones.len() % 2];
        let on_board = |&(mv, child): &(Move, usize)| {
            let ways = symmetries_onto(hashes, position.hashes.upright()).map(|symmetry| {
                let turn = (color, self.geometry.turn_back(symmetry, mv));
                (turn, child, self.geometry.with(hashes, turn, 1))
            });
            ways.min_by_key(|way| way.2.upright() != self.positions[child].hashes.upright())
        };
        let mut children: Vec<_> = position.children.iter().filter_map(on_board).collect();
        children.sort_by_key(|&(_, child, _)| {
            let entry = &self.positions[child].entry;
            let is = |label| entry.label.map(|own| own.to_ascii_lowercase()) == Some(label);
            (!is('w'), is('l') || is('x'), entry.value.map_or(0, |value| value.score))
        });
        children
    }
}
