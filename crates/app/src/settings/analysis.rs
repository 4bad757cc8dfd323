//! How the engine analyses.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use wuzi_record::{Player, printable};

use crate::platform::Platform;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AnalysisSettings {
    pub on: bool,
    pub lines: u32,
    /// 0 stands for one on each core.
    pub threads: u32,
    pub memory_mb: u32,
    /// A Gomocup program in the place of ours.
    pub engine: Option<String>,
    /// The time that "Deepen" gives each position.
    pub deepen_ms: u32,
}

impl Default for AnalysisSettings {
    fn default() -> Self {
        Self { on: true, lines: 4, threads: 0, memory_mb: 64, engine: None, deepen_ms: 1_000 }
    }
}

/// What a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(Serialize, Deserialize))]
pub struct Resources {
    pub lines: usize,
    pub threads: usize,
    pub bytes: usize,
}

impl AnalysisSettings {
    pub(crate) const LINES: RangeInclusive<u32> = 1..=10;
    pub(crate) const THREADS: RangeInclusive<u32> = 0..=256;
    pub(crate) const MEMORY_MB: RangeInclusive<u32> = 1..=2_048;

    /// A phone's browser ends a page that takes much.
    pub(crate) fn most_memory_mb(platform: &Platform) -> u32 {
        if platform.page.is_some() { 256 } else { *Self::MEMORY_MB.end() }
    }

    pub(crate) fn resources(&self, platform: &Platform) -> Resources {
        Resources {
            lines: self.lines as usize,
            threads: if self.threads == 0 { platform.cores } else { self.threads as usize },
            bytes: (self.memory_mb.min(Self::most_memory_mb(platform)) as usize) << 20,
        }
    }

    /// A page runs no other program.
    pub(crate) fn program(&self, platform: &Platform) -> Option<&str> {
        self.engine.as_deref().filter(|_| platform.page.is_none())
    }

    pub(crate) fn engine_name(&self, platform: &Platform) -> Option<String> {
        Some(printable(&Player::engine(self.program(platform)?).name))
    }
}
