//! Measures the crates and their peers in one run, then prints the ratios.
//!
//! `cargo bench -p examples`, or `cargo bench -p examples -- cave` for the names that match.

mod cave;
mod report;

use report::Bench;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    let mut bench = Bench::from_args();
    cave::measure(&mut bench);
    bench.finish();
}
