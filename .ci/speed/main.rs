//! Does the work of `work.rs` with two versions of `tapiti-gen` by turns, and prints their times.

use std::time::{Duration, Instant};

const SEEDS: u64 = 48;
/// Each seed counts with its best time of so many, which leaves out what else the machine did.
const ROUNDS: u32 = 7;

/// A name, and what makes the floor of a seed.
type Work = (String, Box<dyn Fn(u64)>);

mod now {
    use checkout as tapiti_gen;
    include!("work.rs");
}

mod then {
    use earlier as tapiti_gen;
    include!("work.rs");
}

fn main() {
    println!("| Work | The checkout | The commit | Ratio |\n|---|---|---|---|");
    for ((name, now), (_, then)) in now::all().into_iter().zip(then::all()) {
        let mut best = [[Duration::MAX; 2]; SEEDS as usize];
        for _ in 0..ROUNDS {
            for (seed, times) in (0..).zip(&mut best) {
                for (generate, time) in [&now, &then].into_iter().zip(times) {
                    let start = Instant::now();
                    generate(seed);
                    *time = start.elapsed().min(*time);
                }
            }
        }
        let mean = |side: usize| best.iter().map(|it| it[side]).sum::<Duration>() / SEEDS as u32;
        let (now, then) = (mean(0), mean(1));
        println!("| {name} | {now:.1?} | {then:.1?} | {:.2} |", now.div_duration_f64(then));
    }
}
