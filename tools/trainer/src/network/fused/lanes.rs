//! Arithmetic on one layer's numbers, written so that the compiler vectorises it.

use wuzi_engine::training::network::LANES;

use super::super::model::MOST;

/// Aligned, because a vector that straddles two cache lines takes twice as long to load.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes(pub [f32; LANES]);

pub const ZERO: Lanes = Lanes([0.0; LANES]);

/// Computes each lane. A macro, because a closure would not get the caller's vector instructions.
macro_rules! lanes {
    ($i:ident => $value:expr) => {{
        let mut lanes = ZERO;
        for $i in 0..lanes.0.len() {
            lanes.0[$i] = $value;
        }
        lanes
    }};
}
pub(super) use lanes;

impl Lanes {
    #[inline(always)]
    pub fn add(&mut self, more: &Self) {
        *self = lanes!(i => self.0[i] + more.0[i]);
    }

    #[inline(always)]
    pub fn add_times(&mut self, more: &Self, factor: f32) {
        *self = lanes!(i => self.0[i] + more.0[i] * factor);
    }

    #[inline(always)]
    pub fn times(&self, other: &Self) -> Self {
        lanes!(i => self.0[i] * other.0[i])
    }

    /// By halves, since the compiler may not reorder a plain sum.
    #[inline(always)]
    pub fn sum(mut self) -> f32 {
        for half in [16, 8, 4, 2, 1] {
            for i in 0..half {
                self.0[i] += self.0[i + half];
            }
        }
        self.0[0]
    }

    #[inline(always)]
    pub fn confined(&self, least: f32) -> Self {
        lanes!(i => self.0[i].clamp(least, MOST))
    }

    /// A gradient before [`Lanes::confined`], given the one after and the `values` on either side.
    #[inline(always)]
    pub fn through(&self, values: &Self, least: f32) -> Self {
        lanes!(i => if (values.0[i] > least) & (values.0[i] < MOST) { self.0[i] } else { 0.0 })
    }
}
