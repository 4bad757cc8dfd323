//! Runs the network on one search's board.
//!
//! The board does not call it on a move or an undo: most moves are never estimated.

use wuzi_rules::ByColor;

use super::super::board::Board;
use super::super::kernel::lanes::{Lanes, Task};
use super::super::ordering::{Recent, Scored, scored, unscored};
use super::super::weights::POLICY_SCALE;
use super::layout::*;
use super::view::{Responses, View};
use super::{Layers, Network};
use crate::value::{MAX_ESTIMATE, PER_LOG_ODDS, Value};

/// The score of a move far from every stone.
const REMOTE: i32 = -20 * POLICY_SCALE;
const STEERING_SHIFT: u32 = (WORD_ONE * WEIGHT_ONE / BYTE_ONE).ilog2();

/// What the last estimate worked out on its way, since that position's moves are often wanted next.
struct Latest {
    hash: Option<u64>,
    responses: Box<Responses>,
    hidden: [i16; HIDDEN_INPUTS],
}

pub(crate) struct Evaluator<'a> {
    layers: &'a Layers,
    views: ByColor<View>,
    latest: Latest,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, board: &Board) -> Self {
        let latest =
            Latest { hash: None, responses: bytemuck::zeroed_box(), hidden: [0; HIDDEN_INPUTS] };
        Self { layers: &network.layers, views: ByColor::from_fn(|_| View::new(board)), latest }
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
        let mut inputs = [0; FIRST_INPUTS];
        view.respond(
            lanes,
            layers,
            board.size().height() as usize,
            &mut latest.responses,
            inputs.as_chunks_mut().0,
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
            let (is_near, features) = view.features(cell, &latest.responses);
            let product = lanes.dot(features, &policy);
            let [last, second_last] = recent.offsets(cell);
            let score = product / (BYTE_ONE * BYTE_ONE / POLICY_SCALE)
                + i32::from(offsets[0][last] + offsets[1][second_last]);
            *mv = scored(cell, earlier + if is_near { score } else { REMOTE });
        }
    }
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
