//! Prometheus metrics. Until [`serve`] is called, taking a measurement is one check of a pointer.

use std::net::SocketAddr;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anyhow::Context;
use axum::Router;
use axum::http::header;
use axum::routing::get;
use metrics::{Counter, Gauge, Histogram, counter, gauge, histogram};
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::net::TcpListener;

const BUCKETS_SECONDS: [f64; 12] = [0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0];
/// Samples pile up until they are put into buckets, whether or not anyone asks for them.
const UPKEEP_INTERVAL: Duration = Duration::from_secs(5);

static METRICS: OnceLock<Metrics> = OnceLock::new();

struct Metrics {
    rooms_awake: Gauge,
    connections: Gauge,
    sockets: Gauge,
    moves: Counter,
    move_seconds: Histogram,
    journal_lag: Gauge,
    rooms_unsaved: Gauge,
}

/// Starts measuring, and serves `/metrics` for as long as the process lives.
pub(crate) async fn serve(address: SocketAddr) -> anyhow::Result<SocketAddr> {
    let listener = TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("cannot listen on {address}; choose another --metrics-listen"))?;
    let address = listener.local_addr()?;
    let recorder = PrometheusBuilder::new().set_buckets(&BUCKETS_SECONDS)?.install_recorder()?;
    METRICS.get_or_init(Metrics::register);
    let upkeep = recorder.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP_INTERVAL).await;
            upkeep.run_upkeep();
        }
    });
    let render = async move || ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], recorder.render());
    tokio::spawn(axum::serve(listener, Router::new().route("/metrics", get(render))).into_future());
    Ok(address)
}

impl Metrics {
    fn register() -> Self {
        macro_rules! described {
            ($register:ident, $describe:ident, $name:literal, $help:literal) => {{
                metrics::$describe!(concat!("lianliankan_", $name), $help);
                $register!(concat!("lianliankan_", $name))
            }};
        }
        Self {
            rooms_awake: described!(gauge, describe_gauge, "rooms_awake", "Rooms in memory."),
            connections: described!(gauge, describe_gauge, "connections", "Open connections, websockets included."),
            sockets: described!(gauge, describe_gauge, "sockets", "Open websockets."),
            moves: described!(counter, describe_counter, "moves_total", "Links judged, legal or not."),
            move_seconds: described!(histogram, describe_histogram, "move_seconds", "Time to judge and send a link."),
            journal_lag: described!(gauge, describe_gauge, "journal_lag_seconds", "How far the journal is behind."),
            rooms_unsaved: described!(gauge, describe_gauge, "rooms_unsaved", "Rooms whose own writes keep failing."),
        }
    }
}

/// Counts in a gauge until it is dropped.
pub(crate) struct Counted(Option<&'static Gauge>);

impl Counted {
    pub(crate) fn room() -> Self {
        Self::in_gauge(|metrics| &metrics.rooms_awake)
    }

    pub(crate) fn connection() -> Self {
        Self::in_gauge(|metrics| &metrics.connections)
    }

    pub(crate) fn socket() -> Self {
        Self::in_gauge(|metrics| &metrics.sockets)
    }

    fn in_gauge(pick: fn(&Metrics) -> &Gauge) -> Self {
        Self(METRICS.get().map(pick).inspect(|gauge| gauge.increment(1)))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.inspect(|gauge| gauge.decrement(1));
    }
}

/// Times a move until it is dropped.
pub(crate) struct MoveTimer(&'static Metrics, Instant);

impl MoveTimer {
    pub(crate) fn start() -> Option<Self> {
        METRICS.get().map(|metrics| Self(metrics, Instant::now()))
    }
}

impl Drop for MoveTimer {
    fn drop(&mut self) {
        self.0.moves.increment(1);
        self.0.move_seconds.record(self.1.elapsed());
    }
}

pub(crate) fn journal_lag(lag: Duration) {
    METRICS.get().inspect(|metrics| metrics.journal_lag.set(lag));
}

pub(crate) fn rooms_unsaved(rooms: usize) {
    METRICS.get().inspect(|metrics| metrics.rooms_unsaved.set(rooms as f64));
}
