//! The network in real numbers. It computes with its weights rounded as the engine will have them.

use std::sync::Arc;

use candle_core::{D, DType, Device, Result, Tensor, Var};
use fastrand::Rng;
use wuzi_engine::training::network::*;

use super::samples::Sample;

/// The range of a byte in the engine.
pub const LEAST: f32 = -128.0 / BYTE_ONE as f32;
pub const MOST: f32 = 127.0 / BYTE_ONE as f32;
/// What the engine's units multiply a gated signal by, and a sum over the board.
pub const GATE_SCALE: f32 = BYTE_ONE as f32 / (1 << GATE_SHIFT) as f32;
const SUM_SCALE: f64 = BYTE_ONE as f64 / WORD_ONE as f64;
/// Adding this to a small number leaves no room for a fraction. It is much quicker than `round`.
const ROUNDER: f32 = (3 << 22) as f32;
/// How far from zero each section's weights start.
const SPREADS: [f32; SECTIONS.len()] = [0.1, 0.0, 0.0, 0.0, 0.1, 0.11, 0.18, 0.18];

/// The two layers that are computed at every point of a batch.
pub trait Points: Sized {
    /// Also gives each position's summed signals and responses.
    fn new(batch: &Arc<Vec<Sample>>, windows: &Tensor, combos: &Tensor) -> Result<(Self, Tensor)>;

    /// The cross-entropy of each position's best move, or zero if it has none. The weights must
    /// have been computed from the sums.
    fn policy_losses(&self, weights: &Tensor, offsets: &Tensor) -> Result<Tensor>;
}

pub struct Outputs<P> {
    pub points: P,
    /// For each position: its log-odds, and the weights and offsets that score its moves.
    pub estimates: Tensor,
    pub weights: Tensor,
    pub offsets: Tensor,
}

pub struct Model {
    sections: Vec<Var>,
    /// What all roles have in common in their pairs of shapes, so that rare roles learn from the rest.
    shared_pairs: Var,
}

impl Model {
    pub fn random(device: &Device) -> Result<Self> {
        let mut rng = Rng::with_seed(0);
        let mut noise = |rows: usize, columns: usize, spread: f32| {
            let weights = (0..rows * columns).map(|_| (2.0 * rng.f32() - 1.0) * spread).collect();
            Var::from_vec(weights, (rows, columns), device)
        };
        let shared_pairs = noise(2 * PAIRS, 2 * LANES, 0.2)?;
        let sections =
            SECTIONS.iter().zip(SPREADS).map(|(s, spread)| noise(s.rows, s.columns, spread));
        Ok(Self { sections: sections.collect::<Result<_>>()?, shared_pairs })
    }

    pub fn import(contents: &Contents, device: &Device) -> Result<Self> {
        let sections = contents.sections.iter().zip(SECTIONS).map(|(weights, section)| {
            let weights = weights.iter().map(|&weight| f32::from(weight) / section.one as f32);
            Var::from_vec(weights.collect(), (section.rows, section.columns), device)
        });
        let sections = sections.collect::<Result<Vec<_>>>()?;
        let shared_pairs = Var::from_tensor(&sections[1].narrow(0, 2 * TRIOS, 2 * PAIRS)?.copy()?)?;
        let model = Self { sections, shared_pairs };
        model.sections[1].set(&model.sections[1].sub(&model.shared_combos()?)?)?;
        Ok(model)
    }

    pub fn export(&self, scope: Scope) -> Result<Contents> {
        let mut sections = SECTIONS.map(|_| Vec::new());
        for ((integers, weights), section) in sections.iter_mut().zip(self.rounded()?).zip(SECTIONS)
        {
            let weights = weights.flatten_all()?.to_vec1::<f32>()?;
            integers.extend(weights.iter().map(|w| (w * section.one as f32).round() as i16));
        }
        Ok(Contents { scope, sections })
    }

    pub fn variables(&self) -> Vec<Var> {
        self.sections.iter().chain([&self.shared_pairs]).cloned().collect()
    }

    /// Keeps weights from drifting on beyond the range in which they make a difference.
    pub fn confine(&self) -> Result<()> {
        for (variable, section) in self.sections.iter().zip(SECTIONS) {
            let limit = f32::from(section.limit) / section.one as f32;
            variable.set(&variable.clamp(-limit, limit)?)?;
        }
        Ok(())
    }

    fn shared_combos(&self) -> Result<Tensor> {
        let trios = Tensor::zeros((2 * TRIOS, 2 * LANES), DType::F32, self.shared_pairs.device())?;
        let mut parts = vec![&trios];
        parts.extend([self.shared_pairs.as_tensor(); ROLES]);
        Tensor::cat(&parts, 0)
    }

    /// The gradient passes through the rounding as if it were not there.
    fn rounded(&self) -> Result<Vec<Tensor>> {
        let mut sections: Vec<_> = self.sections.iter().map(|v| v.as_tensor().clone()).collect();
        sections[1] = sections[1].add(&self.shared_combos()?)?;
        let round = |(exact, section): (Tensor, Section)| {
            let one = section.one as f32;
            let limit = f32::from(section.limit);
            let error = |w: f32| ((w * one).clamp(-limit, limit) + ROUNDER - ROUNDER) / one - w;
            let errors = exact.flatten_all()?.to_vec1()?.into_iter().map(error).collect();
            exact.add(&Tensor::from_vec(errors, exact.shape(), exact.device())?)
        };
        sections.into_iter().zip(SECTIONS).map(round).collect()
    }

    pub fn forward<P: Points>(&self, batch: &Arc<Vec<Sample>>) -> Result<Outputs<P>> {
        let rounded = self.rounded()?;
        let [windows, combos, policy, offsets, steering, first, second, last] = &rounded[..] else {
            unreachable!("there is a variable for each section")
        };
        let device = windows.device();
        let count = batch.len();
        let (points, sums) = P::new(batch, windows, combos)?;
        let flags = batch.iter().flat_map(|sample| sample.inputs.flags.map(f32::from));
        let flags = Tensor::from_iter(flags, device)?.reshape((count, FLAGS))?;
        let padding = Tensor::from_vec([1f32, 0.0].repeat(count), (count, 2), device)?;
        let activate = |sums: Tensor| Tensor::cat(&[&sums.relu()?, &padding], 1);

        let hidden = activate(Tensor::cat(&[(sums * SUM_SCALE)?, flags], 1)?.matmul(first)?)?;
        let estimates = activate(hidden.matmul(second)?)?.matmul(last)?.squeeze(1)?;
        let contexts = Tensor::from_iter(batch.iter().map(|s| s.inputs.context as u32), device)?;
        let steering = Tensor::cat(&steering.chunk(2, 0)?, 1)?;
        let weights = (policy.index_select(&contexts, 0)? + hidden.matmul(&steering)?)?;
        let weights = weights.clamp(-MOST, MOST)?;
        let offsets = offsets.index_select(&contexts, 0)?;
        Ok(Outputs { points, estimates, weights, offsets })
    }

    /// The mean cross-entropies of the estimates, less that of the targets, and of the best moves.
    pub fn losses<P: Points>(&self, batch: &Arc<Vec<Sample>>) -> Result<[Tensor; 2]> {
        let Outputs { points, estimates, weights, offsets } = self.forward::<P>(batch)?;
        let targets = Tensor::from_iter(batch.iter().map(|s| s.target), estimates.device())?;
        let odds = Tensor::stack(&[&estimates, &estimates.zeros_like()?], 1)?;
        let shares = Tensor::stack(&[&targets, &(1.0 - &targets)?], 1)?;
        let ratios =
            (shares.maximum(1e-6)?.log()? - candle_nn::ops::log_softmax(&odds, D::Minus1)?)?;
        let value = ((shares * ratios)?.sum_all()? / batch.len() as f64)?;
        let imitated = batch.iter().filter(|sample| sample.best.is_some()).count().max(1);
        Ok([value, (points.policy_losses(&weights, &offsets)?.sum_all()? / imitated as f64)?])
    }
}
