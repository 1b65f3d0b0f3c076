//! How busy the server is, in figures that hold nothing about any room or person.

use std::sync::atomic::{AtomicU64, Ordering};

pub static STEPS: Counter = Counter(AtomicU64::new(0));
pub static JOBS: Counter = Counter(AtomicU64::new(0));
pub static OVER_A_LIMIT: Counter = Counter(AtomicU64::new(0));
pub static FAILURES: Counter = Counter(AtomicU64::new(0));

pub struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self) {
        self.add_up(1);
    }

    pub fn add_up(&self, count: u64) {
        self.0.fetch_add(count, Ordering::Relaxed);
    }

    fn total(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

/// Each figure's name, its meaning and its value. The names of those that only grow end in `_total`.
#[derive(PartialEq, Eq)]
pub struct Figures([(&'static str, &'static str, u64); 7]);

impl Figures {
    pub fn new(rooms_stored: usize, rooms_open: usize, connections: usize) -> Self {
        Self([
            ("rooms_stored", "Rooms on disk.", rooms_stored as u64),
            ("rooms_open", "Rooms in memory.", rooms_open as u64),
            ("connections", "Open connections.", connections as u64),
            ("steps_total", "Moves and other changes to rooms.", STEPS.total()),
            ("jobs_total", "Bots' moves, hints and other slow work.", JOBS.total()),
            ("limited_total", "Requests that were over a limit.", OVER_A_LIMIT.total()),
            ("failed_total", "Requests that could not be stored or served.", FAILURES.total()),
        ])
    }

    /// In Prometheus's text format.
    pub fn page(&self) -> String {
        let entry = |(name, meaning, value): &(&str, &str, u64)| {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            format!("# HELP pasa_{name} {meaning}\n# TYPE pasa_{name} {kind}\npasa_{name} {value}\n")
        };
        self.0.iter().map(entry).collect()
    }

    pub fn line(&self) -> String {
        self.0.map(|(name, _, value)| format!("{name}={value}")).join(" ")
    }
}
