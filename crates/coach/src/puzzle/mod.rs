//! Puzzles, as lines of tab-separated text: rule, size, side to move, goal, length, a solution, and
//! Black's and White's stones. A built-in one goes on with its rating and its themes.

mod listed;
mod theme;
mod trial;

use std::fmt;

use wuzi_rules::{Color, Game, Point, Position, Rules, Size};

use crate::evidence::as_words;
use crate::{Reason, Remark};

pub use listed::Listed;
pub use theme::Theme;
pub use trial::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Goal {
    Win,
    /// Leave the opponent no win by threats.
    Defend,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub goal: Goal,
    /// The stones that the win takes, or that the win to be stopped does, the five included.
    pub moves: u32,
    /// Both sides' moves in turn, or the first alone. Others may be right too.
    pub solution: Vec<Point>,
}

impl Puzzle {
    /// The puzzle in a proved win that was missed.
    pub fn missed(game: &Game, remark: &Remark) -> Option<Self> {
        let Reason::MissedWin(win) = &remark.reason else { return None };
        win.means()?;
        Some(Self {
            position: game.position().clone(),
            goal: Goal::Win,
            moves: win.moves,
            solution: vec![*win.line.first()?],
        })
    }

    pub fn game(&self) -> Game {
        Game::from_position(self.position.clone())
    }

    pub fn parse(line: &str) -> Option<Self> {
        let [rule, size, to_move, goal, moves, solution, black, white, ..] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let size: Size = size.parse().ok()?;
        let point = |word: &str| word.parse().ok().filter(|&point| size.contains(point));
        let mut position = Position::new(Rules::five_in_a_row(size, rule.parse().ok()?).ok()?);
        position.set_to_move(to_move.parse().ok()?);
        for (color, stones) in Color::ALL.into_iter().zip([black, white]) {
            stones.split_whitespace().try_for_each(|word| {
                point(word).map(|point| position.set_stone(point, Some(color)))
            })?;
        }
        let goal = [Goal::Win, Goal::Defend].into_iter().find(|known| known.name() == goal)?;
        let solution = solution.split(' ').map(point).collect::<Option<_>>()?;
        Some(Self { position, goal, moves: moves.parse().ok()?, solution })
    }
}

impl Goal {
    pub fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Defend => "defend",
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = &self.position;
        let size = self.position.size();
        let stones = |color| {
            position
                .stones()
                .filter(|stone| stone.1 == color)
                .map(|stone| stone.0)
                .collect::<Vec<_>>()
        };
        let [black, white] = Color::ALL.map(|color| as_words::join(&stones(color)));
        write!(
            f,
            "{}\t{}x{}\t{}\t",
            position.rules().rule(),
            size.width(),
            size.height(),
            position.to_move()
        )?;
        let solution = as_words::join(&self.solution);
        write!(f, "{}\t{}\t{solution}\t{black}\t{white}", self.goal.name(), self.moves)
    }
}
