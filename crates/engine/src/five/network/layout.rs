//! The network's shape and units, which the engine and the trainer share.

#![allow(missing_docs, reason = "public only to the trainer")]
#![cfg_attr(not(feature = "training"), allow(unused, reason = "some is for the trainer alone"))]

pub use super::super::kernel::lanes::{GATE_SHIFT, LANES};
use super::super::weights::{OFFSETS, POLICY_SCALE};

/// How many steps along a line a signal is heard.
pub const SIGNAL_REACH: i32 = 3;

/// What one colour can see within four steps each way along a line, mirror images being one.
pub const WINDOWS: usize = 496;
/// The mover's windows, then the opponent's.
pub const WINDOW_ROWS: usize = 2 * WINDOWS;

/// Freestyle and standard; Black in Renju; White in Renju; Caro.
pub const ROLES: usize = 4;
/// The ways to choose a point's three strongest shapes, and its two strongest.
pub const TRIOS: usize = 816;
pub const PAIRS: usize = 136;
/// The mover's trios and the opponent's, then for each role the same of pairs.
pub const COMBO_ROWS: usize = 2 * TRIOS + ROLES * 2 * PAIRS;

/// Whether the opponent has an open three, and whether each side can make a four.
pub const PRESSURES: usize = 8;
/// Moves are scored by the role and, within it, the pressure.
pub const CONTEXTS: usize = ROLES * PRESSURES;

/// One for each role and nine for the threats in hand, padded to suit the kernels.
pub const FLAGS: usize = 16;
/// Summed signals, summed responses, flags.
pub const FIRST_INPUTS: usize = 2 * LANES + FLAGS;
/// A hidden layer, a constant one, and a zero for padding.
pub const HIDDEN_INPUTS: usize = LANES + 2;

/// The number 1 in a signal, base, gate or response.
pub const BYTE_ONE: i32 = 32;
/// The number 1 among the inputs of the hidden layers, and among their weights.
pub const WORD_ONE: i32 = 256;
pub const WEIGHT_ONE: i32 = 1024;

/// A matrix of weights.
#[derive(Clone, Copy)]
pub struct Section {
    pub rows: usize,
    pub columns: usize,
    /// The integer that stands for 1.
    pub one: i32,
    /// No weight is further from zero.
    pub limit: i16,
}

/// In the file's order: windows; combinations; by context, the weights that score a move and the
/// scores of its offsets from the last two moves; what the first hidden layer adds to those weights,
/// for signals and then for responses; and the three layers of the estimate. The windows' limit keeps
/// gates within the kernels' range, and lets four rows be added without saturating.
pub const SECTIONS: [Section; 8] = [
    Section { rows: WINDOW_ROWS, columns: 3 * LANES, one: BYTE_ONE, limit: 31 },
    Section { rows: COMBO_ROWS, columns: 2 * LANES, one: BYTE_ONE, limit: 63 },
    Section { rows: CONTEXTS, columns: 2 * LANES, one: BYTE_ONE, limit: 127 },
    Section { rows: CONTEXTS, columns: 2 * OFFSETS, one: POLICY_SCALE, limit: 511 },
    Section { rows: 2 * HIDDEN_INPUTS, columns: LANES, one: WEIGHT_ONE, limit: 8191 },
    Section { rows: FIRST_INPUTS, columns: LANES, one: WEIGHT_ONE, limit: 8191 },
    Section { rows: HIDDEN_INPUTS, columns: LANES, one: WEIGHT_ONE, limit: 8191 },
    Section { rows: HIDDEN_INPUTS, columns: 1, one: WEIGHT_ONE, limit: 8191 },
];
