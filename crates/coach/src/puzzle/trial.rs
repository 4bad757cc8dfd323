//! Judging a move in a puzzle. Threats transpose, so each move is proved afresh.

use wuzi_engine::{Finding, Score};
use wuzi_rules::{Game, Move, Point};

use crate::assess::{after, limits};
use crate::{Coach, Goal, Win};

/// For the move that is known to win. Only a win from the player's own games can need them.
const KNOWN_WIN_NODES: u64 = 2_000_000;
/// For any other move. The built-in puzzles are chosen so that this is plenty.
const PUZZLE_NODES: u64 = 40_000;
const SHOWN_PLIES: usize = 5;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    Solved,
    /// Solved, because Black could block only with this foul.
    ForcesFoul(Point),
    /// The move wins. `reply` holds out longest, and then `next` wins within `moves`.
    GoesOn {
        reply: Move,
        next: Option<Point>,
        moves: u32,
    },
    /// The opponent now wins.
    Loses(Win),
    /// No win is found against this defence, which the line continues.
    Parried(Vec<Point>),
}

impl Answer {
    /// What follows a wrong move, the opponent's reply first.
    pub fn refutation(&self) -> &[Point] {
        match self {
            Self::Loses(win) => &win.line,
            Self::Parried(line) => line,
            _ => &[],
        }
    }
}

impl Coach<'_> {
    /// Judges a legal move, where a win within `moves` stones is known to exist or to threaten.
    /// `known` is a move that starts the win.
    pub fn attempt(
        &mut self,
        game: &Game,
        mv: Move,
        goal: Goal,
        moves: u32,
        known: Option<Point>,
    ) -> Answer {
        let Some(next) = after(game, mv) else { return Answer::Parried(Vec::new()) };
        match (goal, next.outcome()) {
            (Goal::Win, Some(outcome)) if outcome.winner.is_none() => Answer::Parried(Vec::new()),
            (_, Some(_)) => Answer::Solved,
            (Goal::Win, None) if mv.point() == known => self.attack(&next, moves, KNOWN_WIN_NODES),
            (Goal::Win, None) => self.attack(&next, moves, PUZZLE_NODES),
            (Goal::Defend, None) => match self.solve(&next, limits(PUZZLE_NODES, None)) {
                Finding::Win(proof) => Answer::Loses(proof.into()),
                _ => Answer::Solved,
            },
        }
    }

    fn attack(&mut self, next: &Game, moves: u32, nodes: u64) -> Answer {
        let proof = self.prove_threat(next, limits(nodes, Some(moves.saturating_sub(1))));
        if let Some(proof) = proof.or_else(|| self.prove_threat(next, limits(PUZZLE_NODES, None))) {
            return match proof.line.first() {
                Some(&block) if next.check(Move::Place(block)).is_err() => {
                    Answer::ForcesFoul(block)
                }
                reply => Answer::GoesOn {
                    reply: reply.map_or(Move::Pass, |&point| Move::Place(point)),
                    next: proof.line.get(1).copied(),
                    moves: proof.moves,
                },
            };
        } else if let Some(win) = self.prove(next, PUZZLE_NODES / 4) {
            return Answer::Loses(win);
        }
        // A quiet move may win without threatening to.
        let Some(mut line) = self.search(next, 1, 1).into_iter().next() else {
            return Answer::Parried(Vec::new());
        };
        if let Score::LossIn(plies) = line.score {
            return Answer::GoesOn {
                reply: Move::Place(line.points[0]),
                next: line.points.get(1).copied(),
                moves: plies.div_ceil(2),
            };
        }
        line.points.truncate(SHOWN_PLIES);
        Answer::Parried(line.points)
    }
}
