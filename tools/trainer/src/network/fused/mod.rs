//! The losses and their gradients for the CPU. It takes one position forward and back while that is
//! in the cache, where candle would pass over the whole batch for every step.

mod head;
mod lanes;
mod points;

use candle_core::{Result, Tensor};
use rayon::prelude::*;
use wuzi_engine::training::network::LANES;

use self::lanes::{Lanes, ZERO};
use self::points::Workspace;
use super::model::{Layers, Losses};
use super::samples::{Sample, shares};

/// The weights, or their gradients.
type Numbers = Layers<Vec<Lanes>>;

pub fn losses(layers: &Layers<Tensor>, batch: &[Sample], policy_share: f32) -> Result<Losses> {
    let weights = layers.try_map(in_lanes)?;
    let shares = shares(batch);
    let learn = |samples: &[Sample]| {
        let mut gradients = weights.try_map(|rows| Ok(vec![ZERO; rows.len()]))?;
        let (mut space, mut totals) = (Workspace::default(), [0.0; 2]);
        for sample in samples {
            let points = &sample.inputs.points;
            let sums = points::forward(&mut space, &weights, points);
            let shares = [shares[0], shares[1] * policy_share];
            let (losses, feedback) =
                head::learn(&weights, sample, (&space.features, sums), shares, &mut gradients);
            points::backward(&mut space, &weights, points, &feedback, &mut gradients);
            totals = [totals[0] + losses[0], totals[1] + losses[1]];
        }
        Ok((totals, gradients))
    };
    let per_thread = batch.len().div_ceil(rayon::current_num_threads()).max(1);
    let parts = batch.par_chunks(per_thread).map(learn).collect::<Result<Vec<_>>>()?;

    // Each weight times its gradient adds up to something with that gradient, for candle to follow.
    let mut objective = Tensor::new(0f32, layers.first.device())?;
    for (index, layer) in layers.each().into_iter().enumerate() {
        let mut total = vec![0f32; layer.elem_count()];
        for (_, gradients) in &parts {
            for (total, part) in total.chunks_mut(LANES).zip(gradients.each()[index]) {
                total.iter_mut().zip(part.0).for_each(|(total, part)| *total += part);
            }
        }
        let gradient = Tensor::from_vec(total, layer.shape(), layer.device())?;
        objective = (objective + (layer * gradient)?.sum_all()?)?;
    }
    let mean = |loss: usize| parts.iter().map(|part| part.0[loss]).sum::<f32>() * shares[loss];
    Ok(Losses { means: [mean(0), mean(1)], objective })
}

fn in_lanes(layer: &Tensor) -> Result<Vec<Lanes>> {
    let fill = |numbers: &[f32]| {
        let mut lanes = ZERO;
        lanes.0[..numbers.len()].copy_from_slice(numbers);
        lanes
    };
    Ok(layer.flatten_all()?.to_vec1()?.chunks(LANES).map(fill).collect())
}
