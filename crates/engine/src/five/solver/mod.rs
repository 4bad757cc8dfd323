//! Proves wins by threats. Unlike the search it prunes no defence, so a win found is a win.
//!
//! Lengths here count the attacker's stones, the five included.

mod fours;
mod guided;
mod line;
mod moves;
mod numbers;

use nohash_hasher::IntMap;
use wuzi_rules::Color;

use super::board::Board;
use super::cell::Cell;
use crate::budget::Budget;
use crate::{Finding, Means, Proof, Solution};
use fours::Failures;
pub(crate) use guided::Guided;
use numbers::{Node, Status};

/// More than any board has room for in a real attack.
const LONGEST: u8 = 250;
/// Looking for a shorter win may take this many nodes, besides as many as the first win took.
const NODES_TO_SHORTEN: u64 = 400_000;

/// The attacker's winning move or the defender's longest defence, and the length of the win.
#[derive(Clone, Copy, Debug)]
struct Win {
    cell: Cell,
    moves: u8,
}

pub(crate) struct Solver<'a> {
    board: Board<'a>,
    attacker: Color,
    budget: Budget<'a>,
    means: Means,
    /// Whether unlikely attacks are tried too, as they must be to show that there is no win.
    thorough: bool,
    /// The node count at which the present attempt gives up.
    last_node: u64,
    /// Wins by fours for the side to move, whichever that is.
    fours: IntMap<u64, Win>,
    failures: Failures,
    /// Positions that the attacker wins.
    wins: IntMap<u64, Win>,
    /// The present attempt's other positions.
    nodes: IntMap<u64, Node>,
    edges: usize,
}

impl<'a> Solver<'a> {
    pub fn new(board: Board<'a>, attacker: Color, budget: Budget<'a>) -> Self {
        let (fours, wins, nodes) = Default::default();
        Self {
            board,
            attacker,
            budget,
            means: Means::Fours,
            thorough: false,
            last_node: u64::MAX,
            fours,
            failures: Failures::new(),
            wins,
            nodes,
            edges: 0,
        }
    }

    pub fn solve(mut self, means: Means) -> Solution {
        let most =
            self.budget.limits.depth.map_or(LONGEST, |depth| depth.min(LONGEST.into()) as u8);
        let mut status = self.attempt(most);
        if status == Status::Refuted && means == Means::Threats {
            self.means = means;
            status = self.attempt(most);
        }
        self.conclude(status, false)
    }

    fn conclude(mut self, status: Status, has_quiet_moves: bool) -> Solution {
        let finding = match status {
            Status::Proved(moves) => {
                let (moves, is_shortest) =
                    if has_quiet_moves { (moves, false) } else { self.shorten(moves) };
                let line = self.main_line().into_iter().map(Cell::point).collect();
                Finding::Win(Proof {
                    line,
                    moves: moves.into(),
                    means: self.means,
                    is_shortest,
                    has_quiet_moves,
                })
            }
            Status::Refuted => Finding::NoThreatWin,
            Status::Open(_) => Finding::Unknown,
        };
        Solution { finding, nodes: self.budget.nodes }
    }

    /// Tries the likely attacks, and if they fail all of them.
    fn attempt(&mut self, most: u8) -> Status {
        let mut pass = |thorough| {
            self.begin(thorough);
            self.settle(most)
        };
        match pass(false) {
            Status::Refuted => pass(true),
            status => status,
        }
    }

    fn begin(&mut self, thorough: bool) {
        (self.thorough, self.edges) = (thorough, 0);
        self.nodes.clear();
    }

    /// The length of a win by the likely attacks, if so many nodes find one.
    fn attempt_within(&mut self, nodes: u64) -> Option<u8> {
        self.begin(false);
        self.last_node = self.budget.nodes + nodes;
        let status = self.settle(LONGEST);
        self.last_node = u64::MAX;
        if let Status::Proved(moves) = status { Some(moves) } else { None }
    }

    /// The length of the shortest win found, and whether none can be shorter.
    fn shorten(&mut self, mut moves: u8) -> (u8, bool) {
        let extra =
            if self.means == Means::Fours { NODES_TO_SHORTEN / 8 } else { NODES_TO_SHORTEN };
        self.last_node = 2 * self.budget.nodes + extra;
        loop {
            match self.attempt(moves - 1) {
                Status::Proved(fewer) => moves = fewer,
                status => return (moves, status == Status::Refuted),
            }
        }
    }

    fn is_spent(&self) -> bool {
        self.budget.is_spent() || self.budget.nodes >= self.last_node
    }

    /// What `look` finds after a move.
    #[inline]
    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.budget.count_node();
        self.board.play(cell);
        let seen = look(self);
        self.board.undo();
        seen
    }

    /// What `look` finds if the side to move passes.
    fn after_pass<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        self.board.pass();
        let seen = look(self);
        self.board.undo();
        seen
    }
}
