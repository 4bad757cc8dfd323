//! Lines of play through a record, and the games that they make.

use std::iter::successors;

use wuzi_rules::{Color, Ending, Game, Move, Outcome, Refusal};

use crate::{NodeId, Record};

impl Record {
    /// The nodes from the root to this one.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(id), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    /// This node and its continuation to the end.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(id), |&id| self.next(id))
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.line_from(NodeId::ROOT).last().unwrap_or(NodeId::ROOT)
    }

    /// The moves of the main line.
    pub fn moves(&self) -> impl Iterator<Item = (Color, Move)> + '_ {
        self.line_from(NodeId::ROOT).filter_map(|id| self.turn(id))
    }

    /// A new record of just the stones and moves that lead to a node, with no header or comments.
    pub fn line_to(&self, id: NodeId) -> Self {
        let mut line = Self::new(self.rules);
        let mut at = NodeId::ROOT;
        for node in self.path(id) {
            let (notes, turn) = (self.notes(node), self.turn(node));
            let sets_up = !notes.setup.is_empty() || notes.to_move.is_some();
            if node != NodeId::ROOT && (turn.is_some() || sets_up) {
                at = line.add(at, turn);
            }
            if sets_up {
                (line.notes_mut(at).setup, line.notes_mut(at).to_move) =
                    (notes.setup.clone(), notes.to_move);
            }
        }
        line.header.result = line.game_at(at).outcome();
        line
    }

    /// The game as it stands at a node. Where the record breaks the rules of play, as by passing or
    /// moving out of turn, the game starts again from the position reached. A foul loses.
    pub fn game_at(&self, id: NodeId) -> Game {
        let mut game = Game::new(self.rules);
        for node in self.path(id) {
            self.apply(node, &mut game);
        }
        if let Some(result) = self.header.result.filter(|_| id == self.end()) {
            // An ending on the board outranks what the header says.
            let _ = game.end(result);
        }
        game
    }

    /// Takes `game` from the node's parent to the node.
    pub(crate) fn apply(&self, id: NodeId, game: &mut Game) {
        let (notes, size) = (self.notes(id), self.rules.size());
        if !notes.setup.is_empty() {
            let mut position = game.position().clone();
            for &(point, stone) in notes.setup.iter().filter(|(point, _)| size.contains(*point)) {
                position.set_stone(point, stone);
            }
            *game = Game::from_position(position);
        }
        if let Some((color, mv)) = self.turn(id) {
            give_turn(game, color);
            force(game, mv);
        }
        if let Some(color) = notes.to_move {
            give_turn(game, color);
        }
    }
}

fn give_turn(game: &mut Game, color: Color) {
    if game.to_move() != color {
        let mut position = game.position().clone();
        position.set_to_move(color);
        *game = Game::from_position(position);
    }
}

fn force(game: &mut Game, mv: Move) {
    let Err(refusal) = game.play(mv) else { return };
    let mut position = game.position().clone();
    let mover = position.to_move();
    if let Some(point) = mv.point().filter(|&point| position.size().contains(point)) {
        position.set_stone(point, Some(mover));
    }
    position.set_to_move(!mover);
    *game = Game::from_position(position);
    if matches!(refusal, Refusal::Forbidden(..)) {
        let _ = game.end(Outcome::win(!mover, Ending::Foul));
    }
}
