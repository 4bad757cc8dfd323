//! Wins that need quiet moves, or that are too deep to stumble on. The search only suggests the
//! attacker's moves: every defence is still answered here, so what comes out is a proof.

use std::mem::{swap, take};

use super::super::cell::Cell;
use super::super::combo::FIVE;
use super::super::search::Search;
use super::moves::Look;
use super::numbers::Status;
use super::{LONGEST, Solver, Win};
use crate::deepening::{Purpose, deepen};
use crate::{Means, Score, Solution};

/// The first turn of each at the root, in nodes. Each later one is twice as long.
const FIRST_TURN: u64 = 10_000;
/// Where threats are shown not to win, the search looks for so long and no longer.
const QUIET_WIN_NODES: u64 = 600_000;
/// What threats alone may take in one position below the root.
const THREAT_NODES: u64 = 1_500;

/// How to find the attacker's move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effort {
    /// From a twin's proof, which is quick to fail.
    Copy,
    Search,
}

pub(crate) struct Guided<'a> {
    solver: Solver<'a>,
    /// It borrows the solver's board and budget for each question.
    search: Search<'a>,
    /// For each defence to a quiet move on the way here, what its stone adds to the hash. Without
    /// one the position is a *twin* that has been proved, and most defences change nothing of that.
    defences: Vec<u64>,
    has_quiet_moves: bool,
}

impl<'a> Guided<'a> {
    pub fn new(solver: Solver<'a>, search: Search<'a>) -> Self {
        Self { solver, search, defences: Vec::new(), has_quiet_moves: false }
    }

    pub fn solve(mut self) -> Solution {
        let status = match self.solver.attempt(LONGEST) {
            Status::Refuted => self.take_turns(),
            by_fours => by_fours,
        };
        self.solver.last_node = u64::MAX;
        self.solver.conclude(status, self.has_quiet_moves)
    }

    /// Either may be far quicker than the other, so the solver and the search take turns.
    fn take_turns(&mut self) -> Status {
        self.solver.means = Means::Threats;
        self.solver.begin(false);
        let mut turn = FIRST_TURN;
        loop {
            self.solver.last_node = self.solver.budget.nodes.saturating_add(turn);
            let status = match self.solver.settle(LONGEST) {
                Status::Refuted if !self.solver.thorough => {
                    self.solver.begin(true);
                    continue;
                }
                status @ Status::Proved(_) => return status,
                status => status,
            };
            let is_last = status == Status::Refuted || self.solver.is_full();
            self.solver.last_node = u64::MAX;
            if let Some(cell) = self.suggestion(if is_last { QUIET_WIN_NODES } else { turn }) {
                let put_aside =
                    (take(&mut self.solver.nodes), self.solver.edges, self.solver.thorough);
                if let Some(moves) = self.try_move(cell, Effort::Search) {
                    self.solver.nodes.clear();
                    return Status::Proved(moves);
                }
                (self.solver.nodes, self.solver.edges, self.solver.thorough) = put_aside;
            }
            if is_last || self.solver.budget.is_spent() {
                return status;
            }
            turn *= 2;
        }
    }

    /// The move with which the search sees a win. It begins no new depth after so many nodes.
    fn suggestion(&mut self, nodes: u64) -> Option<Cell> {
        let purpose =
            Purpose::FindWin { last_node: self.solver.budget.nodes.saturating_add(nodes) };
        self.exchange();
        let (moves, _) = self.search.root_moves();
        let analysis = deepen(&mut self.search, moves, purpose);
        self.exchange();
        let best = analysis.lines.first().filter(|line| matches!(line.score, Score::WinIn(_)))?;
        Some(Cell::of(best.points[0]))
    }

    fn exchange(&mut self) {
        swap(&mut self.solver.board, &mut self.search.board);
        swap(&mut self.solver.budget, &mut self.search.budget);
    }

    /// What `look` finds after a move, or after a pass.
    fn after<T>(&mut self, cell: Option<Cell>, look: impl FnOnce(&mut Self) -> T) -> T {
        self.solver.budget.count_node();
        match cell {
            Some(cell) => self.solver.board.play(cell),
            None => self.solver.board.pass(),
        }
        let seen = look(self);
        self.solver.board.undo();
        seen
    }

    /// The length of the attacker's win, with the attacker to move.
    fn attack(&mut self, effort: Effort) -> Option<u8> {
        let hash = self.solver.board.hash();
        if let Some(win) = self.solver.wins.get(&hash) {
            return Some(win.moves);
        } else if self.solver.budget.is_spent() {
            return None;
        }
        let of_twin = |stone: &u64| self.solver.wins.get(&(hash ^ stone)).map(|win| win.cell);
        let copied = self.defences.iter().rev().find_map(of_twin);
        if let Some(win) = self.solver.by_fours(LONGEST) {
            self.solver.wins.insert(hash, win);
            return Some(win.moves);
        }
        let moves = copied.and_then(|cell| self.try_move(cell, Effort::Copy));
        let moves = moves.or_else(|| self.solver.attempt_within(THREAT_NODES));
        if moves.is_some() || effort == Effort::Copy {
            return moves;
        }
        let cell = self.suggestion(QUIET_WIN_NODES)?;
        self.try_move(cell, effort)
    }

    fn try_move(&mut self, cell: Cell, effort: Effort) -> Option<u8> {
        let (board, attacker) = (&mut self.solver.board, self.solver.attacker);
        if !board.is_empty(cell) || !board.is_legal(cell, attacker) {
            return None;
        }
        let moves = self.after(Some(cell), |guided| guided.defend(effort))?.checked_add(1)?;
        self.solver.wins.insert(self.solver.board.hash(), Win { cell, moves });
        Some(moves)
    }

    /// The same with the defender to move.
    fn defend(&mut self, effort: Effort) -> Option<u8> {
        let hash = self.solver.board.hash();
        if let Some(win) = self.solver.wins.get(&hash) {
            return Some(win.moves);
        }
        let longest = match self.solver.defences(LONGEST) {
            // The look may have been cut short.
            _ if self.solver.budget.is_spent() => return None,
            Look::Moves(open) => {
                let mut longest = open.longest;
                for edge in open.edges {
                    self.answer(edge.cell, effort, &mut longest)?;
                }
                if !open.fours.is_empty() {
                    for edge in self.solver.all_defences(&open.fours) {
                        self.answer(edge.cell, effort, &mut longest)?;
                    }
                }
                longest
            }
            _ => self.defend_against_quiet_move(effort)?,
        };
        self.solver.wins.insert(hash, longest);
        Some(longest.moves)
    }

    fn defend_against_quiet_move(&mut self, effort: Effort) -> Option<Win> {
        let defender = !self.solver.attacker;
        if self.solver.board.has(defender, FIVE) || self.solver.by_fours(LONGEST).is_some() {
            return None;
        }
        let (twin, moves) =
            self.after(None, |guided| (guided.solver.board.hash(), guided.attack(effort)));
        let after_pass = moves?;
        let mut cells: Vec<Cell> = self.solver.board.empty_cells().collect();
        cells.retain(|&cell| self.solver.board.is_legal(cell, defender));
        let mut best_defence = Win { cell: Cell::NONE, moves: 0 };
        for edge in self.solver.defence_edges(cells) {
            self.defences.push(self.solver.board.hash_after(edge.cell) ^ twin);
            let answered = self.answer(edge.cell, effort, &mut best_defence);
            self.defences.pop();
            answered?;
        }
        self.has_quiet_moves = true;
        Some(Win { moves: best_defence.moves.max(after_pass), ..best_defence })
    }

    /// `None` if no win is found against this defence.
    fn answer(&mut self, cell: Cell, effort: Effort, longest: &mut Win) -> Option<()> {
        let moves = self.after(Some(cell), |guided| guided.attack(effort))?;
        if moves > longest.moves {
            *longest = Win { cell, moves };
        }
        Some(())
    }
}
