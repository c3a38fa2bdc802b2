//! Prints the seconds that a plain huge grid floor takes. `compare` builds it against release 0.1.0.

use std::hint::black_box;
use std::time::Instant;

use tapiti_gen::{Params, Size, Style, generate};

const SAMPLES: u64 = 21;
const SEEDS_A_SAMPLE: u64 = 16;

fn main() {
    let params = Params::new(Size::Huge, Style::Plain);
    let mut times = Vec::from_iter((0..SAMPLES).map(|sample| {
        let start = Instant::now();
        for seed in sample * SEEDS_A_SAMPLE..(sample + 1) * SEEDS_A_SAMPLE {
            black_box(generate(&params, seed).unwrap());
        }
        start.elapsed()
    }));
    times.sort();
    println!("{}", times[times.len() / 2].as_secs_f64() / SEEDS_A_SAMPLE as f64);
}
