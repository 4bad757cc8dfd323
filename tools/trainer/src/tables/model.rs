//! The tables as real numbers, learnt by Adam.
//!
//! Most combinations of four shapes are rare. So each weight is learnt as its own term plus terms for
//! its single shapes and pairs of shapes, which it shares with other combinations.

use wuzi_engine::training::*;

const SHARED_PER_TABLE: usize = 16 + 16 * 16;
const COMBO_TABLES: [usize; 6] = [
    VALUE_OWN,
    VALUE_OPPOSING,
    POLICY + POLICY_OWN,
    POLICY + POLICY_OPPOSING,
    POLICY + POLICY_LEN + POLICY_OWN,
    POLICY + POLICY_LEN + POLICY_OPPOSING,
];
/// Pulls the own term of a rarely seen combination to zero.
const DECAY: f32 = 2e-5;
/// Shapes below this are on nearly every point. A sum of hundreds cannot bear rounding, so their
/// combinations are worth exactly nothing.
const FIRST_VALUED_SHAPE: usize = 3;

#[derive(Clone, Copy, Default)]
struct Term {
    value: f32,
    mean: f32,
    variance: f32,
}

pub struct Model {
    /// In log-odds.
    pub weights: Vec<f32>,
    pub gradient: Vec<f32>,
    terms: Vec<Term>,
    terms_of: Vec<Vec<usize>>,
    steps: i32,
}

impl Model {
    pub fn new() -> Self {
        let mut terms_of: Vec<Vec<usize>> = (0..LEN).map(|index| vec![index]).collect();
        for (number, table) in COMBO_TABLES.into_iter().enumerate() {
            let shared = LEN + number * SHARED_PER_TABLE;
            for (terms, shapes) in terms_of[table..].iter_mut().zip(combo_shapes()) {
                let first = if table < POLICY { FIRST_VALUED_SHAPE } else { 0 };
                if shapes[3] < first {
                    terms.clear();
                }
                for (i, &shape) in shapes.iter().enumerate().filter(|&(_, &shape)| shape >= first) {
                    terms.push(shared + shape);
                    terms
                        .extend(shapes[..i].iter().map(|lesser| shared + 16 + 16 * shape + lesser));
                }
            }
        }
        let terms = vec![Term::default(); LEN + COMBO_TABLES.len() * SHARED_PER_TABLE];
        Self { weights: vec![0.0; LEN], gradient: vec![0.0; LEN], terms, terms_of, steps: 0 }
    }

    /// Follows the gradient summed over `samples` positions, and clears it.
    pub fn step(&mut self, rate: f32, samples: usize) {
        let mut slopes = vec![0.0; self.terms.len()];
        for (gradient, terms) in self.gradient.iter_mut().zip(&self.terms_of) {
            let slope = std::mem::take(gradient) / samples as f32;
            terms.iter().for_each(|&term| slopes[term] += slope);
        }
        self.steps += 1;
        let warm_up = (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        for (index, (term, slope)) in self.terms.iter_mut().zip(slopes).enumerate() {
            // Hundreds of points add up to one estimate, so their terms are small and move slowly.
            let per_point =
                index < VALUE_SITUATION || (LEN..LEN + 2 * SHARED_PER_TABLE).contains(&index);
            let (pace, decay) = if per_point { (0.1, 20.0 * DECAY) } else { (1.0, DECAY) };
            let slope = slope + decay * term.value;
            term.mean += 0.1 * (slope - term.mean);
            term.variance += 0.001 * (slope * slope - term.variance);
            term.value -= rate * pace * warm_up * term.mean / (term.variance.sqrt() + 1e-7);
        }
        for (index, (weight, terms)) in self.weights.iter_mut().zip(&self.terms_of).enumerate() {
            let exact: f32 = terms.iter().map(|&term| self.terms[term].value).sum();
            // Learning with the rounded weights lets the others make up for the rounding.
            *weight = (exact * scale(index)).round() / scale(index);
        }
    }

    pub fn export(&self) -> Weights {
        Weights(Box::new(std::array::from_fn(|i| (self.weights[i] * scale(i)).round() as i16)))
    }
}

fn scale(index: usize) -> f32 {
    (if index < POLICY { PER_LOG_ODDS } else { POLICY_SCALE }) as f32
}
