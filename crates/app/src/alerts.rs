//! The messages that stay until they are dismissed, oldest first.

use std::collections::VecDeque;

/// Beyond these, the player is not made to dismiss one alert after another.
const MOST_ALERTS: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    /// How opening or saving went, which is stale at the next try.
    File,
    /// Why a connection ended, likewise.
    Online,
    Other,
}

#[derive(Default)]
pub(crate) struct Alerts(VecDeque<(Topic, String)>);

impl Alerts {
    pub fn add(&mut self, topic: Topic, text: String) {
        tracing::warn!("{text}");
        if self.0.iter().all(|(_, known)| *known != text) {
            self.0.truncate(MOST_ALERTS - 1);
            self.0.push_back((topic, text));
        }
    }

    pub fn shown(&self) -> Option<&str> {
        self.0.front().map(|(_, text)| text.as_str())
    }

    pub fn dismiss_shown(&mut self) {
        self.0.pop_front();
    }

    pub fn dismiss_all(&mut self, topic: Topic) {
        self.0.retain(|alert| alert.0 != topic);
    }
}
