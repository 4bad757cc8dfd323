use std::time::Duration;

use crate::Analysis;

/// When a search ends. The default sets no limit and asks for one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Limits {
    /// The most time to take, by [`Observer::elapsed`].
    pub time: Option<Duration>,
    /// The most nodes to search. A search with this limit uses one thread, so that it gives the
    /// same answer on every machine, unless it `shares_nodes`.
    pub nodes: Option<u64>,
    /// Whether `nodes` is divided among the engine's threads, each of which searches about as many.
    pub shares_nodes: bool,
    /// The last depth to search.
    pub depth: Option<u32>,
    /// How many of the best moves [`Engine::analyze`](crate::Engine::analyze) scores.
    pub lines: usize,
    /// Whether to think for all of `time` about a move that is clear, since none can be saved.
    /// A forced move or a decided game still ends the search.
    pub uses_all_time: bool,
}

impl Limits {
    /// A limit on time alone.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// About the nodes that a slow computer searches in this time.
    pub fn nodes_within(time: Duration) -> u64 {
        (time.as_millis() as u64).saturating_mul(60)
    }

    /// A limit on nodes alone.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: None,
            nodes: None,
            shares_nodes: false,
            depth: None,
            lines: 1,
            uses_all_time: false,
        }
    }
}

/// The search's window on the world. It is asked about once in a thousand nodes.
pub trait Observer {
    /// The time since the search was requested.
    fn elapsed(&self) -> Duration;

    /// Whether to answer now with what is known.
    fn should_stop(&self) -> bool {
        false
    }

    /// Hears the result of each depth.
    fn progress(&mut self, _analysis: &Analysis) {}
}

/// An observer for which no time passes, for searches limited by nodes or depth.
#[derive(Clone, Copy, Debug)]
pub struct Unobserved;

impl Observer for Unobserved {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

/// An observer that only tells the time.
#[cfg(not(target_family = "wasm"))]
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(std::time::Instant);

#[cfg(not(target_family = "wasm"))]
impl Stopwatch {
    /// Counts from now.
    pub fn start() -> Self {
        Self(std::time::Instant::now())
    }
}

#[cfg(not(target_family = "wasm"))]
impl Observer for Stopwatch {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}
