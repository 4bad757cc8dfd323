//! What the manager has said with INFO, and what that allows a move.

use std::time::Duration;

use wuzi_rules::Rule;

use crate::lines::rule_number;

/// A bit of the rule's number.
const CONTINUOUS: i64 = 2;
const DEFAULT_TURN_MS: i64 = 5_000;
/// The time for "as fast as possible".
const FASTEST_MS: i64 = 2;
/// A move may take the time left divided by this. Most take about half of what they may.
const MOVES_TO_PLAN_FOR: i64 = 9;
/// A clock with room for this many whole turns need not be spared yet.
const MOVES_IN_A_LONG_GAME: i64 = 30;
/// Kept back on the match clock for passing messages.
const RESERVE_MS: i64 = 150;
/// What the program needs besides its hash table, and more for each thread.
const FIXED_MEMORY: u64 = 7 << 20;
const THREAD_MEMORY: u64 = 2 << 20;
const DEFAULT_HASH: u64 = 32 << 20;
const SMALLEST_HASH: u64 = 64 << 10;
/// The largest hash table is 2 to this power kilobytes.
pub(crate) const HASH_EXPONENT: u32 = 21;
pub(crate) const MOST_THREADS: u64 = 256;

/// A limit of zero or less is no limit, unless its comment says otherwise.
#[derive(Clone, Debug, Default)]
pub struct Info {
    pub(crate) rule: Rule,
    /// One that has been asked for since. No move is made under another in its place.
    unplayed_rule: Option<i64>,
    /// Zero means as fast as possible.
    turn_ms: Option<i64>,
    match_ms: i64,
    /// May be negative.
    left_ms: Option<i64>,
    increment_ms: i64,
    memory: i64,
    hash_kilobytes: i64,
    nodes: i64,
    depth: i64,
    threads: i64,
    pub(crate) detail: i64,
    pub(crate) ponders: bool,
}

fn positive(value: i64) -> Option<u64> {
    u64::try_from(value).ok().filter(|&value| value > 0)
}

/// The most of a match clock that the next move should take.
pub fn share_of_clock(left_ms: i64, increment_ms: i64) -> Duration {
    let spare = left_ms - RESERVE_MS;
    let share = (spare / MOVES_TO_PLAN_FOR + increment_ms.max(0)).min(spare / 2);
    Duration::from_millis(share.max(FASTEST_MS) as u64)
}

impl Info {
    /// Unknown keys are ignored, as the protocol asks.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let number = || {
            let number =
                value.parse::<i128>().map_err(|_| format!("INFO {key} needs a whole number"))?;
            Ok::<_, String>(number.clamp(-1 << 50, 1 << 50) as i64)
        };
        match key {
            "timeout_turn" => self.turn_ms = Some(number()?),
            "timeout_match" => (self.match_ms, self.left_ms) = (number()?, None),
            "time_left" => self.left_ms = Some(number()?),
            "time_increment" => self.increment_ms = number()?,
            "max_memory" => self.memory = number()?,
            "hash_size" => self.hash_kilobytes = number()?,
            "max_node" => self.nodes = number()?,
            "max_depth" => self.depth = number()?,
            "thread_num" => self.threads = number()?,
            "show_detail" => self.detail = number()?,
            "pondering" => self.ponders = number()? > 0,
            "rule" => {
                // Yixin-Board says 2 for Renju, and Renju's "exactly five" bit goes without saying.
                let wanted = if matches!(number()?, 2 | 5) { 4 } else { number()? };
                let rule = Rule::ALL.into_iter().find(|&rule| rule_number(rule) == wanted);
                self.unplayed_rule = rule.is_none().then_some(wanted);
                self.rule = rule.unwrap_or(self.rule);
            }
            _ => {}
        }
        Ok(())
    }

    /// The error is why there can be no move.
    pub(crate) fn playable_rule(&self) -> Result<Rule, String> {
        let Some(number) = self.unplayed_rule else { return Ok(self.rule) };
        let kind = if number & CONTINUOUS != 0 { ", a continuous game," } else { "" };
        Err(format!("rule {number}{kind} is not played; 0, 1, 2, 4, 8 and 9 are"))
    }

    /// Keeps the match clock for a manager that does not send `time_left`.
    pub(crate) fn spend(&mut self, time: Duration) {
        self.left_ms =
            self.clock().map(|left| left - time.as_millis() as i64 - 1 + self.increment_ms.max(0));
    }

    pub(crate) fn reset_clock(&mut self) {
        self.left_ms = None;
    }

    fn clock(&self) -> Option<i64> {
        match self.left_ms {
            // Some managers send a meaningless zero when the match has no clock.
            Some(left) if self.match_ms > 0 || left > 0 => Some(left),
            _ => (self.match_ms > 0).then_some(self.match_ms),
        }
    }

    /// The most that the next move may take; `None` if only nodes or depth limit it.
    pub fn time(&self) -> Option<Duration> {
        let unlimited = self.nodes > 0 || self.depth > 0 || self.clock().is_some();
        let turn = self.turn_ms.or((!unlimited).then_some(DEFAULT_TURN_MS));
        let turn = turn.map(|turn| turn - (turn / 12).clamp(2, 30) - turn / 100);
        let turn = turn.map(|turn| Duration::from_millis(turn.max(FASTEST_MS) as u64));
        let share = self.clock().map(|left| share_of_clock(left, self.increment_ms));
        turn.into_iter().chain(share).min()
    }

    /// Whether time that the next move leaves over will be of no use to a later one.
    pub fn has_no_use_for_spare_time(&self) -> bool {
        let lasts = |turn: i64| self.clock().is_none_or(|left| left / MOVES_IN_A_LONG_GAME >= turn);
        self.turn_ms.is_some_and(lasts)
    }

    pub fn nodes(&self) -> Option<u64> {
        positive(self.nodes)
    }

    pub fn depth(&self) -> Option<u32> {
        positive(self.depth).map(|depth| depth.min(u32::MAX.into()) as u32)
    }

    pub fn threads(&self) -> usize {
        let room = positive(self.memory).map_or(u64::MAX, |memory| memory / 4 / THREAD_MEMORY);
        positive(self.threads).unwrap_or(1).min(MOST_THREADS).min(room).max(1) as usize
    }

    pub fn hash_bytes(&self) -> usize {
        let wanted =
            positive(self.hash_kilobytes).map_or(DEFAULT_HASH, |kilobytes| kilobytes << 10);
        let rest = FIXED_MEMORY + THREAD_MEMORY * self.threads() as u64;
        let room = positive(self.memory).map_or(u64::MAX, |memory| memory.saturating_sub(rest));
        wanted.min(room).clamp(SMALLEST_HASH, 1 << (HASH_EXPONENT + 10)) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn info(pairs: &[(&str, &str)]) -> Info {
        let mut info = Info::default();
        pairs.iter().for_each(|(key, value)| info.set(key, value).unwrap());
        info
    }

    fn millis(pairs: &[(&str, &str)]) -> Option<u128> {
        info(pairs).time().map(|time| time.as_millis())
    }

    #[test]
    fn zero_means_hurry_for_a_turn_and_no_limit_for_a_match() {
        assert_eq!(millis(&[("timeout_turn", "0")]), Some(2));
        assert_eq!(millis(&[("timeout_turn", "1000"), ("timeout_match", "0")]), Some(960));
        assert_eq!(millis(&[("timeout_turn", "1000"), ("time_left", "2147483647")]), Some(960));
        assert_eq!(millis(&[("timeout_match", "9000"), ("time_left", "-5")]), Some(2));
        assert_eq!(millis(&[("max_node", "100")]), None);
        assert_eq!(info(&[("max_node", "-1")]).nodes(), None);
    }

    #[test]
    fn a_turn_is_used_up_unless_the_match_clock_needs_what_is_left() {
        let uses_all = |match_ms| {
            info(&[("timeout_turn", "1000"), ("timeout_match", match_ms)])
                .has_no_use_for_spare_time()
        };
        assert_eq!(["0", "180000", "20000"].map(uses_all), [true, true, false]);
        assert_eq!(millis(&[("timeout_turn", "100")]), Some(91));
    }

    #[test]
    fn a_match_clock_lasts_a_full_board_without_being_told_the_time_left() {
        let mut info = info(&[("timeout_turn", "30000"), ("timeout_match", "180000")]);
        let mut spent = Duration::ZERO;
        for _ in 0..112 {
            spent += info.time().unwrap();
            info.spend(info.time().unwrap());
        }
        assert!(spent > Duration::from_secs(170) && spent < Duration::from_secs(180), "{spent:?}");
    }

    #[test]
    fn an_increment_is_spent_but_never_before_it_has_come() {
        let with_left = |left| millis(&[("time_increment", "1000"), ("time_left", left)]);
        assert_eq!(["9150", "550"].map(with_left), [Some(2_000), Some(200)]);
    }

    #[test]
    fn the_hash_table_gives_way_to_max_memory() {
        assert_eq!(info(&[("hash_size", "1024")]).hash_bytes(), 1 << 20);
        assert_eq!(
            info(&[("hash_size", "999999"), ("max_memory", "20971520")]).hash_bytes(),
            11 << 20
        );
    }
}
