//! A very selective alpha-beta search.

use wuzi_rules::ByColor;

use super::board::Board;
use super::cell::{Cell, CellList, Grid};
use super::combo::{FIVE, FOUR, FOUR_THREE, LINKED_FOUR};
use super::evaluation::Evaluation;
use super::ordering::{Scored, scored, unscored};
use super::tuning::Tuning;
use super::weights::POLICY_SCALE;
use crate::budget::Budget;
use crate::transposition::{Bound, Entry, Transpositions};
use crate::value::{DECISIVE, INFINITY, Value, win_after};

/// Depth is counted in fractions of a ply.
pub(super) const PLY: i32 = 16;
const MAX_PLY: usize = 160;
const MAX_HISTORY: i32 = 1024;

/// What is asked of one position.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub alpha: Value,
    pub beta: Value,
    pub depth: i32,
    pub ply: usize,
    pub expects_cut: bool,
}

impl Node {
    /// Whether the exact value is wanted, and not only which side of a bound it lies on.
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn child(self, depth: i32) -> Self {
        let expects_cut = !self.is_principal() && !self.expects_cut;
        Self { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, expects_cut }
    }
}

/// A node's moves: the hash table's first, in the hope that the rest need not be listed.
struct Picker<'d> {
    hash_move: Cell,
    defences: Option<&'d [Cell]>,
    /// Where the node's moves begin in the shared list, once they are there.
    start: Option<usize>,
    best_score: i32,
}

pub(crate) struct Search<'a> {
    pub(super) board: Board<'a>,
    pub(super) evaluation: Evaluation<'a>,
    pub(super) table: &'a Transpositions,
    pub(super) tuning: &'a Tuning,
    pub(super) budget: Budget<'a>,
    /// The ply beyond which forcing lines are not followed.
    pub(super) horizon: usize,
    /// In order, the hashes of the positions that a move loses by leading to.
    pub barred: Vec<u64>,
    pub(super) root_depth: usize,
    pub(super) best_root_policy: i32,
    /// The score of each move at the root, once it is needed.
    pub(super) root_policy: Option<Box<Grid<i32>>>,
    /// The best line from each ply, last move first.
    pub(super) variations: Vec<Vec<Cell>>,
    /// The untried moves of every node on the path.
    moves: Vec<Scored>,
    /// How often each move has lately refuted the move before it.
    history: Box<ByColor<Grid<i16>>>,
}

impl<'a> Search<'a> {
    pub fn new(
        board: Board<'a>,
        evaluation: Evaluation<'a>,
        table: &'a Transpositions,
        tuning: &'a Tuning,
        horizon: Option<usize>,
        budget: Budget<'a>,
    ) -> Self {
        Self {
            board,
            evaluation,
            table,
            tuning,
            budget,
            horizon: horizon.unwrap_or(MAX_PLY),
            barred: Vec::new(),
            root_depth: 0,
            best_root_policy: i32::MIN,
            root_policy: None,
            variations: vec![Vec::new(); MAX_PLY + 2],
            moves: Vec::new(),
            history: Box::new(ByColor::from_fn(|_| Grid::filled(0))),
        }
    }

    pub(super) fn is_handicapped(&self) -> bool {
        self.horizon < MAX_PLY
    }

    #[inline]
    pub(super) fn play(&mut self, cell: Cell) {
        self.budget.count_node();
        self.board.play(cell);
    }

    #[inline]
    pub(super) fn estimate(&mut self) -> Value {
        self.evaluation.estimate(&mut self.board, self.table)
    }

    fn search(&mut self, mut node: Node) -> Value {
        let ply = node.ply;
        if node.is_principal() {
            self.variations[ply].clear();
        }
        if let Some(plies) = self.board.win_in_hand() {
            return win_after(ply + plies);
        }
        if self.board.is_full() {
            return 0;
        }
        if ply >= MAX_PLY {
            return self.estimate();
        }
        if self.board.has(!self.board.to_move(), FIVE) {
            return self.answer_four(node);
        }
        if node.depth <= 0 || ply > self.horizon {
            return self.leaf(node.beta, ply);
        }
        // No win from here can be shorter than one already found.
        if node.alpha >= win_after(ply + 3) {
            return node.alpha;
        } else if node.beta <= -win_after(ply + 4) {
            return node.beta;
        }

        let entry = self.table.probe(self.board.hash(), ply);
        if let Some(entry) = entry.filter(|entry| !node.is_principal() && answers(*entry, node)) {
            return entry.value;
        }
        let defences = self.board.three_defences();
        if !node.is_principal()
            && let Some(value) = self.cut_short(node, entry, defences.is_some())
        {
            return value;
        }
        let hash_move =
            entry.map(|entry| Cell(entry.best)).filter(|&cell| self.board.is_empty(cell));
        if hash_move.is_none() && node.depth >= 4 * PLY {
            node.depth -= self.tuning.unknown_reduction;
        }
        let extension = match entry.zip(hash_move) {
            Some((entry, cell)) if self.is_singular(node, entry, cell, defences.as_ref()) => {
                self.tuning.singular_extension
            }
            _ => 0,
        };

        let hash_move = hash_move.unwrap_or(Cell::NONE);
        let (value, best) =
            self.search_moves(node, defences.as_deref(), hash_move, Some(extension));
        if !self.budget.is_spent() {
            let bound = Bound::of(value, node.alpha, node.beta);
            let entry = Entry { best: best.0, value, depth: stored_depth(node.depth), bound };
            self.table.store(self.board.hash(), ply, entry);
        }
        value
    }

    /// Blocks a five. The reply is forced, so it costs next to no depth.
    fn answer_four(&mut self, mut node: Node) -> Value {
        let mut best = -win_after(node.ply + 2);
        for &block in self.board.blocks().iter() {
            let value = self.search_child(node, block, node.depth - self.tuning.block_cost, None);
            best = best.max(value);
            if value > node.alpha && node.is_principal() {
                self.extend_variation(node.ply, block);
            }
            if value >= node.beta {
                break;
            }
            node.alpha = node.alpha.max(value);
        }
        best
    }

    /// Ends a node whose estimate lies so far outside the window that its moves hardly matter.
    fn cut_short(&mut self, node: Node, entry: Option<Entry>, defending: bool) -> Option<Value> {
        if node.beta.abs() >= DECISIVE {
            return None;
        }
        let mut estimate = self.estimate();
        if let Some(entry) =
            entry.filter(|e| e.value.abs() < DECISIVE && e.settles(estimate, estimate))
        {
            estimate = entry.value;
        }
        let tuning = self.tuning;
        if estimate + tuning.razor_base + tuning.razor_margin * node.depth / PLY < node.alpha {
            let value = self.leaf(INFINITY, node.ply);
            return Some(if value > DECISIVE { value } else { estimate });
        }
        if estimate
            - tuning.futility_margin * (node.depth / PLY + i32::from(defending))
            - tuning.futility_margin / 2
            >= node.beta
        {
            return Some(estimate);
        }
        // If the position holds even after a pass, a move would surely do.
        let may_pass = !defending && self.board.recent_move(0) != Cell::NONE;
        if may_pass && node.depth >= tuning.null_depth && estimate >= node.beta {
            self.board.pass();
            let value = -self.search(node.child(node.depth * 2 / 3 - 3 * PLY));
            self.board.undo();
            return (value >= node.beta).then_some(if value > DECISIVE {
                node.beta
            } else {
                value
            });
        }
        None
    }

    /// Whether the hash table's move is much better than every other, and so worth a deeper look.
    fn is_singular(
        &mut self,
        node: Node,
        entry: Entry,
        cell: Cell,
        defences: Option<&CellList>,
    ) -> bool {
        let worth_asking = node.depth >= self.tuning.singular_depth
            && node.ply < 2 * self.root_depth
            && entry.bound != Bound::Upper
            && entry.value.abs() < DECISIVE
            && entry.depth + 3 >= stored_depth(node.depth);
        if !worth_asking {
            return false;
        }
        let beta = entry.value - self.tuning.singular_margin * node.depth / PLY;
        let others = Node { alpha: beta - 1, beta, depth: node.depth / 2, ..node };
        self.search_moves(others, defences.map(|list| &**list), cell, None).0 < beta
    }

    /// The best value and, if it beats alpha, its move. `hash_move` goes first with its `extension`,
    /// or without one is left out.
    fn search_moves(
        &mut self,
        mut node: Node,
        defences: Option<&[Cell]>,
        hash_move: Cell,
        extension: Option<i32>,
    ) -> (Value, Cell) {
        let (mover, tuning) = (self.board.to_move(), self.tuning);
        let (defending, principal) = (defences.is_some(), node.is_principal());
        let mut picker = Picker { hash_move, defences, start: None, best_score: i32::MIN };
        let mut first = (extension.is_some() && hash_move != Cell::NONE).then_some((hash_move, 0));
        let depth = node.depth - if defending { tuning.defence_cost } else { PLY };
        let most_moves = tuning.move_count_base + tuning.move_count_slope * node.depth / (PLY * 16);
        let widest_gap = tuning.policy_prune_base + tuning.policy_prune_slope * node.depth / PLY;
        let (mut best, mut best_move) = (-INFINITY, Cell::NONE);
        let mut tried = CellList::EMPTY;
        let mut rank = 0;
        while let Some((cell, gap)) = first.take().or_else(|| self.next_move(&mut picker)) {
            // Pruning waits for a move that does not lose, or the search would report false wins.
            if best > -DECISIVE && (rank as i32 >= most_moves || gap > widest_gap) {
                break;
            }
            if !self.board.is_legal(cell, mover) {
                continue;
            }
            let threats = self.board.threats(cell, mover);
            let delays =
                defences.is_some_and(|all| threats & LINKED_FOUR == 0 && !all.contains(&cell));
            let delay = if delays { tuning.delay_reduction } else { 0 };
            let reduction = (rank > 0).then(|| self.reduction(node, rank, gap) + delay);
            let bonus = if cell == hash_move { extension.unwrap_or(0) } else { 0 };
            let value = self.search_child(node, cell, depth + bonus, reduction);
            if self.budget.is_spent() {
                break;
            }
            rank += 1;
            best = best.max(value);
            if value > node.alpha {
                best_move = cell;
                if principal {
                    self.extend_variation(node.ply, cell);
                }
                if value >= node.beta {
                    self.reward(cell, &tried, node.depth);
                    break;
                }
                node.alpha = value;
            }
            if tried.len() < 16 && threats & (FOUR | FOUR_THREE) == 0 {
                tried.push(cell);
            }
        }
        self.moves.truncate(picker.start.unwrap_or(usize::MAX));
        if rank == 0 {
            best = if defending { -win_after(node.ply + 4) } else { 0 };
        }
        (best, best_move)
    }

    /// The most promising move left, and how far its score lies behind the best.
    #[inline]
    fn next_move(&mut self, picker: &mut Picker) -> Option<(Cell, i32)> {
        let start = *picker.start.get_or_insert_with(|| {
            let start = self.moves.len();

            let (history, weight) =
                (&self.history[self.board.to_move()], self.tuning.history_weight);
            self.board.for_each_move(picker.defences, |_, cell| {
                self.moves.push(scored(cell, (i32::from(history[cell]) * weight) >> 8));
            });
            self.evaluation.score(
                &mut self.board,
                picker.defences.is_some(),
                &mut self.moves[start..],
            );
            start
        });
        while self.moves.len() > start {
            let index = start + self.board.tables.kernel.largest(&self.moves[start..]);
            let (cell, score) = unscored(self.moves.swap_remove(index));
            picker.best_score = picker.best_score.max(score);
            if cell != picker.hash_move {
                return Some((cell, picker.best_score - score));
            }
        }
        None
    }

    /// How much less deeply to try a late or unlikely move.
    #[inline]
    pub(super) fn reduction(&self, node: Node, rank: usize, gap: i32) -> i32 {
        let tuning = self.tuning;
        let late = log2(node.depth / PLY + 1) * log2(rank as i32 + 1) * tuning.late_reduction / 512;
        let kind = match (node.is_principal(), node.expects_cut) {
            (true, _) => -tuning.pv_reduction,
            (false, true) => tuning.cut_reduction,
            (false, false) => 0,
        };
        (late + gap * tuning.policy_reduction / POLICY_SCALE + kind).max(0)
    }

    /// The value of a move. With a `reduction` it is first tried cheaply, to show that it is no better
    /// than alpha.
    pub(super) fn search_child(
        &mut self,
        node: Node,
        cell: Cell,
        depth: i32,
        reduction: Option<i32>,
    ) -> Value {
        let hash = self.board.hash_after(cell);
        if !self.barred.is_empty() && self.barred.binary_search(&hash).is_ok() {
            return -win_after(node.ply + 2);
        }
        self.table.prefetch(hash);
        self.play(cell);
        let mut value = INFINITY;
        if let Some(reduction) = reduction {
            let scout = Node { beta: node.alpha + 1, ..node };
            let reduced = (depth - reduction).max(depth.min(1));
            value = -self.search(Node { expects_cut: true, ..scout.child(reduced) });
            if value > node.alpha && reduced < depth {
                value = -self.search(scout.child(depth));
            }
        }
        if reduction.is_none() || (node.is_principal() && value > node.alpha) {
            value = -self.search(node.child(depth));
        }
        self.board.undo();
        value
    }

    fn extend_variation(&mut self, ply: usize, cell: Cell) {
        self.variations.swap(ply, ply + 1);
        self.variations[ply].push(cell);
        self.variations[ply + 1].clear();
    }

    fn reward(&mut self, refutation: Cell, failures: &[Cell], depth: i32) {
        let bonus = (depth * depth / 64 + depth).min(MAX_HISTORY / 2);
        let history = &mut self.history[self.board.to_move()];
        for (cell, change) in
            failures.iter().map(|&cell| (cell, -bonus)).chain([(refutation, bonus)])
        {
            let old = i32::from(history[cell]);
            history[cell] = (old + change - old * bonus / MAX_HISTORY) as i16;
        }
    }
}

fn stored_depth(depth: i32) -> i32 {
    (depth + PLY - 1) / PLY
}

/// Whether a stored result stands in for searching the node. Wins and losses hold at any depth.
fn answers(entry: Entry, node: Node) -> bool {
    let proved = match entry.bound {
        Bound::Lower => entry.value > DECISIVE,
        Bound::Upper => entry.value < -DECISIVE,
        Bound::Exact => entry.value.abs() > DECISIVE,
    };
    (proved || entry.depth >= stored_depth(node.depth)) && entry.settles(node.alpha, node.beta)
}

/// Sixteen times the binary logarithm, with straight lines between powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    16 * whole + (number.max(1) << 4 >> whole) - 16
}
