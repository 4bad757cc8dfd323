//! Where the search spends its nodes: what it cuts short, reduces and extends.

use super::cell::Cell;
use super::combo::{FOUR, THREE, Threats};
use super::search::{Node, PLY, Search, stored_depth};
use super::weights::POLICY_SCALE;
use crate::transposition::{Bound, Entry};
use crate::value::{DECISIVE, INFINITY, MAX_ESTIMATE, PER_LOG_ODDS, Value};

/// What a position looks like before any of its moves is tried.
#[derive(Clone, Copy)]
pub(super) struct Outlook<'d> {
    pub estimate: Value,
    /// Whether that is more than at the mover's last turn.
    pub is_improving: bool,
    /// The answers to the opponent's open three, if it has one.
    pub defences: Option<&'d [Cell]>,
}

impl Search<'_> {
    /// Ends a node whose estimate lies so far outside the window that its moves hardly matter.
    pub(super) fn cut_short(
        &mut self,
        node: Node,
        entry: Option<Entry>,
        outlook: Outlook,
    ) -> Option<Value> {
        if node.beta.abs() >= DECISIVE {
            return None;
        }
        let (tuning, defending) = (self.tuning, outlook.defences.is_some());
        let is_better_guess = |entry: &Entry| {
            entry.value.abs() < DECISIVE && entry.settles(outlook.estimate, outlook.estimate)
        };
        let estimate = entry.filter(is_better_guess).map_or(outlook.estimate, |entry| entry.value);
        if estimate + tuning.razor_base + tuning.razor_margin * node.depth / PLY < node.alpha {
            let value = self.leaf(INFINITY, node.ply);
            return Some(if value > DECISIVE { value } else { estimate });
        }
        let margin = tuning.futility_base
            + tuning.futility_margin * (node.depth / PLY)
            + tuning.futility_defending * i32::from(defending);
        if estimate - margin >= node.beta {
            return Some(estimate - (estimate - node.beta) * tuning.modesty / 16);
        }
        // If the position holds even after a pass, a move would surely do.
        let may_pass = !defending && self.board.recent_move(0) != Cell::NONE;
        if may_pass && node.depth >= tuning.null_depth && estimate >= node.beta {
            self.board.pass();
            let value = -self.search(node.child(node.depth * 2 / 3 - tuning.null_reduction));
            self.board.undo();
            let value = if value > DECISIVE { node.beta } else { value };
            return (value >= node.beta).then_some(value);
        }
        None
    }

    /// Ends a node whose value lies far outside the window in a much shallower search.
    pub(super) fn trial(
        &mut self,
        node: Node,
        entry: Option<Entry>,
        outlook: Outlook,
    ) -> Option<Value> {
        let tuning = self.tuning;
        let depth = node.depth - tuning.trial_reduction.max(PLY);
        if tuning.trial_margin == 0 || depth <= 0 || node.beta.abs() > MAX_ESTIMATE {
            return None;
        }
        let guess = entry.map_or(outlook.estimate, |entry| entry.value);
        let (high, low) = (node.beta + tuning.trial_margin, node.alpha - tuning.low_trial_margin);
        if guess >= high {
            let value = self.search(Node { alpha: high - 1, beta: high, depth, ..node });
            (value >= high).then_some(if value > DECISIVE {
                value
            } else {
                value - tuning.trial_margin
            })
        } else if guess <= low && tuning.low_trial_margin > 0 {
            let value = self.search(Node { alpha: low, beta: low + 1, depth, ..node });
            (value <= low).then_some(value)
        } else {
            None
        }
    }

    /// The hash table's move is worth a deeper look if it is much better than every other.
    pub(super) fn extension(
        &mut self,
        node: Node,
        entry: Entry,
        cell: Cell,
        outlook: Outlook,
    ) -> i32 {
        let tuning = self.tuning;
        let worth_asking = node.depth >= tuning.singular_depth
            && node.ply < 2 * self.root_depth
            && entry.bound != Bound::Upper
            && entry.value.abs() < DECISIVE
            && entry.depth + 3 >= stored_depth(node.depth);
        if !worth_asking {
            return 0;
        }
        let beta = entry.value - tuning.singular_margin * node.depth / PLY;
        let others = Node { alpha: beta - 1, beta, depth: node.depth / 2, ..node };
        if self.search_moves(others, outlook, cell, None).0 < beta {
            tuning.singular_extension
        } else if entry.value >= node.beta {
            -tuning.rival_reduction
        } else {
            0
        }
    }

    /// Whether to try no more moves, when the `best` so far does not lose.
    #[inline]
    pub(super) fn has_tried_enough(
        &self,
        node: Node,
        outlook: Outlook,
        best: Value,
        (rank, gap): (usize, i32),
    ) -> bool {
        let tuning = self.tuning;
        let most_moves = tuning.move_count_base + tuning.move_count_slope * node.depth / (PLY * 16);
        let shortfall = (outlook.estimate - best).clamp(0, 3 * PER_LOG_ODDS);
        let widest_gap = tuning.policy_prune_base
            + tuning.policy_prune_slope * node.depth / PLY
            + tuning.policy_prune_principal * i32::from(node.is_principal())
            + tuning.policy_prune_doubt * shortfall / PER_LOG_ODDS;
        rank as i32 >= most_moves || gap > widest_gap
    }

    /// The depth that a move uses up.
    #[inline]
    pub(super) fn cost(&self, outlook: Outlook, threats: Threats) -> i32 {
        match () {
            () if outlook.defences.is_some() => self.tuning.defence_cost,
            () if threats & FOUR != 0 => self.tuning.four_cost,
            () if threats & THREE != 0 => self.tuning.three_cost,
            () => PLY,
        }
    }

    /// How much less deeply to try a late or unlikely move.
    #[inline]
    pub(super) fn reduction(&self, node: Node, rank: usize, gap: i32, more: i32) -> i32 {
        let tuning = self.tuning;
        let late = log2(node.depth / PLY + 1) * log2(rank as i32 + 1) * tuning.late_reduction / 512;
        let kind = match (node.is_principal(), node.expects_cut) {
            (true, _) => -tuning.pv_reduction,
            (false, true) => tuning.cut_reduction,
            (false, false) => 0,
        };
        (late + gap * tuning.policy_reduction / POLICY_SCALE + kind + more).max(0)
    }

    /// More reduction where things look bad for the mover.
    #[inline]
    pub(super) fn gloom(&self, node: Node, outlook: Outlook) -> i32 {
        let behind = (node.alpha - outlook.estimate).clamp(0, 2 * PER_LOG_ODDS);
        self.tuning.falling_reduction * i32::from(!outlook.is_improving)
            + self.tuning.behind_reduction * behind / PER_LOG_ODDS
    }
}

/// Sixteen times the binary logarithm, with straight lines between powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    16 * whole + (number.max(1) << 4 >> whole) - 16
}
