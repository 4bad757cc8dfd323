//! What Prometheus is told.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use wuzi_club::Census;

pub(crate) const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(crate) struct Metrics {
    pub messages: Counter,
    pub games_finished: Counter,
    pub refusals: Family<[(&'static str, String); 1], Counter>,
    pub store_seconds: Histogram,
    pub store_failures: Counter,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            messages: Counter::default(),
            games_finished: Counter::default(),
            refusals: Family::default(),
            store_seconds: Histogram::new(exponential_buckets(0.000_25, 4.0, 7)),
            store_failures: Counter::default(),
        }
    }
}

impl Metrics {
    pub fn text(&self, census: Census, connections: usize) -> String {
        let mut all = Registry::with_prefix("wuzi");
        for (name, help, count) in [
            ("connections", "Open WebSockets", connections),
            ("rooms", "Rooms held", census.rooms),
            ("games_in_play", "Games with two players and no result", census.games_in_play),
            ("players", "Identities known", census.players),
            ("players_online", "Identities connected", census.players_online),
            ("seeks", "Players waiting to be paired", census.seeks),
            ("tournaments", "Tournaments held", census.tournaments),
        ] {
            all.register(name, help, ConstGauge::new(count as i64));
        }
        all.register("messages", "Messages from clients", self.messages.clone());
        all.register("games_finished", "Games archived", self.games_finished.clone());
        all.register("refusals", "Refusals sent", self.refusals.clone());
        all.register("store_seconds", "How long each commit took", self.store_seconds.clone());
        all.register("store_failures", "Commits that failed", self.store_failures.clone());
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &all).expect("a string takes it all");
        text
    }
}
