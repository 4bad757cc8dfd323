//! How the moves look to a bot at a glance, with the rows that it overlooks left out.

use fastrand::Rng;
use wuzi_rules::{Color, Direction, Game, Point};

use super::nature::{Habit, Novice};
use crate::five::shape::Shape;
use crate::five::{Board, Cell, combo};

const BLOCKS_FOUR: i32 = 1_000_000;
const MAKES_FOUR_THREE: i32 = 40_000;
const BLOCKS_THREE: i32 = 20_000;
const MAKES_DOUBLE_THREE: i32 = 5_000;
const SPOILS_FORK: i32 = 2_500;
/// About what an open two is worth.
const FONDNESS: i32 = 220;
/// A row further than this from the bot's own last stone is out of mind.
const NEAR: i32 = 3;
/// Until this many stones are down, any sensible move will do.
const VARIED_STONES: usize = 4;

fn worth(shape: Shape) -> i32 {
    match shape {
        Shape::One => 5,
        Shape::OpenOne => 15,
        Shape::Two => 60,
        Shape::OpenTwo => 190,
        Shape::WideTwo => 230,
        Shape::WidestTwo => 270,
        Shape::Three => 250,
        Shape::WideThree | Shape::Four => 320,
        Shape::SplitThree => 480,
        Shape::OpenThree => 560,
        _ => 0,
    }
}

/// Lines are numbered as in [`Direction::ALL`].
fn is_diagonal(line: usize) -> bool {
    line >= 2
}

struct Glance<'a> {
    board: Board<'a>,
    game: &'a Game,
    novice: &'a Novice,
    mover: Color,
    sees_forks: bool,
    /// With a line, it decides whether the row there is overlooked.
    attention: u64,
}

/// The legal moves near the stones, or any if there are none.
pub(super) fn best_first(board: Board, game: &Game, novice: &Novice, rng: &mut Rng) -> Vec<Point> {
    let position = game.position();
    let sees_forks = rng.u32(..100) < novice.forks;
    let mover = game.to_move();
    let mut glance = Glance { board, game, novice, mover, sees_forks, attention: rng.u64(..) };
    let mut cells = Vec::from_iter(glance.board.candidates());
    cells.retain(|&cell| glance.board.is_legal(cell, mover));
    if cells.is_empty() {
        let center = position.size().center();
        let mut points = Vec::from_iter(position.legal_points());
        points.sort_by_cached_key(|point| (point.distance(center) / 2, rng.u32(..)));
        return points;
    }
    let is_opening = position.stones().count() < VARIED_STONES;
    let whim = if is_opening { novice.whim.max(50) } else { novice.whim };
    cells.sort_by_cached_key(|&cell| {
        let liking = glance.liking(cell) * (200 + rng.i32(-whim..=whim)) / 200;
        -(glance.urgency(cell) + liking)
    });
    cells.into_iter().map(Cell::point).collect()
}

impl Glance<'_> {
    fn stone(&self, cell: Cell, line: usize, steps: i32) -> Option<Color> {
        let position = self.game.position();
        position.stone(position.size().step(cell.point(), Direction::ALL[line], steps)?)
    }

    /// The last move for 0, the one before for 1.
    fn recent(&self, ago: usize) -> Option<Point> {
        self.game.moves().iter().nth_back(ago)?.point()
    }

    /// Whether it sees the three that would become an open four on `cell`. A gap, a slant and
    /// distance each hide a row, and both of its ends are seen or neither.
    fn notices(&self, cell: Cell, line: usize) -> bool {
        let is_split =
            [-1, 1].iter().all(|&side| self.stone(cell, line, side) == Some(!self.mover));
        let is_far = self.recent(1).is_some_and(|own| own.distance(cell.point()) > NEAR);
        let hidden = [is_split, is_diagonal(line), is_far].into_iter().filter(|&is| is).count();
        let (column, row) = (cell.column(), cell.row());
        let place = [row, column, column - row, column + row][line];
        let seed = self.attention.wrapping_add((4 * place + line as i32) as u64);
        Rng::with_seed(seed).u32(..100) >= self.novice.oversight * (2 + hidden as u32) / 3
    }

    /// Of the threats that it sees, its own and the opponent's.
    fn urgency(&mut self, cell: Cell) -> i32 {
        let mover = self.mover;
        let own = if self.sees_forks { self.board.threats(cell, mover) } else { 0 };
        let theirs = self.board.threats(cell, !mover);
        let theirs = if theirs != 0 && self.board.is_legal(cell, !mover) { theirs } else { 0 };
        let opens = |line| self.board.shape(cell, line, !mover) == Shape::OpenFour;
        let is_three = theirs & combo::OPEN_FOUR != 0 && (0..4).any(opens);
        let forks = combo::OPEN_FOUR | combo::FOUR_THREE | combo::DOUBLE_THREE;
        let threats = [
            (theirs & combo::FIVE != 0, BLOCKS_FOUR),
            (own & combo::FOUR_THREE != 0, MAKES_FOUR_THREE),
            (is_three && (0..4).any(|line| opens(line) && self.notices(cell, line)), BLOCKS_THREE),
            (own & combo::DOUBLE_THREE != 0, MAKES_DOUBLE_THREE),
            (self.sees_forks && !is_three && theirs & forks != 0, SPOILS_FORK),
        ];
        threats.into_iter().filter(|threat| threat.0).map(|threat| threat.1).sum()
    }

    fn liking(&self, cell: Cell) -> i32 {
        let sum =
            |color| (0..4).map(|line| worth(self.board.shape(cell, line, color))).sum::<i32>();
        let Novice { attack, defence, .. } = self.novice;
        let rows = (attack * sum(self.mover) + defence * sum(!self.mover)) / 100;
        rows + FONDNESS * self.fondness(cell)
    }

    fn fondness(&self, cell: Cell) -> i32 {
        let (mover, point) = (self.mover, cell.point());
        let shape = |line| self.board.shape(cell, line, mover);
        let lines =
            |wanted: &dyn Fn(usize) -> bool| (0..4).filter(|&line| wanted(line)).count() as i32;
        let touches =
            |line| [-1, 1].iter().any(|&side| self.stone(cell, line, side) == Some(mover));
        let builds = |line| shape(line) >= Shape::OpenTwo;
        let threats = self.board.threats(cell, mover);
        match self.novice.habit {
            Habit::Follows => self.recent(0).is_some_and(|last| last.distance(point) == 1).into(),
            Habit::Races => self.recent(1).is_some_and(|own| own.distance(point) == 1).into(),
            Habit::Jumps => lines(&|line| builds(line) && !touches(line)).min(1),
            Habit::Huddles => lines(&touches),
            Habit::Blocks => lines(&|line| self.board.shape(cell, line, !mover) >= Shape::Three),
            Habit::Fours => 2 * i32::from(threats & combo::FOUR != 0),
            Habit::Straights => lines(&|line| builds(line) && !is_diagonal(line)),
            Habit::Diagonals => lines(&|line| builds(line) && is_diagonal(line)),
            Habit::Threes => (threats & combo::THREE != 0).into(),
            Habit::Quiet => (threats & (combo::FOUR | combo::THREE) == 0).into(),
        }
    }
}
