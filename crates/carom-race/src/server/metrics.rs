//! What the server counts, for Prometheus.

use prometheus::{
    Histogram, HistogramOpts, IntCounter, IntCounterVec, IntGauge, Opts, Registry, TextEncoder,
    core::Collector,
};

pub struct Metrics {
    registry: Registry,
    pub connections: IntGauge,
    pub rooms: IntGauge,
    pub races: IntCounter,
    pub responses: IntCounterVec,
    pub socket_refusals: IntCounterVec,
    pub ghosts: IntCounterVec,
    pub replay_seconds: Histogram,
    pub storage_bytes: IntGauge,
    pub storage_limit: IntGauge,
    pub storage_full: IntGauge,
    pub database_up: IntGauge,
}

impl Metrics {
    pub fn new() -> Self {
        let registry = Registry::new_custom(Some("carom".into()), None).expect("it is a name");
        let gauge = |name, help| add(&registry, IntGauge::new(name, help));
        let counters = |name, help, labels: &[&str]| {
            add(&registry, IntCounterVec::new(Opts::new(name, help), labels))
        };
        let replays = HistogramOpts::new("replay_seconds", "The time taken to replay an upload.");
        Self {
            connections: gauge("connections", "Open connections."),
            rooms: gauge("rooms", "Open rooms."),
            races: add(&registry, IntCounter::new("races_total", "Races run to their end.")),
            responses: counters("responses_total", "HTTP responses.", &["status"]),
            socket_refusals: counters("socket_refusals_total", "Sockets refused.", &["cause"]),
            ghosts: counters("ghosts_total", "Ghosts offered to the store.", &["from", "outcome"]),
            replay_seconds: add(&registry, Histogram::with_opts(replays)),
            storage_bytes: gauge("storage_bytes", "Storage in use."),
            storage_limit: gauge("storage_limit_bytes", "The limit on storage."),
            storage_full: gauge("storage_full", "1 while ghosts are refused for want of room."),
            database_up: gauge("database_up", "1 while the database answers."),
            registry,
        }
    }

    pub fn to_text(&self) -> String {
        TextEncoder::new().encode_to_string(&self.registry.gather()).unwrap_or_default()
    }
}

fn add<T: Collector + Clone + 'static>(registry: &Registry, metric: prometheus::Result<T>) -> T {
    let metric = metric.expect("its name and labels are well formed");
    registry.register(Box::new(metric.clone())).expect("no two metrics share a name");
    metric
}
