//! Runs the network on one search's board, redoing only the points whose lines have changed.
//!
//! The board does not call it on a move or an undo: most moves are never estimated.

use wuzi_rules::{ByColor, Size};

use super::super::board::Board;
use super::super::cell::{Cell, CellSet, FIRST_CELL, STEPS, STRIDE};
use super::super::kernel::lanes::{Lanes, Row, Task};
use super::super::ordering::{Recent, Scored, scored, unscored};
use super::super::weights::POLICY_SCALE;
use super::layout::*;
use super::{Layers, Network, SIGHT_SLOTS, Share, TRIO_SLOTS};
use crate::value::{MAX_ESTIMATE, PER_LOG_ODDS, Value};

/// No line has this key.
const UNSEEN: [u32; 4] = [u32::MAX; 4];
/// How far apart in the grid a cell and the furthest that it hears are.
const SPAN: usize = SIGNAL_REACH as usize * (STRIDE + 1);
/// The score of a move far from every stone.
const REMOTE: i32 = -20 * POLICY_SCALE;
const STEERING_SHIFT: u32 = (WORD_ONE * WEIGHT_ONE / BYTE_ONE).ilog2();
/// Room for every point of the largest board.
const LIST: usize = 1024;

/// The first layer as one colour saw it when it was last to move.
struct View {
    /// The points near a stone. The rest send nothing and are `UNSEEN`.
    active: CellSet,
    keys: Vec<[u32; 4]>,
    signals: Vec<Row>,
    bases: Vec<Row>,
    sights: Vec<[u16; 4]>,
    /// The active points as a list, then the changed ones among them.
    lists: Box<[[Cell; LIST]; 2]>,
    count: usize,
}

/// What the last estimate worked out on its way, since that position's moves are often wanted next.
struct Latest {
    hash: Option<u64>,
    responses: Vec<Row>,
    hidden: [i16; HIDDEN_INPUTS],
}

pub(crate) struct Evaluator<'a> {
    layers: &'a Layers,
    views: ByColor<View>,
    latest: Latest,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, size: Size) -> Self {
        let cells = FIRST_CELL + size.height() as usize * STRIDE + SPAN;
        let view = |_| View {
            active: CellSet::default(),
            keys: vec![UNSEEN; cells],
            signals: vec![Row::default(); cells],
            bases: vec![Row::default(); cells],
            sights: vec![[0; 4]; cells],
            lists: Box::new([[Cell::NONE; LIST]; 2]),
            count: 0,
        };
        Self {
            layers: &network.layers,
            views: ByColor::from_fn(view),
            latest: Latest {
                hash: None,
                responses: vec![Row::default(); cells],
                hidden: [0; HIDDEN_INPUTS],
            },
        }
    }

    /// The estimate for the side to move.
    #[inline]
    pub fn estimate(&mut self, board: &mut Board) -> Value {
        board.tables.kernel.run(Estimate(self, board))
    }

    /// Adds the network's opinion to the score of each move.
    #[inline]
    pub fn score(&mut self, board: &mut Board, moves: &mut [Scored]) {
        if self.latest.hash != Some(board.hash()) {
            self.estimate(board);
        }
        board.tables.kernel.run(Score(self, board, moves));
    }
}

struct Estimate<'s, 'a, 'b>(&'s mut Evaluator<'a>, &'s mut Board<'b>);

impl Task for Estimate<'_, '_, '_> {
    type Output = Value;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Value {
        let Self(Evaluator { layers, views, latest, .. }, board) = self;
        let view = &mut views[board.to_move()];
        view.catch_up(lanes, layers, board);
        // Of one length, so that one bounds check serves all.
        let (signals, cells) = (&*view.signals, view.signals.len());
        let (bases, sights) = (&view.bases[..cells], &view.sights[..cells]);
        let kept = &mut latest.responses[..cells];
        let mut inputs = [0; FIRST_INPUTS];
        lanes.each_part(
            #[inline(always)]
            |part| {
                let (mut sent, mut answered) = (part.no_sums(), part.no_sums());
                for cell in &view.lists[0][..view.count] {
                    let at = usize::from(cell.0);
                    let response = respond(part, layers, signals, &bases[at], sights[at], at);
                    sent = part.accumulate(sent, part.load(&signals[at]));
                    answered = part.accumulate(answered, response);
                    part.store(response, &mut kept[at]);
                }
                part.store_sums(sent, &mut inputs.as_chunks_mut().0[0]);
                part.store_sums(answered, &mut inputs.as_chunks_mut().0[1]);
            },
        );
        for (input, flag) in inputs[2 * LANES..].iter_mut().zip(board.flags()) {
            *input = i16::from(flag) * WORD_ONE as i16;
        }
        latest.hash = Some(board.hash());
        latest.hidden = activate(lanes.multiply(&*layers.first, inputs.as_chunks().0));
        let hidden = activate(lanes.multiply(&*layers.second, latest.hidden.as_chunks().0));
        let mut sum = 0i32;
        for (&input, &weight) in hidden.iter().zip(&*layers.last) {
            sum = sum.wrapping_add(i32::from(input) * i32::from(weight));
        }
        (sum / WEIGHT_ONE * PER_LOG_ODDS / WORD_ONE).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

struct Score<'s, 'a, 'b>(&'s Evaluator<'a>, &'s Board<'b>, &'s mut [Scored]);

impl Task for Score<'_, '_, '_> {
    type Output = ();

    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let Self(Evaluator { layers, views, latest, .. }, board, moves) = self;
        let (view, recent) = (&views[board.to_move()], Recent::new(board));
        let (mut policy, offsets) =
            (layers.policy[board.context()], &layers.offsets[board.context()]);
        for (row, steering) in policy.iter_mut().zip(layers.steering.chunks(HIDDEN_INPUTS / 2)) {
            let sums = lanes.multiply(steering, latest.hidden.as_chunks().0);
            for (weight, sum) in row.0.iter_mut().zip(sums) {
                let change = ((sum >> (STEERING_SHIFT - 1)) + 1) >> 1;
                *weight = (i32::from(*weight) + change).clamp(-127, 127) as i8;
            }
        }
        for mv in moves {
            let (cell, earlier) = unscored(*mv);
            let at = usize::from(cell.0);
            let product = lanes.dot([&view.signals[at], &latest.responses[at]], &policy);
            let [last, second_last] = recent.offsets(cell);
            let score = product / (BYTE_ONE * BYTE_ONE / POLICY_SCALE)
                + i32::from(offsets[0][last] + offsets[1][second_last]);
            *mv =
                scored(cell, earlier + if view.keys[at][0] == UNSEEN[0] { REMOTE } else { score });
        }
    }
}

impl View {
    #[inline(always)]
    fn catch_up(&mut self, lanes: impl Lanes, layers: &Layers, board: &mut Board) {
        let active = board.candidates();
        for cell in self.active.without(&active) {
            self.keys[usize::from(cell.0)] = UNSEEN;
            self.signals[usize::from(cell.0)] = Row::default();
        }
        // The changed points are listed without a branch, which could not be predicted.
        let ([all, changed], keys) = (&mut *self.lists, &mut *self.keys);
        let (mut count, mut changes) = (0, 0);
        for (first, mut bits) in active.words() {
            while bits != 0 {
                let cell = Cell(first + bits.trailing_zeros() as u16);
                bits &= bits - 1;
                let seen = &mut keys[usize::from(cell.0)];
                (all[count % LIST], changed[changes % LIST]) = (cell, cell);
                count += 1;
                changes += usize::from(*seen != *board.keys(cell));
                *seen = *board.keys(cell);
            }
        }
        let [own, opposing] = &layers.trios[board.role()];
        let cells = self.signals.len();
        let (signals, bases) = (&mut *self.signals, &mut self.bases[..cells]);
        let seen_sights = &mut self.sights[..cells];
        for &cell in &changed[..changes] {
            let (at, sights, trios) = (usize::from(cell.0), board.sights(cell), board.trios(cell));
            let line = |line: usize| &layers.sights[usize::from(sights[line]) % SIGHT_SLOTS];
            let (own, opposing) = (&own[trios[0] % TRIO_SLOTS], &opposing[trios[1] % TRIO_SLOTS]);
            let shares = [line(0), line(1), line(2), line(3), own, opposing];
            seen_sights[at] = sights;
            lanes.each_part(
                #[inline(always)]
                |part| {
                    part.store(part.rectify(add_shares(part, shares, 0)), &mut signals[at]);
                    part.store(add_shares(part, shares, 1), &mut bases[at]);
                },
            );
        }
        (self.active, self.count) = (active, count);
    }
}

/// Sums saturate, so they are taken in pairs that no symmetry of the board breaks up.
#[inline(always)]
fn add_shares<L: Lanes>(lanes: L, shares: [&Share; 6], column: usize) -> L::Bytes {
    let mut pairs = [lanes.load(&Row::default()); 3];
    for (sum, [a, b]) in pairs.iter_mut().zip(shares.as_chunks().0) {
        *sum = lanes.add(lanes.load(&a.0[column]), lanes.load(&b.0[column]));
    }
    lanes.add(lanes.add(pairs[0], pairs[1]), pairs[2])
}

/// The second layer at one point.
#[inline(always)]
fn respond<L: Lanes>(
    lanes: L,
    layers: &Layers,
    signals: &[Row],
    base: &Row,
    sights: [u16; 4],
    at: usize,
) -> L::Bytes {
    let around: &[Row; 2 * SPAN + 1] =
        signals[at - SPAN..].first_chunk().expect("the grid has a margin");
    let [mut heard, mut gates] = [[lanes.load(&Row::default()); 4]; 2];
    for line in 0..4 {
        for steps in 1..SIGNAL_REACH + 1 {
            let distance = (STEPS[line] * steps) as usize;
            let (behind, ahead) = (&around[SPAN - distance], &around[SPAN + distance]);
            let both = lanes.add(lanes.load(behind), lanes.load(ahead));
            heard[line] = if steps == 1 { both } else { lanes.add(heard[line], both) };
        }
        gates[line] = lanes.load(&layers.gates[usize::from(sights[line]) % SIGHT_SLOTS]);
    }
    lanes.rectify(lanes.add(lanes.load(base), lanes.gate(heard, gates)))
}

#[inline(always)]
fn activate(sums: [i32; LANES]) -> [i16; HIDDEN_INPUTS] {
    let mut hidden = [0; HIDDEN_INPUTS];
    for (output, sum) in hidden.iter_mut().zip(sums) {
        *output = (sum >> WEIGHT_ONE.ilog2()).clamp(0, i16::MAX.into()) as i16;
    }
    hidden[LANES] = WORD_ONE as i16;
    hidden
}
