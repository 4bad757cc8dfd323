//! The search's first ply.

use wuzi_rules::Point;

use super::cell::{Cell, Grid};
use super::combo::{FIVE, FOUR, OPEN_FOUR, THREE};
use super::ordering::{scored, unscored};
use super::search::{Node, PLY, Search};
use crate::budget::Budget;
use crate::deepening::{RootMove, Tree};
use crate::value::{DECISIVE, INFINITY, Value, win_after};

impl Search<'_> {
    /// The root's moves in order of promise, and how many at the front are too obvious to overlook.
    pub fn root_moves(&mut self) -> (Vec<RootMove>, usize) {
        (self.root_policy, self.best_root_policy) = (None, i32::MIN);
        let mover = self.board.to_move();
        let (mut cells, forced) = self.root_cells();
        let (policy, guess) = (self.policy(forced), self.estimate());
        let board = &self.board;
        let is_obvious = |cell| forced || board.threats(cell, mover) & (FOUR | THREE) != 0;
        cells.sort_by_key(|&cell| -policy[cell]);
        if self.is_handicapped() {
            cells.sort_by_key(|&cell| !is_obvious(cell));
        }
        let obvious = cells.iter().take_while(|&&cell| is_obvious(cell)).count();

        (cells.into_iter().map(|cell| RootMove::new(cell.point(), guess)).collect(), obvious)
    }

    /// The score of every empty cell.
    fn policy(&mut self, defending: bool) -> Box<Grid<i32>> {
        let mut moves: Vec<_> = self.board.empty_cells().map(|cell| scored(cell, 0)).collect();
        self.evaluation.score(&mut self.board, defending, &mut moves);
        let mut policy = Box::new(Grid::filled(0));
        moves.into_iter().map(unscored).for_each(|(cell, score)| policy[cell] = score);
        policy
    }

    /// The legal moves worth a look, and whether a threat dictates them.
    fn root_cells(&mut self) -> (Vec<Cell>, bool) {
        let board = &mut self.board;
        let mover = board.to_move();
        let mut choices: Vec<(Vec<Cell>, bool)> = Vec::new();
        let several_lines = self.budget.limits.lines > 1 || !self.barred.is_empty();
        if board.has(mover, FIVE) {
            choices.push((
                board.cells_with(mover, FIVE).take(self.budget.limits.lines.max(1)).collect(),
                true,
            ));
        } else if board.has(!mover, FIVE) {
            choices.push((board.blocks().to_vec(), true));
            // A lost player still blocks one five.
            choices.push((board.cells_with(!mover, FIVE).collect(), true));
        } else {
            if !several_lines {
                choices.push((board.first_legal(OPEN_FOUR).into_iter().collect(), true));
            }
            if let Some(defences) = board.three_defences() {
                let mut cells = Vec::new();
                board.for_each_move(Some(&defences), |_, cell| cells.push(cell));
                choices.push((cells, true));
                choices.push((board.cells_with(!mover, OPEN_FOUR).collect(), true));
            }
        }
        let center = Cell::of(board.size().center());
        choices.push((board.candidates().collect(), false));
        choices.push((board.is_empty(center).then_some(center).into_iter().collect(), false));
        choices.push((board.empty_cells().collect(), false));
        for (mut cells, forced) in choices {
            cells.retain(|&cell| board.is_legal(cell, mover));
            cells.retain(|&cell| self.barred.binary_search(&board.hash_after(cell)).is_err());
            if !cells.is_empty() {
                return (cells, forced);
            }
        }
        (Vec::new(), false)
    }
}

impl<'a> Tree<'a> for Search<'a> {
    fn budget(&mut self) -> &mut Budget<'a> {
        &mut self.budget
    }

    fn aspiration(&self) -> Value {
        self.tuning.aspiration.max(1)
    }

    fn search_move(
        &mut self,
        point: Point,
        rank: usize,
        depth: u32,
        [alpha, beta]: [Value; 2],
        line: &mut Vec<Point>,
    ) -> Value {
        let cell = Cell::of(point);
        line.clear();
        if self.board.threats(cell, self.board.to_move()) & FIVE != 0 {
            return win_after(1);
        }
        self.root_depth = depth as usize;
        let node = Node { alpha, beta, depth: depth as i32 * PLY, ply: 0, expects_cut: false };
        let policy = self.root_policy.take().unwrap_or_else(|| self.policy(false));
        let score = self.root_policy.insert(policy)[cell];
        self.best_root_policy = self.best_root_policy.max(score);
        let gap = self.best_root_policy - score;
        let widest_gap = self.tuning.root_prune_base + self.tuning.root_prune_slope * depth as i32;
        // Further lines are moves that the policy likes less, and it has not learnt forced play.
        let trusts_policy = self.budget.limits.lines <= 1 && !self.board.is_forced();
        if trusts_policy && rank > 0 && alpha > -DECISIVE && gap > widest_gap {
            return -INFINITY;
        }
        let reduction = self.reduction(node, rank, gap / 2, 0);
        let value =
            self.search_child(node, cell, node.depth - PLY, (rank > 0).then_some(reduction));
        line.extend(self.variations[1].iter().rev().map(|cell| cell.point()));
        value
    }
}
