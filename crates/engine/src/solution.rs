//! Wins by threats, proved.

use wuzi_rules::{Game, Point};

use crate::budget::Budget;
use crate::five::{Board, Solver};
use crate::{Engine, Limits, Observer};

/// The moves that an attack may be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Means {
    /// Fours alone (VCF).
    Fours,
    /// Fours, and any move that threatens to win by fours, as an open three does (VCT).
    Threats,
}

/// What the solver has shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Finding {
    /// The attack wins against every defence.
    Win(Proof),
    /// No attack by these means wins. A quieter move still may.
    NoThreatWin,
    /// A limit was reached first, or the game is not five in a row.
    Unknown,
}

/// The main line of a proved win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Proof {
    /// Both sides' moves in turn, with the longest defence found, up to the five or to the foul
    /// that is Black's only block.
    pub line: Vec<Point>,
    /// The most stones that the attacker needs against any defence, the five included.
    pub moves: u32,
    /// The least that the attack takes.
    pub means: Means,
    /// Whether it is proved too that no attack by those means is shorter.
    pub is_shortest: bool,
}

/// A finding, and the work that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What was shown.
    pub finding: Finding,
    /// The moves made on the board.
    pub nodes: u64,
}

impl Solution {
    /// The proof, if there is a win.
    pub fn proof(self) -> Option<Proof> {
        if let Finding::Win(proof) = self.finding { Some(proof) } else { None }
    }
}

impl Engine {
    /// Looks for a win by threats for the side to move. `limits.depth` is the most stones that it
    /// may take, the five included.
    pub fn solve(
        &mut self,
        game: &Game,
        means: Means,
        limits: Limits,
        observer: &mut dyn Observer,
    ) -> Solution {
        self.prove(game, false, means, limits, observer)
    }

    /// The same for the side that has just moved: whether its threat wins against every defence.
    /// The proof's line begins with the defender's move.
    pub fn solve_threat(
        &mut self,
        game: &Game,
        means: Means,
        limits: Limits,
        observer: &mut dyn Observer,
    ) -> Solution {
        self.prove(game, true, means, limits, observer)
    }

    fn prove(
        &mut self,
        game: &Game,
        defending: bool,
        means: Means,
        limits: Limits,
        observer: &mut dyn Observer,
    ) -> Solution {
        if game.outcome().is_some() {
            return Solution { finding: Finding::NoThreatWin, nodes: 0 };
        } else if game.rules().connect() != 5 {
            return Solution { finding: Finding::Unknown, nodes: 0 };
        }
        let attacker = if defending { !game.to_move() } else { game.to_move() };
        let board = Board::from_game(self.prepare_tables(game.rules()), game);
        Solver::new(board, attacker, Budget::new(limits, observer)).solve(means)
    }
}
