//! Puzzles, as lines of tab-separated text: rule, size, side to move, goal, length, an answer, and
//! Black's and White's stones.

use std::fmt;

use wuzi_rules::{Color, Game, Point, Position, Rules, Size};

use crate::evidence::as_words;
use crate::{Reason, Remark};

/// The first so many of the built-in puzzles each have a sentence of their own.
pub const LESSONS: usize = 12;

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
    /// One right first move. There may be others.
    pub answer: Point,
}

/// A page fetches `puzzles.tsv` when it is first wanted, and has no puzzles until then.
#[cfg(target_arch = "wasm32")]
pub static FETCHED_PUZZLES: std::sync::OnceLock<String> = std::sync::OnceLock::new();

impl Puzzle {
    pub fn built_in() -> Vec<Self> {
        #[cfg(target_arch = "wasm32")]
        let table = FETCHED_PUZZLES.get().map_or("", String::as_str);
        #[cfg(not(target_arch = "wasm32"))]
        let table = include_str!("../puzzles.tsv");
        table.lines().filter_map(Self::parse).collect()
    }

    /// The puzzle in a proved win that was missed.
    pub fn missed(game: &Game, remark: &Remark) -> Option<Self> {
        let Reason::MissedWin(win) = &remark.reason else { return None };
        win.means()?;
        Some(Self {
            position: game.position().clone(),
            goal: Goal::Win,
            moves: win.moves,
            answer: *win.line.first()?,
        })
    }

    pub fn game(&self) -> Game {
        Game::from_position(self.position.clone())
    }

    /// From 1 to 5.
    pub fn grade(&self) -> u8 {
        match self.moves {
            ..=2 => 1,
            3 => 2,
            4 | 5 => 3,
            6 | 7 => 4,
            _ => 5,
        }
    }

    pub fn parse(line: &str) -> Option<Self> {
        let [rule, size, to_move, goal, moves, answer, black, white] =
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
        Some(Self { position, goal, moves: moves.parse().ok()?, answer: point(answer)? })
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
        write!(f, "{}\t{}\t{}\t{black}\t{white}", self.goal.name(), self.moves, self.answer)
    }
}
