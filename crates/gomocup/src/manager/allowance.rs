use std::time::Duration;

use wuzi_rules::Rule;

use crate::lines::rule_number;

/// The time for a move that only nodes or depth limit.
pub(super) const UNTIMED: Duration = Duration::from_secs(600);

/// In milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchClock {
    pub base: u32,
    pub increment: u32,
}

/// What a player may use. All but the `clock` are for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub time: Option<Duration>,
    pub clock: Option<MatchClock>,
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    pub threads: usize,
    pub memory: u64,
    /// How far a move may overstep its time, or a game its clock.
    pub tolerance: Duration,
}

/// As the Gomocup judge allows.
impl Default for Allowance {
    fn default() -> Self {
        Self {
            time: None,
            clock: None,
            nodes: None,
            depth: None,
            threads: 1,
            memory: 350 << 20,
            tolerance: Duration::from_secs(1),
        }
    }
}

impl Allowance {
    /// The milliseconds for the next move, with `left` on the clock. An overdrawn clock leaves less than none.
    pub fn limit(self, left: Option<i64>) -> Option<i64> {
        self.time.map(|time| time.as_millis() as i64).into_iter().chain(left).min()
    }

    /// How long to wait for that move.
    pub(super) fn patience(self, left: Option<i64>) -> Duration {
        let limit = self.limit(left).unwrap_or(UNTIMED.as_millis() as i64);
        Duration::from_millis((limit + self.tolerance.as_millis() as i64).max(0) as u64)
    }

    pub(super) fn info(self, rule: Rule) -> Vec<(&'static str, u64)> {
        let base = self.clock.map(|clock| u64::from(clock.base));
        let turn = self.time.map(|time| time.as_millis() as u64).or(base);
        let all = [
            ("timeout_turn", Some(turn.unwrap_or(UNTIMED.as_millis() as u64))),
            ("timeout_match", Some(base.unwrap_or(0))),
            ("time_increment", self.clock.map(|clock| clock.increment.into()).filter(|&it| it > 0)),
            ("max_memory", Some(self.memory)),
            ("max_node", self.nodes),
            ("max_depth", self.depth.map(u64::from)),
            ("thread_num", Some(self.threads as u64)),
            ("rule", Some(rule_number(rule) as u64)),
        ];
        all.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }
}
