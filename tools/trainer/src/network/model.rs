//! The network in real numbers. It computes with its weights rounded as the engine will have them.

use candle_core::{DType, Device, Result, Tensor, Var};
use fastrand::Rng;
use wuzi_engine::training::network::*;

/// The range of a byte in the engine.
pub const LEAST: f32 = -128.0 / BYTE_ONE as f32;
pub const MOST: f32 = 127.0 / BYTE_ONE as f32;
/// What the engine's units multiply a gated signal by, and a sum over the board.
pub const GATE_SCALE: f32 = BYTE_ONE as f32 / (1 << GATE_SHIFT) as f32;
pub const SUM_SCALE: f32 = BYTE_ONE as f32 / WORD_ONE as f32;
/// Adding this to a small number leaves no room for a fraction. It is much quicker than `round`.
const ROUNDER: f32 = (3 << 22) as f32;
/// How far from zero each section's weights start.
const SPREADS: [f32; SECTIONS.len()] = [0.1, 0.0, 0.0, 0.0, 0.1, 0.11, 0.18, 0.18];

/// The sections as the engine uses them, with the rows of each sight and of each trio added up.
pub struct Layers<T> {
    pub sights: T,
    pub trios: T,
    pub policy: T,
    pub offsets: T,
    pub steering: T,
    pub first: T,
    pub second: T,
    pub last: T,
}

impl<T> Layers<T> {
    fn from_sections(sections: impl IntoIterator<Item = T>) -> Self {
        let all = <[T; SECTIONS.len()]>::try_from(Vec::from_iter(sections));
        let [sights, trios, policy, offsets, steering, first, second, last] =
            all.ok().expect("there is one for each section");
        Self { sights, trios, policy, offsets, steering, first, second, last }
    }

    pub fn each(&self) -> [&T; SECTIONS.len()] {
        let Self { sights, trios, policy, offsets, steering, first, second, last } = self;
        [sights, trios, policy, offsets, steering, first, second, last]
    }

    pub fn try_map<U>(&self, change: impl Fn(&T) -> Result<U>) -> Result<Layers<U>> {
        self.each().into_iter().map(change).collect::<Result<Vec<_>>>().map(Layers::from_sections)
    }
}

pub struct Losses {
    /// The cross-entropies of the estimates, less that of their targets, and of the best moves.
    pub means: [f32; 2],
    /// Its gradient is the one to descend.
    pub objective: Tensor,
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

    pub fn layers(&self) -> Result<Layers<Tensor>> {
        let mut layers = Layers::from_sections(self.rounded()?);
        let added = |rows: &Tensor, pairs: Vec<[u16; 2]>| {
            let pick = |side: usize| {
                let numbers = pairs.iter().map(|pair| u32::from(pair[side]));
                rows.index_select(&Tensor::from_iter(numbers, rows.device())?, 0)
            };
            pick(0)? + pick(1)?
        };
        layers.sights = added(&layers.sights, rows_by_sight())?;
        layers.trios = added(&layers.trios, (0..ROLES).flat_map(rows_by_trio).flatten().collect())?;
        Ok(layers)
    }
}
