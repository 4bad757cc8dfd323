//! Whether a position makes a puzzle that is proved, and quickly enough to answer a move at once.

use wuzi_coach::{Goal, Puzzle, after, passed, shapes};
use wuzi_engine::{Engine, Finding, Limits, Means, Solution, Unobserved};
use wuzi_rules::{Game, Move};

/// Well under what the coach spends on a move.
const NODES: u64 = 12_000;
const LONGEST_WIN: u32 = 10;
const LONGEST_THREAT: u32 = 6;
/// Against a row, and against a longer threat, which has more stones to spoil.
const MOST_DEFENCES: [usize; 2] = [3, 8];

pub struct Proved {
    pub puzzle: Puzzle,
    /// What the solver needed: for the win, or for the wrong defence that was hardest to refute.
    pub nodes: u64,
}

pub struct Prover {
    pub engine: Engine,
}

fn limits(most_moves: Option<u32>) -> Limits {
    let mut limits = Limits::nodes(NODES);
    limits.depth = most_moves;
    limits
}

impl Prover {
    pub fn solve(&mut self, game: &Game, most_moves: Option<u32>) -> Solution {
        self.engine.solve(game, Means::Threats, limits(most_moves), &mut Unobserved)
    }

    pub fn has_winning_threat(&mut self, game: &Game, most_moves: u32) -> bool {
        let limits = limits(Some(most_moves));
        self.engine.solve_threat(game, Means::Threats, limits, &mut Unobserved).proof().is_some()
    }

    /// A win whose length is proved to be the least.
    pub fn win(&mut self, game: &Game) -> Option<Proved> {
        let solution = self.solve(game, Some(LONGEST_WIN));
        let nodes = solution.nodes;
        let proof = solution.proof().filter(|proof| proof.is_shortest)?;
        // A first move that only blocks a four is no puzzle.
        let is_forced =
            proof.moves > 1 && !shapes::fives(game.position(), !game.to_move()).is_empty();
        // The solver tries fours first, and a win by threats may be shorter.
        let is_least = proof.means == Means::Threats || !self.is_won_sooner(game, proof.moves);
        let position = game.position().clone();
        let puzzle = Puzzle { position, goal: Goal::Win, moves: proof.moves, solution: proof.line };
        (is_least && !is_forced).then_some(Proved { puzzle, nodes })
    }

    fn is_won_sooner(&mut self, game: &Game, moves: u32) -> bool {
        moves > 1 && self.solve(game, Some(moves - 1)).finding != Finding::NoThreatWin
    }

    /// A threat to win by fours, against which a few moves are proved to hold and all others to lose.
    pub fn defence(&mut self, game: &Game, is_wanted: impl Fn(u32) -> bool) -> Option<Proved> {
        let by_fours = limits(Some(LONGEST_THREAT));
        let threat = self.engine.solve(&passed(game), Means::Fours, by_fours, &mut Unobserved);
        let threat = threat.proof().filter(|threat| is_wanted(threat.moves))?;
        if self.solve(game, Some(LONGEST_WIN)).finding != Finding::NoThreatWin {
            return None;
        }
        // The likely defences first, so that a position which will not do is soon given up.
        let mut points = Vec::from_iter(game.position().legal_points());
        points.sort_by_key(|point| threat.line.iter().map(|on| on.distance(*point)).min());
        let most = MOST_DEFENCES[usize::from(threat.moves > 2)];
        let mut answers = Vec::new();
        let mut nodes = 0;
        for point in points {
            let next = after(game, Move::Place(point))?;
            // A four of one's own would only put the question off.
            let counters = || !shapes::fives(next.position(), game.to_move()).is_empty();
            let solution = self.solve(&next, None);
            match solution.finding {
                Finding::Win(_) => nodes = nodes.max(solution.nodes),
                Finding::NoThreatWin if !counters() && answers.len() < most => answers.push(point),
                _ => return None,
            }
        }
        let (position, solution) = (game.position().clone(), vec![*answers.first()?]);
        let puzzle = Puzzle { position, goal: Goal::Defend, moves: threat.moves, solution };
        Some(Proved { puzzle, nodes })
    }
}
