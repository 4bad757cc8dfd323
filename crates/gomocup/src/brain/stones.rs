//! The board as the protocol tells it: by owner, not by colour.

use wuzi_rules::{Color, Game, Move, Point, Position, Rule, Rules, Size};

use super::command::Coordinates;
use crate::lines::{PASS, coordinates};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Brain,
    Opponent,
    /// Left over from an earlier row of a continuous game.
    Nobody,
}

#[derive(Clone)]
pub(crate) struct Stones {
    pub size: Size,
    placed: Vec<(Point, Owner)>,
    /// Who passed before there was any stone.
    passed_first: Option<Owner>,
}

impl Stones {
    pub fn new(size: Size) -> Self {
        Self { size, placed: Vec::new(), passed_first: None }
    }

    pub fn point(&self, (x, y): Coordinates) -> Result<Point, String> {
        self.size.point_from_top(x, y).ok_or(format!("{x},{y} is off the board"))
    }

    pub fn place(&mut self, at: Coordinates, owner: Owner) -> Result<(), String> {
        if at == PASS {
            self.passed_first = self.passed_first.or(self.placed.is_empty().then_some(owner));
            return Ok(());
        }
        self.place_at(self.point(at)?, owner)
    }

    pub fn place_at(&mut self, point: Point, owner: Owner) -> Result<(), String> {
        if self.placed.iter().any(|&(taken, _)| taken == point) {
            return Err(format!("{} is occupied", coordinates(self.size, point)));
        }
        self.placed.push((point, owner));
        Ok(())
    }

    pub fn points(&self) -> Vec<Point> {
        self.placed.iter().map(|stone| stone.0).collect()
    }

    pub fn remove(&mut self, at: Coordinates) -> Result<(), String> {
        let point = self.point(at)?;
        let index = self.placed.iter().position(|&(taken, _)| taken == point);
        self.placed.remove(index.ok_or(format!("{},{} is empty", at.0, at.1))?);
        Ok(())
    }

    fn count(&self, owner: Owner) -> usize {
        self.placed.iter().filter(|stone| stone.1 == owner).count()
    }

    /// Under Renju the stones come in move order. Otherwise they may not, and the counts come first.
    fn black_owner(&self, rule: Rule, to_move: Owner) -> Owner {
        let waiting = if to_move == Owner::Brain { Owner::Opponent } else { Owner::Brain };
        let mut owners =
            self.passed_first.into_iter().chain(self.placed.iter().map(|stone| stone.1));
        match self.count(waiting).checked_sub(self.count(to_move)) {
            Some(0) if rule != Rule::Renju => to_move,
            Some(1) if rule != Rule::Renju => waiting,
            _ => owners.find(|&owner| owner != Owner::Nobody).unwrap_or(to_move),
        }
    }

    /// Whoever did not place the last stone.
    pub fn next_owner(&self) -> Owner {
        if self.placed.last().is_some_and(|stone| stone.1 == Owner::Brain) {
            Owner::Opponent
        } else {
            Owner::Brain
        }
    }

    pub fn game(&self, rule: Rule, to_move: Owner) -> Result<Game, String> {
        let rules = Rules::five_in_a_row(self.size, rule).map_err(|error| error.to_string())?;
        let black = self.black_owner(rule, to_move);
        let color_of = |owner| if owner == black { Color::Black } else { Color::White };
        let mut position = Position::new(rules);
        for &(point, owner) in &self.placed {
            // Dead stones take a pattern in which neither colour has three in a row.
            let dead = Color::ALL[((point.column() / 2 + point.row()) % 2) as usize];
            position.set_stone(
                point,
                Some(if owner == Owner::Nobody { dead } else { color_of(owner) }),
            );
        }
        position.set_to_move(color_of(to_move));
        Ok(self.replay_last_two(&position).unwrap_or_else(|| Game::from_position(position)))
    }

    /// The same position reached by its last two stones, which help an engine to order its moves.
    fn replay_last_two(&self, position: &Position) -> Option<Game> {
        let recent = self.placed.last_chunk::<2>()?.map(|(point, _)| point);
        let mut earlier = position.clone();
        recent.iter().for_each(|&point| earlier.set_stone(point, None));
        let mut game = Game::from_position(earlier);
        recent.into_iter().try_for_each(|point| game.play(Move::Place(point))).ok()?;
        (game.position() == position).then_some(game)
    }
}
