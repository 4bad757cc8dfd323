//! One position's estimate, move scores and losses, forward and backward.

use multiversion::multiversion;
use wuzi_engine::training::OFFSETS;
use wuzi_engine::training::network::{FIRST_INPUTS, HIDDEN_INPUTS, LANES};

use super::super::model::{MOST, SUM_SCALE};
use super::super::samples::Sample;
use super::Numbers;
use super::lanes::{Lanes, ZERO, lanes};
use super::points::{Features, Feedback};

/// A move this far behind the best has no chance. Less would be a denormal number, which is slow.
const SOFTMAX_CUTOFF: f32 = -20.0;

/// The two losses. Their gradients, times their `shares`, are added to `gradients` or handed back.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
pub fn learn(
    weights: &Numbers,
    sample: &Sample,
    (features, sums): (&[Features], Features),
    shares: [f32; 2],
    gradients: &mut Numbers,
) -> ([f32; 2], Feedback) {
    let mut inputs = [0.0; FIRST_INPUTS];
    for (inputs, sums) in inputs.as_chunks_mut().0.iter_mut().zip(&sums) {
        *inputs = lanes!(i => sums.0[i] * SUM_SCALE).0;
    }
    inputs[2 * LANES..].copy_from_slice(&sample.inputs.flags.map(f32::from));
    let hidden = activate(multiply(&weights.first, &inputs));
    let deeper = activate(multiply(&weights.second, &hidden));
    let estimate = lanes!(i => deeper[i] * weights.last[0].0[i]).sum() + weights.last[1].0[0];
    let (value_loss, of_estimate) = sample.target.map_or((0.0, 0.0), |target| {
        let (loss, slope) = divergence(estimate, target);
        (loss, slope * shares[0])
    });
    gradients.last[0].add(&lanes!(i => deeper[i] * of_estimate));
    gradients.last[1].0[0] += of_estimate;
    let of_deeper =
        lanes!(i => if deeper[i] > 0.0 { weights.last[0].0[i] * of_estimate } else { 0.0 });
    let mut of_hidden = multiply_back(&weights.second, &hidden, &of_deeper, &mut gradients.second);

    let context = sample.inputs.context;
    let mut scoring = [ZERO; 2];
    for (half, steering) in weights.steering.chunks(HIDDEN_INPUTS).enumerate() {
        scoring[half] = multiply(steering, &hidden);
        scoring[half].add(&weights.policy[2 * context + half]);
        scoring[half] = scoring[half].confined(-MOST);
    }
    let mut of_scores = vec![0.0; sample.inputs.points.len()];
    let mut policy_loss = 0.0;
    if let Some(best) = sample.best {
        let place = |offset: u8| {
            let index = 2 * OFFSETS * context + usize::from(offset);
            (index / LANES, index % LANES)
        };
        let points = sample.inputs.points.iter().zip(features);
        for (score, (point, [signal, response])) in of_scores.iter_mut().zip(points.clone()) {
            let [(a, b), (c, d)] = point.offsets.map(place);
            let products =
                lanes!(i => signal.0[i] * scoring[0].0[i] + response.0[i] * scoring[1].0[i]);
            let offsets = weights.offsets[a].0[b] + weights.offsets[c].0[d];
            *score = if point.is_move { products.sum() + offsets } else { f32::MIN };
        }
        let best_score = of_scores[best];
        policy_loss = softmax(&mut of_scores) - best_score;
        of_scores[best] -= 1.0;
        let mut of_scoring = [ZERO; 2];
        for (of_score, (point, [signal, response])) in of_scores.iter_mut().zip(points) {
            *of_score *= shares[1];
            of_scoring[0].add_times(signal, *of_score);
            of_scoring[1].add_times(response, *of_score);
            for (row, lane) in point.offsets.map(place) {
                gradients.offsets[row].0[lane] += *of_score;
            }
        }
        for (half, of_steering) in gradients.steering.chunks_mut(HIDDEN_INPUTS).enumerate() {
            let of_half = of_scoring[half].through(&scoring[half], -MOST);
            gradients.policy[2 * context + half].add(&of_half);
            let steering = &weights.steering[half * HIDDEN_INPUTS..];
            let more = multiply_back(steering, &hidden, &of_half, of_steering);
            of_hidden.iter_mut().zip(more).for_each(|(total, more)| *total += more);
        }
    }

    let of_hidden = lanes!(i => if hidden[i] > 0.0 { of_hidden[i] } else { 0.0 });
    let of_inputs = multiply_back(&weights.first, &inputs, &of_hidden, &mut gradients.first);
    let of_sums =
        [lanes!(i => of_inputs[i] * SUM_SCALE), lanes!(i => of_inputs[LANES + i] * SUM_SCALE)];
    ([value_loss, policy_loss], Feedback { of_sums, scoring, of_scores })
}

#[inline(always)]
fn multiply(rows: &[Lanes], inputs: &[f32]) -> Lanes {
    let mut sums = ZERO;
    for (row, &input) in rows.iter().zip(inputs) {
        sums.add_times(row, input);
    }
    sums
}

/// Adds to the rows' gradients, and gives the inputs'.
#[inline(always)]
fn multiply_back<const N: usize>(
    rows: &[Lanes],
    inputs: &[f32; N],
    of_sums: &Lanes,
    of_rows: &mut [Lanes],
) -> [f32; N] {
    let mut of_inputs = [0.0; N];
    for (index, (row, of_row)) in rows[..N].iter().zip(of_rows).enumerate() {
        of_row.add_times(of_sums, inputs[index]);
        of_inputs[index] = row.times(of_sums).sum();
    }
    of_inputs
}

#[inline(always)]
fn activate(sums: Lanes) -> [f32; HIDDEN_INPUTS] {
    let mut hidden = [0.0; HIDDEN_INPUTS];
    hidden[..LANES].copy_from_slice(&lanes!(i => sums.0[i].max(0.0)).0);
    hidden[LANES] = 1.0;
    hidden
}

/// The cross-entropy of these log-odds less that of the `target` itself, and its slope.
fn divergence(log_odds: f32, target: f32) -> (f32, f32) {
    let log_chance = |log_odds: f32| log_odds.min(0.0) - (-log_odds.abs()).exp().ln_1p();
    let part = |share: f32, log_odds| share * (share.max(1e-6).ln() - log_chance(log_odds));
    (part(target, log_odds) + part(1.0 - target, -log_odds), log_chance(log_odds).exp() - target)
}

/// Turns scores into chances, and gives the logarithm of what they were divided by.
fn softmax(scores: &mut [f32]) -> f32 {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    for score in &mut *scores {
        *score = if *score - best > SOFTMAX_CUTOFF { (*score - best).exp() } else { 0.0 };
    }
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
    best + total.ln()
}
