//! What can be chosen in one step.

use wuzi_rules::TimeControl;

/// A board and row length that can be chosen in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub side: i32,
    pub connect: i32,
}

pub(crate) const TIC_TAC_TOE: Preset = Preset { side: 3, connect: 3 };
pub(crate) const QUICK_CLOCK: TimeControl = TimeControl::Game { base: 300_000, increment: 3_000 };

pub const PRESETS: [Preset; 6] = [
    Preset { side: 15, connect: 5 },
    Preset { side: 19, connect: 5 },
    Preset { side: 20, connect: 5 },
    TIC_TAC_TOE,
    Preset { side: 9, connect: 4 },
    Preset { side: 19, connect: 6 },
];

/// The clocks that can be chosen in one step.
pub const TIME_CONTROLS: [Option<TimeControl>; 7] = [
    None,
    Some(TimeControl::Game { base: 180_000, increment: 2_000 }),
    Some(TimeControl::Game { base: 300_000, increment: 0 }),
    Some(QUICK_CLOCK),
    Some(TimeControl::Game { base: 600_000, increment: 5_000 }),
    Some(TimeControl::Game { base: 1_800_000, increment: 30_000 }),
    Some(TimeControl::PerMove(30_000)),
];
