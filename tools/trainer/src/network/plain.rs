//! The points' layers in candle's own operations, which run on a GPU and which the fused ones are
//! tested against.

use std::sync::Arc;

use candle_core::{DType, Result, Tensor};
use wuzi_engine::training::OFFSETS;
use wuzi_engine::training::network::*;

use super::model::{GATE_SCALE, LEAST, MOST, Points};
use super::samples::Sample;

pub struct Plain {
    batch: Arc<Vec<Sample>>,
    /// For each point of the batch, its signal and response, and the number of its position.
    features: Tensor,
    positions: Tensor,
}

/// For each point of the batch, the sum of the `N` rows that it picks.
fn sum_rows<const N: usize>(
    table: &Tensor,
    picks: impl Iterator<Item = [u32; N]>,
) -> Result<Tensor> {
    let picks = Tensor::from_iter(picks.flatten(), table.device())?;
    table.index_select(&picks, 0)?.reshape(((), N, table.dim(1)?))?.sum(1)
}

/// Like `clamp`, but with no gradient at the limits themselves, where rounded weights often land.
fn confined(values: &Tensor, least: f32, most: f32) -> Result<Tensor> {
    let inside = (values.gt(least)? * values.lt(most)?)?;
    inside.where_cond(values, &values.detach().clamp(least, most)?)
}

/// For each point and line, the numbers of the points that it hears. Silence is numbered `silence`.
fn neighbours(batch: &[Sample], silence: u32) -> Vec<[[u32; 2 * SIGNAL_REACH as usize]; 4]> {
    let mut all = Vec::new();
    for sample in batch {
        let mut numbers = [silence; CELLS];
        for (place, point) in sample.inputs.points.iter().enumerate() {
            numbers[usize::from(point.cell)] = (all.len() + place) as u32;
        }
        all.extend(sample.inputs.points.iter().map(|point| {
            STEPS.map(|step| {
                std::array::from_fn(|i| {
                    let steps = (i as i32 / 2 + 1) * if i % 2 == 0 { 1 } else { -1 };
                    numbers[(i32::from(point.cell) + steps * step) as usize]
                })
            })
        }));
    }
    all
}

impl Plain {
    /// The log-odds of every point of the batch as a move.
    pub fn scores(&self, weights: &Tensor, offsets: &Tensor) -> Result<Tensor> {
        let places = self.batch.iter().enumerate().flat_map(|(position, sample)| {
            let start = (position * 2 * OFFSETS) as u32;
            sample.inputs.points.iter().map(move |p| p.offsets.map(|at| start + u32::from(at)))
        });
        let by_offsets = sum_rows(&offsets.reshape(((), 1))?, places)?.squeeze(1)?;
        (&self.features * weights.index_select(&self.positions, 0)?)?.sum(1)? + by_offsets
    }
}

impl Points for Plain {
    fn new(batch: &Arc<Vec<Sample>>, windows: &Tensor, combos: &Tensor) -> Result<(Self, Tensor)> {
        let device = windows.device();
        let points = || batch.iter().flat_map(|s| &s.inputs.points);
        let count = points().count();
        let lines = sum_rows(windows, points().flat_map(|p| p.windows.map(|w| w.map(u32::from))))?;
        let lines = lines.reshape((count, 4, 3 * LANES))?;
        let by_combos = sum_rows(combos, points().map(|point| point.combos.map(u32::from)))?;
        let sums = (lines.narrow(2, 0, 2 * LANES)?.sum(1)? + by_combos)?;
        let signals = confined(&sums.narrow(1, 0, LANES)?, 0.0, MOST)?;
        let bases = confined(&sums.narrow(1, LANES, LANES)?, LEAST, MOST)?;

        let heard = neighbours(batch, count as u32).into_iter().flatten();
        let heard = confined(&sum_rows(&signals.pad_with_zeros(0, 0, 1)?, heard)?, LEAST, MOST)?;
        let gated = (heard.reshape((count, 4, LANES))? * lines.narrow(2, 2 * LANES, LANES)?)?;
        let gated = confined(&(gated.sum(1)? * f64::from(GATE_SCALE))?, LEAST, MOST)?;
        let features = Tensor::cat(&[signals, confined(&(bases + gated)?, 0.0, MOST)?], 1)?;

        let positions =
            batch.iter().zip(0u32..).flat_map(|(s, n)| s.inputs.points.iter().map(move |_| n));
        let positions = Tensor::from_iter(positions, device)?;
        let sums = Tensor::zeros((batch.len(), 2 * LANES), DType::F32, device)?;
        let sums = sums.index_add(&positions, &features, 0)?;
        Ok((Self { batch: batch.clone(), features, positions }, sums))
    }

    fn policy_losses(&self, weights: &Tensor, offsets: &Tensor) -> Result<Tensor> {
        // The scores are laid out in a row for each position, filled up with one that has no chance.
        let scores = self.scores(weights, offsets)?;
        let device = weights.device();
        let filler = scores.dim(0)? as u32;
        let width = self.batch.iter().map(|s| s.inputs.points.len()).max().unwrap_or(0).max(1);
        let mut places = Vec::new();
        let mut is_best = Vec::new();
        let mut start = 0;
        for Sample { inputs, best, .. } in self.batch.iter() {
            let is_move = |place: usize| inputs.points.get(place).is_some_and(|p| p.is_move);
            places.extend((0..width).map(|i| if is_move(i) { start + i as u32 } else { filler }));
            is_best.extend((0..width).map(|place| f32::from(Some(place) == *best)));
            start += inputs.points.len() as u32;
        }
        let shape = (self.batch.len(), width);
        let scores = Tensor::cat(&[scores, Tensor::new(&[-1e4f32], device)?], 0)?;
        let rows = scores.index_select(&Tensor::new(places, device)?, 0)?.reshape(shape)?;
        let chances = candle_nn::ops::log_softmax(&rows, 1)?;
        (chances * Tensor::from_vec(is_best, shape, device)?)?.sum(1)?.neg()
    }
}
