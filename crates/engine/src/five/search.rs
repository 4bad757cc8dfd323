//! A very selective alpha-beta search.

use super::board::Board;
use super::cell::{Cell, CellList, Grid};
use super::combo::{FIVE, FOUR, FOUR_THREE, LINKED_FOUR};
use super::evaluation::Evaluation;
use super::history::History;
use super::ordering::{Scored, scored, unscored};
use super::selection::Outlook;
use super::tuning::Tuning;
use crate::budget::Budget;
use crate::transposition::{Bound, Entry, Transpositions};
use crate::value::{DECISIVE, INFINITY, Value, win_after};

/// Depth is counted in fractions of a ply.
pub(super) const PLY: i32 = 16;
const MAX_PLY: usize = 160;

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
    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn child(self, depth: i32) -> Self {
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
    /// Whether other threads search the same tree.
    pub has_company: bool,
    pub(super) root_depth: usize,
    pub(super) best_root_policy: i32,
    /// The score of each move at the root, once it is needed.
    pub(super) root_policy: Option<Box<Grid<i32>>>,
    /// The best line from each ply, last move first.
    pub(super) variations: Vec<Vec<Cell>>,
    /// The untried moves of every node on the path.
    moves: Vec<Scored>,
    /// For each ply of the path, the estimate when the same side last had a choice.
    estimates: [Value; MAX_PLY + 2],
    history: Box<History>,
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
            has_company: false,
            root_depth: 0,
            best_root_policy: i32::MIN,
            root_policy: None,
            variations: vec![Vec::new(); MAX_PLY + 2],
            moves: Vec::new(),
            estimates: [0; MAX_PLY + 2],
            history: History::new(),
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
            + self.history.correction(&self.board, self.tuning)
    }

    pub(super) fn search(&mut self, mut node: Node) -> Value {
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
            self.estimates[ply + 2] = self.estimates[ply];
            return self.answer_four(node);
        }
        if node.depth <= 0 || ply > self.horizon {
            if self.tuning.leaf_recall > 0
                && !node.is_principal()
                && let Some(entry) = self.table.probe(self.board.hash(), ply)
                && entry.depth > 0
                && entry.settles(node.alpha, node.beta)
            {
                return entry.value;
            }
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
        let (estimate, correction) =
            (self.estimate(), self.history.correction(&self.board, self.tuning));
        self.estimates[ply + 2] = estimate;
        let is_improving = estimate > self.estimates[ply];
        let outlook = Outlook { estimate, is_improving, defences: defences.as_deref() };
        if !node.is_principal()
            && let Some(value) =
                self.cut_short(node, entry, outlook).or_else(|| self.trial(node, entry, outlook))
        {
            return value;
        }
        let hash_move =
            entry.map(|entry| Cell(entry.best)).filter(|&cell| self.board.is_empty(cell));
        if hash_move.is_none() && node.depth >= 4 * PLY {
            node.depth -= self.tuning.unknown_reduction;
        }
        let extension = entry
            .zip(hash_move)
            .map_or(0, |(entry, cell)| self.extension(node, entry, cell, outlook));

        let hash_move = hash_move.unwrap_or(Cell::NONE);
        let (value, best) = self.search_moves(node, outlook, hash_move, Some(extension));
        if !self.budget.is_spent() {
            let bound = Bound::of(value, node.alpha, node.beta);
            let entry = Entry { best: best.0, value, depth: stored_depth(node.depth), bound };
            if entry.settles(estimate, estimate) {
                let uncorrected = estimate - correction;
                self.history.note_error(&self.board, value - uncorrected, node.depth);
            }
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

    /// The best value and, if it beats alpha, its move. `hash_move` goes first with its `extension`,
    /// or without one is left out.
    pub(super) fn search_moves(
        &mut self,
        mut node: Node,
        outlook: Outlook,
        hash_move: Cell,
        extension: Option<i32>,
    ) -> (Value, Cell) {
        let (mover, tuning, defences) = (self.board.to_move(), self.tuning, outlook.defences);
        let (defending, principal) = (defences.is_some(), node.is_principal());
        let mut picker = Picker { hash_move, defences, start: None, best_score: i32::MIN };
        let mut first = (extension.is_some() && hash_move != Cell::NONE).then_some((hash_move, 0));
        let (mut best, mut best_move) = (-INFINITY, Cell::NONE);
        let mut tried = CellList::EMPTY;
        let shares_moves = self.has_company && node.depth >= tuning.sharing_depth;
        // Moves that another thread is at wait until the rest are done, when they are likely to be known.
        let (mut listed, mut is_listing, mut put_off) = (0, true, Vec::new());
        loop {
            let next = is_listing.then(|| first.take().or_else(|| self.next_move(&mut picker)));
            // Pruning waits for a move that does not lose, or the search would report false wins.
            let is_wanted = |&(_, gap): &(Cell, i32)| {
                best < -DECISIVE || !self.has_tried_enough(node, outlook, best, (listed, gap))
            };
            let (cell, gap, rank) = if let Some((cell, gap)) = next.flatten().filter(is_wanted) {
                if !self.board.is_legal(cell, mover) {
                    continue;
                }
                listed += 1;
                if shares_moves && listed > 1 && self.table.is_taken(self.board.hash_after(cell)) {
                    put_off.insert(0, (cell, gap, listed - 1));
                    continue;
                }
                (cell, gap, listed - 1)
            } else {
                is_listing = false;
                let Some(waiting) = put_off.pop() else { break };
                waiting
            };
            let threats = self.board.threats(cell, mover);
            let delays =
                defences.is_some_and(|all| threats & LINKED_FOUR == 0 && !all.contains(&cell));
            let delay = if delays { tuning.delay_reduction } else { 0 };
            let reduction = (rank > 0)
                .then(|| self.reduction(node, rank, gap, self.gloom(node, outlook)) + delay);
            let mut depth = node.depth - self.cost(outlook, threats);
            if cell == hash_move {
                depth += extension.unwrap_or(0);
            }
            let claim = (shares_moves && rank > 0).then(|| self.board.hash_after(cell));
            claim.inspect(|&hash| self.table.set_taken(hash, true));
            let value = self.search_child(node, cell, depth, reduction);
            claim.inspect(|&hash| self.table.set_taken(hash, false));
            if self.budget.is_spent() {
                break;
            }
            best = best.max(value);
            if value > node.alpha {
                best_move = cell;
                if principal {
                    self.extend_variation(node.ply, cell);
                }
                if value >= node.beta {
                    self.history.reward(&self.board, cell, &tried, node.depth);
                    break;
                }
                node.alpha = value;
            }
            if tried.len() < 16 && threats & (FOUR | FOUR_THREE) == 0 {
                tried.push(cell);
            }
        }
        self.moves.truncate(picker.start.unwrap_or(usize::MAX));
        if listed == 0 {
            best = if defending { -win_after(node.ply + 4) } else { 0 };
        }
        (best, best_move)
    }

    /// Where the node's moves begin in the shared list.
    #[inline]
    fn list_moves(&mut self, picker: &mut Picker) -> usize {
        *picker.start.get_or_insert_with(|| {
            let (start, bonus) = (self.moves.len(), self.history.bonuses(&self.board, self.tuning));
            self.board.for_each_move(picker.defences, |_, cell| {
                self.moves.push(scored(cell, bonus(cell)));
            });
            let defending = picker.defences.is_some();
            self.evaluation.score(&mut self.board, defending, &mut self.moves[start..]);
            start
        })
    }

    /// The most promising move left, and how far its score lies behind the best.
    #[inline]
    fn next_move(&mut self, picker: &mut Picker) -> Option<(Cell, i32)> {
        let start = self.list_moves(picker);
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
}

pub(super) fn stored_depth(depth: i32) -> i32 {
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
