//! The network in candle's own operations, which run on a GPU and which the fused ones are tested
//! against.

use candle_core::{D, DType, Result, Tensor};
use candle_nn::ops::log_softmax;
use wuzi_engine::training::OFFSETS;
use wuzi_engine::training::network::*;

use super::model::{GATE_SCALE, LEAST, Layers, Losses, MOST, SUM_SCALE};
use super::samples::{Sample, shares};

pub fn losses(layers: &Layers<Tensor>, batch: &[Sample], policy_share: f32) -> Result<Losses> {
    let ([estimates, scores], shares) = (outputs(layers, batch)?, shares(batch));
    let value = (value_loss(&estimates, batch)? * f64::from(shares[0]))?;
    let policy = (policy_loss(&scores, batch)? * f64::from(shares[1]))?;
    let means = [value.to_scalar()?, policy.to_scalar()?];
    Ok(Losses { means, objective: (value + policy * f64::from(policy_share))? })
}

/// The log-odds of each position, and of each point of the batch as a move.
pub fn outputs(layers: &Layers<Tensor>, batch: &[Sample]) -> Result<[Tensor; 2]> {
    let (device, count) = (layers.first.device(), batch.len());
    let features = features(layers, batch)?;
    let positions =
        batch.iter().zip(0u32..).flat_map(|(s, n)| s.inputs.points.iter().map(move |_| n));
    let positions = Tensor::from_iter(positions, device)?;
    let sums = Tensor::zeros((count, 2 * LANES), DType::F32, device)?;
    let sums = (sums.index_add(&positions, &features, 0)? * f64::from(SUM_SCALE))?;
    let flags = batch.iter().flat_map(|sample| sample.inputs.flags.map(f32::from));
    let flags = Tensor::from_iter(flags, device)?.reshape((count, FLAGS))?;
    let padding = Tensor::from_vec([1f32, 0.0].repeat(count), (count, 2), device)?;
    let activate = |sums: Tensor| Tensor::cat(&[&sums.relu()?, &padding], 1);
    let hidden = activate(Tensor::cat(&[sums, flags], 1)?.matmul(&layers.first)?)?;
    let estimates = activate(hidden.matmul(&layers.second)?)?.matmul(&layers.last)?.squeeze(1)?;

    let contexts = Tensor::from_iter(batch.iter().map(|s| s.inputs.context as u32), device)?;
    let steering = Tensor::cat(&layers.steering.chunk(2, 0)?, 1)?;
    let scoring = (layers.policy.index_select(&contexts, 0)? + hidden.matmul(&steering)?)?;
    let scoring = confined(&scoring, -MOST, MOST)?.index_select(&positions, 0)?;
    let places = batch.iter().flat_map(|Sample { inputs, .. }| {
        let start = (inputs.context * 2 * OFFSETS) as u32;
        inputs.points.iter().map(move |point| point.offsets.map(|at| start + u32::from(at)))
    });
    let by_offsets = sum_rows(&layers.offsets.reshape(((), 1))?, places)?.squeeze(1)?;
    Ok([estimates, ((features * scoring)?.sum(1)? + by_offsets)?])
}

/// For each point of the batch, its signal and its response.
fn features(layers: &Layers<Tensor>, batch: &[Sample]) -> Result<Tensor> {
    let points = || batch.iter().flat_map(|s| &s.inputs.points);
    let count = points().count();
    let lines = sum_rows(&layers.sights, points().flat_map(|p| p.sights.map(|row| [row.into()])))?;
    let lines = lines.reshape((count, 4, 3 * LANES))?;
    let by_trios = sum_rows(&layers.trios, points().map(|point| point.trios.map(u32::from)))?;
    let sums = (lines.narrow(2, 0, 2 * LANES)?.sum(1)? + by_trios)?;
    let signals = confined(&sums.narrow(1, 0, LANES)?, 0.0, MOST)?;
    let bases = confined(&sums.narrow(1, LANES, LANES)?, LEAST, MOST)?;

    let heard = neighbours(batch, count as u32).into_iter().flatten();
    let heard = confined(&sum_rows(&signals.pad_with_zeros(0, 0, 1)?, heard)?, LEAST, MOST)?;
    let gated = (heard.reshape((count, 4, LANES))? * lines.narrow(2, 2 * LANES, LANES)?)?;
    let gated = confined(&(gated.sum(1)? * f64::from(GATE_SCALE))?, LEAST, MOST)?;
    Tensor::cat(&[signals, confined(&(bases + gated)?, 0.0, MOST)?], 1)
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

fn value_loss(estimates: &Tensor, batch: &[Sample]) -> Result<Tensor> {
    let odds = Tensor::stack(&[estimates, &estimates.zeros_like()?], 1)?;
    let targets = batch.iter().flat_map(|s| s.target.map_or([0.0; 2], |won| [won, 1.0 - won]));
    let targets = Tensor::from_iter(targets, odds.device())?.reshape(odds.shape())?;
    let ratios = (targets.maximum(1e-6)?.log()? - log_softmax(&odds, D::Minus1)?)?;
    (targets * ratios)?.sum_all()
}

fn policy_loss(scores: &Tensor, batch: &[Sample]) -> Result<Tensor> {
    // The scores are laid out in a row for each position, filled up with one that has no chance.
    let (device, filler) = (scores.device(), scores.dim(0)? as u32);
    let width = batch.iter().map(|s| s.inputs.points.len()).max().unwrap_or(0).max(1);
    let mut places = Vec::new();
    let mut is_best = Vec::new();
    let mut start = 0;
    for Sample { inputs, best, .. } in batch {
        let is_move = |place: usize| inputs.points.get(place).is_some_and(|p| p.is_move);
        places.extend((0..width).map(|i| if is_move(i) { start + i as u32 } else { filler }));
        is_best.extend((0..width).map(|place| f32::from(Some(place) == *best)));
        start += inputs.points.len() as u32;
    }
    let shape = (batch.len(), width);
    let scores = Tensor::cat(&[scores, &Tensor::new(&[-1e4f32], device)?], 0)?;
    let rows = scores.index_select(&Tensor::new(places, device)?, 0)?.reshape(shape)?;
    (log_softmax(&rows, 1)? * Tensor::from_vec(is_best, shape, device)?)?.sum_all()?.neg()
}
