//! Measures the crates and their peers in one run, then prints the ratios.
//!
//! `cargo bench -p examples`, or `cargo bench -p examples -- cave` for the names that match.

mod campaign;
mod cave;
mod dungeon;
mod graph;
mod layout;
mod ldtk;
mod look;
mod mission;
mod progression;
mod report;
mod stock;
mod views;

use report::Bench;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    let mut bench = Bench::from_args();
    dungeon::measure(&mut bench);
    layout::measure(&mut bench);
    mission::measure(&mut bench);
    campaign::measure(&mut bench);
    views::measure(&mut bench);
    look::measure(&mut bench);
    stock::measure(&mut bench);
    ldtk::measure(&mut bench);
    graph::measure(&mut bench);
    progression::measure(&mut bench);
    cave::measure(&mut bench);
    bench.finish();
}
