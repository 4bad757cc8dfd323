//! The points' layers as two operations of our own, for the CPU. They work through one position at a
//! time, which stays in the cache, where candle's own would pass over the whole batch for every step.

mod layers;

use std::sync::{Arc, OnceLock};

use candle_core::{CpuStorage, CustomOp2, Layout, Result, Shape, Tensor, bail};
use rayon::prelude::*;
use wuzi_engine::training::OFFSETS;
use wuzi_engine::training::network::LANES;

use self::layers::{Aligned, Features, Lanes, Tables, Workspace};
use super::model::Points;
use super::samples::Sample;

pub struct Fused(Arc<Shared>);

/// What the two operations leave for each other.
struct Shared {
    batch: Arc<Vec<Sample>>,
    /// For each position, each point's.
    features: OnceLock<Vec<Vec<Features>>>,
    /// For each position, the weights that scored its points and the gradient of each score. The
    /// weights come from the sums, so this is always set before the sums' gradient is followed.
    feedback: OnceLock<Vec<(Features, Vec<f32>)>>,
}

impl Points for Fused {
    fn new(batch: &Arc<Vec<Sample>>, windows: &Tensor, combos: &Tensor) -> Result<(Self, Tensor)> {
        let features = Default::default();
        let feedback = Default::default();
        let shared = Arc::new(Shared { batch: batch.clone(), features, feedback });
        let sums = windows.contiguous()?.apply_op2(&combos.contiguous()?, Sums(shared.clone()))?;
        Ok((Self(shared), sums))
    }

    fn policy_losses(&self, weights: &Tensor, offsets: &Tensor) -> Result<Tensor> {
        weights.contiguous()?.apply_op2(&offsets.contiguous()?, PolicyLosses(self.0.clone()))
    }
}

fn numbers<'a>(storage: &'a CpuStorage, layout: &Layout) -> Result<&'a [f32]> {
    let Some((start, end)) = layout.contiguous_offsets() else { bail!("a tensor is scattered") };
    Ok(&storage.as_slice()?[start..end])
}

fn flat(tensor: &Tensor) -> Result<Vec<f32>> {
    tensor.flatten_all()?.to_vec1()
}

fn shaped_like(numbers: Vec<f32>, model: &Tensor) -> Result<Option<Tensor>> {
    Tensor::from_vec(numbers, model.shape(), model.device()).map(Some)
}

fn rows<const N: usize>(numbers: &[f32]) -> &[[Lanes; N]] {
    numbers.as_chunks().0.as_chunks().0
}

fn rows_mut<const N: usize>(numbers: &mut [f32]) -> &mut [[Lanes; N]] {
    numbers.as_chunks_mut().0.as_chunks_mut().0
}

impl Tables {
    fn new(windows: &[f32], combos: &[f32]) -> Self {
        let windows = rows(windows).iter().copied().map(Aligned).collect();
        Self { windows, combos: rows(combos).iter().copied().map(Aligned).collect() }
    }

    fn zeroed(&self) -> Self {
        let windows = vec![Aligned(Default::default()); self.windows.len()];
        Self { windows, combos: vec![Aligned(Default::default()); self.combos.len()] }
    }
}

fn add_rows<const N: usize>(total: &mut [f32], share: &[Aligned<[Lanes; N]>]) {
    for (total, share) in total.chunks_exact_mut(N * LANES).zip(share) {
        total.iter_mut().zip(share.0.as_flattened()).for_each(|(total, share)| *total += share);
    }
}

impl Shared {
    fn per_thread(&self) -> usize {
        self.batch.len().div_ceil(rayon::current_num_threads())
    }

    /// The chance that each position's policy gives each of its points.
    fn chances(&self, weights: &[f32], offsets: &[f32]) -> Vec<Vec<f32>> {
        let features = self.features.get().expect("the sums come first");
        let each = (&**self.batch, features, rows(weights), offsets.as_chunks().0).into_par_iter();
        each.map(|(sample, features, weights, offsets)| {
            layers::chances(sample, features, weights, offsets)
        })
        .collect()
    }
}

struct Sums(Arc<Shared>);

impl CustomOp2 for Sums {
    fn name(&self) -> &'static str {
        "sums"
    }

    fn cpu_fwd(
        &self,
        windows: &CpuStorage,
        windows_layout: &Layout,
        combos: &CpuStorage,
        combos_layout: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let tables =
            &Tables::new(numbers(windows, windows_layout)?, numbers(combos, combos_layout)?);
        let each = self.0.batch.par_iter().with_min_len(self.0.per_thread());
        let (features, sums): (Vec<_>, Vec<Features>) = each
            .map_init(Workspace::default, |space, sample| layers::forward(space, tables, sample))
            .unzip();
        self.0.features.get_or_init(|| features);
        Ok((
            CpuStorage::F32(sums.into_flattened().into_flattened()),
            (self.0.batch.len(), 2 * LANES).into(),
        ))
    }

    fn bwd(
        &self,
        windows: &Tensor,
        combos: &Tensor,
        _: &Tensor,
        gradient: &Tensor,
    ) -> Result<(Option<Tensor>, Option<Tensor>)> {
        let tables = &Tables::new(&flat(windows)?, &flat(combos)?);
        let gradient = flat(gradient)?;
        let Some(feedback) = self.0.feedback.get() else { bail!("the loss lacks the policy's") };
        let each = (&**self.0.batch, rows(&gradient), feedback).into_par_iter();
        let shares = each.chunks(self.0.per_thread()).map(|positions| {
            let mut space = Workspace::default();
            let mut share = tables.zeroed();
            for (sample, of_sums, (weights, of_scores)) in positions {
                layers::backward(
                    &mut space,
                    tables,
                    sample,
                    (of_sums, weights, of_scores),
                    &mut share,
                );
            }
            share
        });
        let [mut of_windows, mut of_combos] = [windows, combos].map(|t| vec![0.0; t.elem_count()]);
        for share in shares.collect::<Vec<_>>() {
            add_rows(&mut of_windows, &share.windows);
            add_rows(&mut of_combos, &share.combos);
        }
        Ok((shaped_like(of_windows, windows)?, shaped_like(of_combos, combos)?))
    }
}

struct PolicyLosses(Arc<Shared>);

impl CustomOp2 for PolicyLosses {
    fn name(&self) -> &'static str {
        "policy-losses"
    }

    fn cpu_fwd(
        &self,
        weights: &CpuStorage,
        weights_layout: &Layout,
        offsets: &CpuStorage,
        offsets_layout: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let chances =
            self.0.chances(numbers(weights, weights_layout)?, numbers(offsets, offsets_layout)?);
        let losses = self.0.batch.iter().zip(chances).map(|(sample, chances)| {
            sample.best.map_or(0.0, |best| -chances[best].max(f32::MIN_POSITIVE).ln())
        });
        Ok((CpuStorage::F32(losses.collect()), self.0.batch.len().into()))
    }

    fn bwd(
        &self,
        weights: &Tensor,
        offsets: &Tensor,
        _: &Tensor,
        gradient: &Tensor,
    ) -> Result<(Option<Tensor>, Option<Tensor>)> {
        let all_weights = flat(weights)?;
        let gradient = flat(gradient)?;
        let mut of_scores = self.0.chances(&all_weights, &flat(offsets)?);
        let mut of_weights = vec![0.0; weights.elem_count()];
        let mut of_offsets = vec![0.0; offsets.elem_count()];
        let features = self.0.features.get().expect("the sums come first");
        let outputs = (rows_mut(&mut of_weights), of_offsets.as_chunks_mut::<{ 2 * OFFSETS }>().0);
        (&**self.0.batch, features, gradient, &mut of_scores, outputs).into_par_iter().for_each(
            |(sample, features, gradient, of_scores, (of_weights, of_offsets))| {
                for (place, (point, of_score)) in
                    sample.inputs.points.iter().zip(&mut *of_scores).enumerate()
                {
                    *of_score =
                        sample.best.map_or(0.0, |best| *of_score - f32::from(place == best))
                            * gradient;
                    point.offsets.iter().for_each(|&at| of_offsets[usize::from(at)] += *of_score);
                }
                *of_weights = layers::weighted_sum(features, of_scores);
            },
        );
        self.0.feedback.get_or_init(|| rows(&all_weights).iter().copied().zip(of_scores).collect());
        Ok((shaped_like(of_weights, weights)?, shaped_like(of_offsets, offsets)?))
    }
}
