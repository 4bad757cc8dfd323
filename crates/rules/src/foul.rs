//! Black's fouls in Renju, as the RIF rules define them.

use std::fmt;

use crate::Color::Black;
use crate::{Direction, Point, Position, Rule};

/// A move that Black may not play in Renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, on one line or two.
    DoubleFour,
    /// Two threes at once that can each become a straight four.
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

impl Position {
    /// The foul that a black stone on this empty point would be. Only Renju has any.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        let possible = self.rules().rule() == Rule::Renju
            && self.size().contains(point)
            && self.stone(point).is_none()
            && self.black_stones_in_line(point) >= 4;
        possible.then(|| self.clone().judge(point)).flatten()
    }

    /// Every point forbidden to Black, whoever is to move.
    pub fn fouls(&self) -> impl Iterator<Item = (Point, Foul)> + '_ {
        self.empty_points().filter_map(|point| Some((point, self.foul(point)?)))
    }

    /// The two ends of each row that makes this point a foul.
    pub fn foul_rows(&self, point: Point) -> Vec<[Point; 2]> {
        let Some(foul) = self.foul(point) else { return Vec::new() };
        let mut position = self.clone();
        position.set_stone(point, Some(Black));
        let ends = |line| {
            let extensions = position.extensions(point, line).into_iter().flatten();
            let joints: Vec<Point> = match foul {
                Foul::Overline => {
                    Vec::from_iter((position.run(point, line, Black).length() > 5).then_some(point))
                }
                Foul::DoubleFour => {
                    extensions.filter(|&end| position.run(end, line, Black).length() == 5).collect()
                }
                Foul::DoubleThree => {
                    extensions.filter(|&end| position.straightens(point, line, end)).collect()
                }
            };
            let run = |&joint: &Point| {
                let run = position.run(joint, line, Black);
                (run.first..=run.last).filter_map(move |steps| self.size().step(joint, line, steps))
            };
            let stones = || joints.iter().flat_map(run).filter(|&at| position.stone(at).is_some());
            Some([stones().min()?, stones().max()?])
        };
        Direction::ALL.into_iter().filter_map(ends).collect()
    }

    /// Every foul takes at least four other stones within four steps.
    fn black_stones_in_line(&self, point: Point) -> usize {
        let on =
            |line| (-4..=4).filter(|&i| self.stone_along(point, line, i) == Some(Black)).count();
        Direction::ALL.into_iter().map(on).sum()
    }

    fn judge(&mut self, point: Point) -> Option<Foul> {
        if self.wins_at(point, Black) {
            return None;
        }
        if Direction::ALL.iter().any(|&line| self.run(point, line, Black).length() > 5) {
            return Some(Foul::Overline);
        }
        self.with_black_on(point, |position| {
            let fours: usize = Direction::ALL.iter().map(|&line| position.fours(point, line)).sum();
            if fours >= 2 {
                return Some(Foul::DoubleFour);
            }
            let threes = Direction::ALL.iter().filter(|&&line| position.has_three(point, line));
            (threes.count() >= 2).then_some(Foul::DoubleThree)
        })
    }

    fn with_black_on<T>(&mut self, point: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        self.set_stone(point, Some(Black));
        let seen = look(self);
        self.set_stone(point, None);
        seen
    }

    /// The empty points at the ends of the run through `point`: the only ones that lengthen it.
    fn extensions(&self, point: Point, line: Direction) -> [Option<Point>; 2] {
        let empty =
            |steps| self.size().step(point, line, steps).filter(|&end| self.stone(end).is_none());
        self.run(point, line, Black).beyond().map(empty)
    }

    fn completions(&self, point: Point, line: Direction) -> usize {
        let ends = self.extensions(point, line).into_iter().flatten();
        ends.filter(|&end| self.run(end, line, Black).length() == 5).count()
    }

    fn is_straight_four(&self, point: Point, line: Direction) -> bool {
        self.run(point, line, Black).length() == 4 && self.completions(point, line) == 2
    }

    /// A straight four is one four, but `X.XXX.X` is two.
    fn fours(&self, point: Point, line: Direction) -> usize {
        if self.is_straight_four(point, line) { 1 } else { self.completions(point, line) }
    }

    /// A three counts only if Black may play the stone that makes it a straight four, and that
    /// stone does not make a five instead.
    fn has_three(&mut self, point: Point, line: Direction) -> bool {
        self.extensions(point, line)
            .into_iter()
            .flatten()
            .any(|end| self.straightens(point, line, end))
    }

    fn straightens(&mut self, point: Point, line: Direction, end: Point) -> bool {
        self.with_black_on(end, |position| position.is_straight_four(point, line))
            && !self.wins_at(end, Black)
            && self.judge(end).is_none()
    }
}
