//! Wins by threats, proved.

use wuzi_rules::{Game, Point};

use crate::budget::Budget;
use crate::engine::Manner;
use crate::five::{Board, Guided, Solver};
use crate::{Engine, Limits, Observer, Unobserved};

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
    /// Whether the attack may also make moves that threaten nothing. Only
    /// [`Engine::solve_by_any_means`] tries those.
    pub has_quiet_moves: bool,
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

    /// The same by fours, by threats, or with quiet moves that the search suggests. A win is as sure,
    /// but [`Finding::NoThreatWin`] still speaks only of threats. With `limits.depth`, only those are tried.
    pub fn solve_by_any_means(
        &mut self,
        game: &Game,
        limits: Limits,
        observer: &mut dyn Observer,
    ) -> Solution {
        if game.outcome().is_some() || game.rules().connect() != 5 || limits.depth.is_some() {
            return self.solve(game, Means::Threats, limits, observer);
        }
        self.prepare_for(game.rules(), limits);
        let mut unobserved = Unobserved;
        let search = self.five_search(
            game,
            &self.transpositions,
            &Manner::default(),
            Budget::new(limits, &mut unobserved),
        );
        let board = Board::from_game(self.tables.as_ref().expect("just prepared"), game);
        let budget = Budget::new(Limits { lines: 1, ..limits }, observer);
        Guided::new(Solver::new(board, game.to_move(), budget), search).solve()
    }

    /// Like [`Engine::solve`] for the side that has just moved: whether its threat wins against every defence.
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
