//! One position's points, forward and backward.

use multiversion::multiversion;
use wuzi_engine::training::OFFSETS;
use wuzi_engine::training::network::{CELLS, LANES, PointInputs, SIGNAL_REACH, STEPS};

use super::super::model::{GATE_SCALE, LEAST, MOST};
use super::super::samples::Sample;

pub type Lanes = [f32; LANES];
/// A signal and a response.
pub type Features = [Lanes; 2];

const ZERO: Lanes = [0.0; LANES];
/// A move this far behind the best has no chance. Less would be a denormal number, which is slow.
const SOFTMAX_CUTOFF: f32 = -30.0;

/// The rows of the first layer, or their gradients.
pub struct Tables {
    pub windows: Vec<Aligned<[Lanes; 3]>>,
    pub combos: Vec<Aligned<[Lanes; 2]>>,
}

/// A point's first layer, before it is confined to its range.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct FirstLayer {
    signal: Lanes,
    base: Lanes,
    gates: [Lanes; 4],
}

/// A vector that straddles two cache lines takes twice as long to load.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned<T>(pub T);

/// Its signals are all zero between positions.
pub struct Workspace {
    first_layers: Vec<FirstLayer>,
    signals: Vec<Aligned<Lanes>>,
    of_signals: Vec<Aligned<Lanes>>,
}

impl Default for Workspace {
    fn default() -> Self {
        let grid = vec![Aligned(ZERO); slot(CELLS)];
        Self { first_layers: Vec::new(), signals: grid.clone(), of_signals: grid }
    }
}

/// Computes each lane. A macro, because a closure would not get the caller's vector instructions.
macro_rules! lanes {
    ($i:ident => $value:expr) => {{
        let mut lanes = ZERO;
        for $i in 0..LANES {
            lanes[$i] = $value;
        }
        lanes
    }};
}

#[inline(always)]
fn add(total: &mut Lanes, more: &Lanes) {
    *total = lanes!(i => total[i] + more[i]);
}

#[inline(always)]
fn confined(values: &Lanes, least: f32) -> Lanes {
    lanes!(i => values[i].clamp(least, MOST))
}

/// The gradient before `confined`, given the one after.
#[inline(always)]
fn through(gradient: &Lanes, values: &Lanes, least: f32) -> Lanes {
    lanes!(i => if (values[i] > least) & (values[i] < MOST) { gradient[i] } else { 0.0 })
}

/// A cell's place in the grids. Rows of a power of two would all fall into the same sets of the cache.
#[inline(always)]
fn slot(cell: usize) -> usize {
    cell + 3 * (cell / STEPS[1] as usize)
}

/// The slot that is `steps` along a line from a point.
#[inline(always)]
fn along(point: &PointInputs, line: usize, steps: i32) -> usize {
    slot((i32::from(point.cell) + STEPS[line] * steps) as usize)
}

impl Workspace {
    #[inline(always)]
    fn fill_first_layers(&mut self, tables: &Tables, points: &[PointInputs]) {
        self.first_layers.clear();
        for point in points {
            let mut first_layer = FirstLayer { signal: ZERO, base: ZERO, gates: [ZERO; 4] };
            for line in 0..4 {
                for row in point.windows[line] {
                    let [signal, base, gate] = &tables.windows[usize::from(row)].0;
                    add(&mut first_layer.signal, signal);
                    add(&mut first_layer.base, base);
                    add(&mut first_layer.gates[line], gate);
                }
            }
            for row in point.combos {
                let [signal, base] = &tables.combos[usize::from(row)].0;
                add(&mut first_layer.signal, signal);
                add(&mut first_layer.base, base);
            }
            self.signals[slot(point.cell.into())].0 = confined(&first_layer.signal, 0.0);
            self.first_layers.push(first_layer);
        }
    }

    /// What a point hears on each line; and the gated sum of that and its response, not yet confined.
    #[inline(always)]
    fn respond(&self, point: &PointInputs, first_layer: &FirstLayer) -> ([Lanes; 4], Lanes, Lanes) {
        let mut heard = [ZERO; 4];
        let mut gated = ZERO;
        for (line, heard) in heard.iter_mut().enumerate() {
            for steps in 1..SIGNAL_REACH + 1 {
                add(heard, &self.signals[along(point, line, steps)].0);
                add(heard, &self.signals[along(point, line, -steps)].0);
            }
            *heard = confined(heard, LEAST);
            gated = lanes!(i => gated[i] + heard[i] * first_layer.gates[line][i] * GATE_SCALE);
        }
        let mut response = confined(&first_layer.base, LEAST);
        add(&mut response, &confined(&gated, LEAST));
        (heard, gated, response)
    }

    #[inline(always)]
    fn wipe(&mut self, points: &[PointInputs]) {
        for point in points {
            self.signals[slot(point.cell.into())].0 = ZERO;
        }
    }
}

/// Each point's features, and their sum.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
pub fn forward(
    space: &mut Workspace,
    tables: &Tables,
    sample: &Sample,
) -> (Vec<Features>, Features) {
    let points = &sample.inputs.points;
    let mut features = Vec::with_capacity(points.len());
    let mut sums = [ZERO; 2];
    space.fill_first_layers(tables, points);
    for (point, first_layer) in points.iter().zip(&space.first_layers) {
        let signal = confined(&first_layer.signal, 0.0);
        let response = confined(&space.respond(point, first_layer).2, 0.0);
        add(&mut sums[0], &signal);
        add(&mut sums[1], &response);
        features.push([signal, response]);
    }
    space.wipe(points);
    (features, sums)
}

/// Adds to the tables' gradients, given the sums' gradient, the scores' weights and the scores' gradient.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
pub fn backward(
    space: &mut Workspace,
    tables: &Tables,
    sample: &Sample,
    feedback: (&Features, &Features, &[f32]),
    gradients: &mut Tables,
) {
    let (&of_sums, &weights, of_scores) = feedback;
    let points = &sample.inputs.points;
    space.fill_first_layers(tables, points);
    for (point, &of_score) in points.iter().zip(of_scores) {
        space.of_signals[slot(point.cell.into())].0 =
            lanes!(i => of_sums[0][i] + of_score * weights[0][i]);
    }
    // Each look's base and gates give way to their gradients.
    for (place, (point, &of_score)) in points.iter().zip(of_scores).enumerate() {
        let (heard, gated, response) = space.respond(point, &space.first_layers[place]);
        let of_response =
            through(&lanes!(i => of_sums[1][i] + of_score * weights[1][i]), &response, 0.0);
        let of_gated = through(&lanes!(i => of_response[i] * GATE_SCALE), &gated, LEAST);
        let first_layer = &mut space.first_layers[place];
        first_layer.base = through(&of_response, &first_layer.base, LEAST);
        for (line, (gate, heard)) in first_layer.gates.iter_mut().zip(&heard).enumerate() {
            let of_heard = through(&lanes!(i => of_gated[i] * gate[i]), heard, LEAST);
            *gate = lanes!(i => of_gated[i] * heard[i]);
            for steps in 1..SIGNAL_REACH + 1 {
                add(&mut space.of_signals[along(point, line, steps)].0, &of_heard);
                add(&mut space.of_signals[along(point, line, -steps)].0, &of_heard);
            }
        }
    }
    for (point, first_layer) in points.iter().zip(&space.first_layers) {
        let of_signal =
            through(&space.of_signals[slot(point.cell.into())].0, &first_layer.signal, 0.0);
        for (rows, of_gate) in point.windows.iter().zip(&first_layer.gates) {
            for &row in rows {
                let [signal, base, gate] = &mut gradients.windows[usize::from(row)].0;
                add(signal, &of_signal);
                add(base, &first_layer.base);
                add(gate, of_gate);
            }
        }
        for row in point.combos {
            let [signal, base] = &mut gradients.combos[usize::from(row)].0;
            add(signal, &of_signal);
            add(base, &first_layer.base);
        }
    }
    space.wipe(points);
}

/// The softmax of the moves' scores, with zero for the other points.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
pub fn chances(
    sample: &Sample,
    features: &[Features],
    weights: &Features,
    offsets: &[f32; 2 * OFFSETS],
) -> Vec<f32> {
    let mut scores = vec![f32::NEG_INFINITY; features.len()];
    for ((score, point), [signal, response]) in
        scores.iter_mut().zip(&sample.inputs.points).zip(features)
    {
        if point.is_move {
            let mut sums = [0.0; 8];
            let products = lanes!(i => signal[i] * weights[0][i] + response[i] * weights[1][i]);
            for eight in products.as_chunks::<8>().0 {
                sums.iter_mut().zip(eight).for_each(|(sum, product)| *sum += product);
            }
            let [last, second_last] = point.offsets;
            *score = sums.iter().sum::<f32>()
                + offsets[usize::from(last)]
                + offsets[usize::from(second_last)];
        }
    }
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores
        .iter_mut()
        .for_each(|s| *s = if *s - best > SOFTMAX_CUTOFF { (*s - best).exp() } else { 0.0 });
    let total = scores.iter().sum::<f32>().max(1.0);
    scores.iter_mut().for_each(|score| *score /= total);
    scores
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
pub fn weighted_sum(features: &[Features], factors: &[f32]) -> Features {
    let mut sums = [ZERO; 2];
    for ([signal, response], &factor) in features.iter().zip(factors) {
        if factor != 0.0 {
            add(&mut sums[0], &lanes!(i => signal[i] * factor));
            add(&mut sums[1], &lanes!(i => response[i] * factor));
        }
    }
    sums
}
