use std::fmt;

/// From the matches in `docs/reference/figures.md`.
const RATINGS: [u32; 10] = [0, 920, 1570, 2190, 2570, 2810, 3040, 3280, 3770, 4210];

/// How well the computer plays, from 1 (at random) to 10 (full strength).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Level(u8);

/// What holds a searching level back. It counts nodes, not time, to be the same on every machine.
#[derive(Clone, Copy)]
pub(crate) struct Handicap {
    /// The percentage of the quiet moves that it notices.
    pub notice: u32,
    pub depth: u32,
    /// How many plies along a forcing line it sees.
    pub horizon: usize,
    pub nodes: u64,
    /// Whether it judges by the network, and not by the tables.
    pub has_network: bool,
    /// Added to its estimate of a three or a four.
    pub boldness: i32,
}

impl Level {
    /// Full strength.
    pub const MAX: Self = Self(10);

    /// The level with this number, from 1 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MAX.0).map(Self)
    }

    /// From 1 to 10.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The level's Elo on a 15×15 freestyle board, measured against its neighbours. Only the
    /// differences mean anything.
    pub fn rating(self) -> u32 {
        RATINGS[usize::from(self.0 - 1)]
    }

    pub(crate) fn handicap(self) -> Option<Handicap> {
        let (notice, depth, horizon, nodes) = match self.0 {
            5 => (22, 1, 1, 1_000),
            6 => (60, 2, 3, 2_000),
            7 => (82, 4, 6, 4_000),
            8 => (92, 6, 11, 10_000),
            9 => (100, 7, 13, 10_000),
            _ => return None,
        };
        Some(Handicap { notice, depth, horizon, nodes, has_network: self.0 == 9, boldness: 0 })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
