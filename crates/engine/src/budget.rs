use crate::{Limits, Observer};

const NODES_BETWEEN_CHECKS: u64 = 256;

/// Counts nodes and notices when a limit is reached.
pub(crate) struct Budget<'a> {
    pub observer: &'a mut dyn Observer,
    pub limits: Limits,
    pub nodes: u64,
    next_check: u64,
    spent: bool,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, observer: &'a mut dyn Observer) -> Self {
        Self { observer, limits, nodes: 0, next_check: 1, spent: false }
    }

    /// From now on nothing ends the search.
    pub fn lift(&mut self) {
        (self.next_check, self.spent) = (u64::MAX, false);
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.count_nodes(1);
    }

    #[inline]
    pub fn count_nodes(&mut self, nodes: u64) {
        self.nodes += nodes;
        if self.nodes >= self.next_check {
            self.check();
        }
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    #[cold]
    fn check(&mut self) {
        let most_nodes = self.limits.nodes.unwrap_or(u64::MAX);
        self.next_check = most_nodes.min(self.nodes + NODES_BETWEEN_CHECKS);
        self.spent |= self.nodes >= most_nodes
            || self.limits.time.is_some_and(|time| self.observer.elapsed() >= time)
            || self.observer.should_stop();
    }

    /// Whether more than `percent` of the time allowed has passed.
    pub fn has_used(&self, percent: u32) -> bool {
        self.limits.time.is_some_and(|time| self.observer.elapsed() > time / 100 * percent)
    }
}
