//! One position's points, forward and backward.

use multiversion::multiversion;
use wuzi_engine::training::network::{CELLS, PointInputs, SIGNAL_REACH, STEPS};

use super::super::model::{GATE_SCALE, LEAST};
use super::Numbers;
use super::lanes::{Lanes, ZERO, lanes};

/// A signal and a response.
pub type Features = [Lanes; 2];

/// Added to each row of the grid: rows of a power of two would all fall into the same sets of the cache.
const PADDING: i32 = 3;
/// How many slots apart a point and the furthest that it hears are.
const SPAN: usize = (SIGNAL_REACH * (STEPS[1] + PADDING + 1)) as usize;

/// What the way back needs of the way forward, each confined to its range.
#[derive(Clone, Copy)]
struct Trace {
    base: Lanes,
    heard: [Lanes; 4],
    gated: Lanes,
}

/// Its signals are all zero between positions.
pub struct Workspace {
    pub features: Vec<Features>,
    traces: Vec<Trace>,
    signals: Vec<Lanes>,
    of_signals: Vec<Lanes>,
}

impl Default for Workspace {
    fn default() -> Self {
        let grid = vec![ZERO; slot(CELLS as u16) + SPAN];
        let traces = vec![Trace { base: ZERO, heard: [ZERO; 4], gated: ZERO }; CELLS];
        Self { features: vec![[ZERO; 2]; CELLS], traces, signals: grid.clone(), of_signals: grid }
    }
}

#[inline(always)]
fn slot(cell: u16) -> usize {
    SPAN + usize::from(cell) + usize::from(cell) / STEPS[1] as usize * PADDING as usize
}

/// The slots that a point hears on one line, counted from [`SPAN`] before its own.
#[inline(always)]
fn neighbours(line: usize) -> impl Iterator<Item = [usize; 2]> {
    let rows = (STEPS[line] + STEPS[1] / 2).div_euclid(STEPS[1]);
    let step = (STEPS[line] + rows * PADDING).unsigned_abs() as usize;
    (1..SIGNAL_REACH as usize + 1).map(move |steps| [SPAN - steps * step, SPAN + steps * step])
}

#[inline(always)]
fn around(grid: &mut [Lanes], cell: u16) -> &mut [Lanes; 2 * SPAN + 1] {
    grid[slot(cell) - SPAN..].first_chunk_mut().expect("the grid has a margin")
}

/// Fills in each point's features, and gives their sum.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
pub fn forward(space: &mut Workspace, weights: &Numbers, points: &[PointInputs]) -> Features {
    let (sights, trios) = (weights.sights.as_chunks::<3>().0, weights.trios.as_chunks::<2>().0);
    let [mut sent, mut answered] = [ZERO; 2];
    for ((point, trace), features) in points.iter().zip(&mut space.traces).zip(&mut space.features)
    {
        let [mut signal, mut base] = trios[usize::from(point.trios[0])];
        let opposing = &trios[usize::from(point.trios[1])];
        signal.add(&opposing[0]);
        base.add(&opposing[1]);
        for sight in point.sights {
            signal.add(&sights[usize::from(sight)][0]);
            base.add(&sights[usize::from(sight)][1]);
        }
        let signal = signal.confined(0.0);
        (space.signals[slot(point.cell)], features[0]) = (signal, signal);
        trace.base = base.confined(LEAST);
        sent.add(&signal);
    }
    for ((point, trace), features) in points.iter().zip(&mut space.traces).zip(&mut space.features)
    {
        let (signals, mut gated) = (around(&mut space.signals, point.cell), ZERO);
        for line in 0..4 {
            let mut heard = ZERO;
            for [behind, ahead] in neighbours(line) {
                heard.add(&signals[behind]);
                heard.add(&signals[ahead]);
            }
            let heard = heard.confined(LEAST);
            gated.add_times(&heard.times(&sights[usize::from(point.sights[line])][2]), GATE_SCALE);
            trace.heard[line] = heard;
        }
        trace.gated = gated.confined(LEAST);
        features[1] = lanes!(i => trace.base.0[i] + trace.gated.0[i]).confined(0.0);
        answered.add(&features[1]);
    }
    for point in points {
        space.signals[slot(point.cell)] = ZERO;
    }
    [sent, answered]
}

/// How the loss changes with the points' features: through their sum, and through each one's score.
pub struct Feedback {
    pub of_sums: Features,
    pub scoring: Features,
    pub of_scores: Vec<f32>,
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
pub fn backward(
    space: &mut Workspace,
    weights: &Numbers,
    points: &[PointInputs],
    feedback: &Feedback,
    gradients: &mut Numbers,
) {
    let (Feedback { of_sums, scoring, of_scores }, sights) =
        (feedback, weights.sights.as_chunks::<3>().0);
    let of_sights = gradients.sights.as_chunks_mut::<3>().0;
    let of_trios = gradients.trios.as_chunks_mut::<2>().0;
    for (point, &of_score) in points.iter().zip(of_scores) {
        space.of_signals[slot(point.cell)] =
            lanes!(i => of_sums[0].0[i] + of_score * scoring[0].0[i]);
    }
    for (place, (point, &of_score)) in points.iter().zip(of_scores).enumerate() {
        let (trace, of_signals) = (&space.traces[place], around(&mut space.of_signals, point.cell));
        let of_response = lanes!(i => of_sums[1].0[i] + of_score * scoring[1].0[i]);
        let of_response = of_response.through(&space.features[place][1], 0.0);
        let of_gated = lanes!(i => of_response.0[i] * GATE_SCALE).through(&trace.gated, LEAST);
        let of_base = of_response.through(&trace.base, LEAST);
        for line in 0..4 {
            let (sight, heard) = (usize::from(point.sights[line]), &trace.heard[line]);
            let of_heard = of_gated.times(&sights[sight][2]).through(heard, LEAST);
            of_sights[sight][1].add(&of_base);
            of_sights[sight][2].add(&of_gated.times(heard));
            for [behind, ahead] in neighbours(line) {
                of_signals[behind].add(&of_heard);
                of_signals[ahead].add(&of_heard);
            }
        }
        for trio in point.trios {
            of_trios[usize::from(trio)][1].add(&of_base);
        }
    }
    for (point, [signal, _]) in points.iter().zip(&space.features) {
        let of_signal = space.of_signals[slot(point.cell)].through(signal, 0.0);
        for sight in point.sights {
            of_sights[usize::from(sight)][0].add(&of_signal);
        }
        for trio in point.trios {
            of_trios[usize::from(trio)][0].add(&of_signal);
        }
    }
}
