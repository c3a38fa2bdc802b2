//! Times work with criterion, and keeps the figures for one table at the end.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::Criterion;

pub(crate) struct Bench {
    criterion: Criterion,
    rows: Vec<String>,
}

impl Bench {
    pub(crate) fn from_args() -> Self {
        let criterion = Criterion::default()
            .sample_size(20)
            .warm_up_time(Duration::from_millis(100))
            .measurement_time(Duration::from_millis(500))
            .nresamples(2000)
            .configure_from_args();
        Self { criterion, rows: Vec::new() }
    }

    /// The median time of one call in seconds, or `None` where the command line filters it out.
    pub(crate) fn time<T>(&mut self, name: &str, mut work: impl FnMut() -> T) -> Option<f64> {
        let mut samples = Vec::new();
        self.criterion.bench_function(name, |bencher| {
            bencher.iter_custom(|calls| {
                let start = Instant::now();
                for _ in 0..calls {
                    black_box(work());
                }
                let elapsed = start.elapsed();
                samples.push(elapsed.as_secs_f64() / calls as f64);
                elapsed
            });
        });
        // The first samples are criterion's warm-up.
        let mut samples = samples.split_off(samples.len().saturating_sub(20));
        samples.sort_by(f64::total_cmp);
        samples.get(samples.len() / 2).copied()
    }

    /// Adds a row that holds one time against another.
    pub(crate) fn ratio(&mut self, work: &str, ours: Option<f64>, other: Option<f64>, most: f64) {
        if let (Some(ours), Some(other)) = (ours, other) {
            let ratio = ours / other;
            let verdict = if ratio <= most { "" } else { " (missed)" };
            let digits = if ratio < 0.01 { 6 } else { 2 };
            let (ours, other) = (duration(ours), duration(other));
            self.rows.push(format!(
                "| {work} | {ours} | {other} | {ratio:.digits$} | {most}{verdict} |"
            ));
        }
    }

    /// Adds a row for a figure that is no ratio of times.
    pub(crate) fn figure(&mut self, work: &str, value: &str, most: &str) {
        self.rows.push(format!("| {work} | {value} | | | {most} |"));
    }

    pub(crate) fn finish(self) {
        println!("\n| Work | Ours | Against | Ratio | At most |\n|---|---|---|---|---|");
        println!("{}", self.rows.join("\n"));
    }
}

pub(crate) fn duration(seconds: f64) -> String {
    format!("{:.1?}", Duration::from_secs_f64(seconds))
}

/// The most heap in bytes that `work` held at once.
pub(crate) fn peak_heap<T>(work: impl FnOnce() -> T) -> usize {
    crate::HEAP.reset_peak_usage();
    let before = crate::HEAP.current_usage();
    black_box(work());
    crate::HEAP.peak_usage() - before
}
