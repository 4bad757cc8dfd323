use wuzi_rules::{Game, Move, Point};

use crate::assess::{PROOF_NODES, passed};
use crate::shapes::{self, Kind};
use crate::{Coach, Win};

const AREA_SIDE: i32 = 4;

/// What the position calls for.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Idea {
    Win(Win),
    BlockFive,
    BlockThree,
    Defend,
    Attack,
    Build,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    pub idea: Idea,
    /// Opposite corners of a part of the board that holds the move, and seldom in its middle.
    pub area: Option<[Point; 2]>,
    pub mv: Move,
}

impl Coach<'_> {
    /// Explains the engine's choice, unless there is a proved win to suggest instead.
    pub fn hint(&mut self, game: &Game, choice: Move) -> Hint {
        let position = game.position();
        let mover = game.to_move();
        let idea = if let Some(win) = self.prove(game, PROOF_NODES / 4) {
            Idea::Win(win)
        } else if !shapes::fives(position, !mover).is_empty() {
            Idea::BlockFive
        } else if choice.point().is_some_and(|point| {
            shapes::made_by(position, point, mover).iter().any(|row| row.kind != Kind::OpenThree)
        }) {
            Idea::Attack
        } else if !shapes::rows(position, !mover).is_empty() {
            Idea::BlockThree
        } else if self.prove(&passed(game), PROOF_NODES / 4).is_some() {
            Idea::Defend
        } else if choice
            .point()
            .is_some_and(|point| !shapes::made_by(position, point, mover).is_empty())
        {
            Idea::Attack
        } else {
            Idea::Build
        };
        let mv = if let Idea::Win(win) = &idea { Move::Place(win.line[0]) } else { choice };
        Hint { idea, area: mv.point().and_then(|point| area(game, point)), mv }
    }
}

fn area(game: &Game, point: Point) -> Option<[Point; 2]> {
    let size = game.rules().size();
    let shift = game.position().stones().count() as i32;
    let span = |at: i32, side: i32, shift: i32| {
        let length = AREA_SIDE.min(side - 1);
        let first = (at - shift % length).clamp(0, side - length);
        [first, first + length - 1]
    };
    let (columns, rows) = (
        span(point.column(), size.width(), shift / 2),
        span(point.row(), size.height(), shift / 2 + point.column()),
    );
    Some([size.point(columns[0], rows[0])?, size.point(columns[1], rows[1])?])
}
