//! `levelgen reach`: how far each tier of pilot gets.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use tunl_cave::{Archetype, Cave, DEEP_START, Reach, Tier};

use super::choice::{Choice, cave_count, full_name};
use crate::Answer;
use crate::files::Output;

/// With fewer runs on a day, its median shows the pilots' luck more than the day.
const RUNS_FOR_A_MEDIAN: u32 = 20;

/// Simulate how far pilots of each skill tier get, on the days from today or from --day
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    cave: Choice,
    /// How many days or seeds in a row
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = cave_count())]
    days: u32,
    /// Runs for each tier, shared between the days and rounded up to the same number on each.
    /// With 20 or more on each, also shows how much the days differ
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    args.output.expect("txt")?;
    let caves = args.cave.series(args.days)?;
    let runs_per_cave = u32::from(args.runs).div_ceil(args.days);
    let mut tiers = String::from("tier        runs  reach 9000  reach 30000  median  longest\n");
    let mut archetypes = String::new();
    let mut days = String::from("a day's median   hardest  1 in 10   middle  9 in 10  easiest");
    for &tier in Tier::ALL {
        let simulate = |cave: &Cave| Reach::simulate(tier, [cave.clone()], runs_per_cave);
        let reaches: Vec<Reach> = caves.par_iter().progress().map(simulate).collect();

        let all: Reach = reaches.iter().flat_map(Reach::distances).copied().collect();
        let [deep, far] = [DEEP_START, 30_000.0].map(|x| 100.0 * all.share_reaching(x));
        let [median, longest] = [0.5, 1.0].map(|share| all.quantile(share).unwrap_or(0.0));
        let runs = all.distances().len();
        writeln!(tiers, "{tier:8}{runs:8}{deep:11.1}%{far:12.1}%{median:8.0}{longest:9.0}")?;

        let medians = medians_by_archetype(&caves, &reaches);
        if archetypes.is_empty() {
            archetypes += "median  ";
            medians.keys().try_for_each(|archetype| write!(archetypes, "{archetype:>15}"))?;
        }
        write!(archetypes, "\n{tier:8}")?;
        medians.values().try_for_each(|median| write!(archetypes, "{median:15.0}"))?;

        let medians: Reach = reaches.iter().filter_map(Reach::median).collect();
        write!(days, "\n{tier:15}")?;
        for share in [0.0, 0.1, 0.5, 0.9, 1.0] {
            write!(days, "{:9.0}", medians.quantile(share).unwrap_or(0.0))?;
        }
    }
    let tells_days_apart = args.days > 1 && runs_per_cave >= RUNS_FOR_A_MEDIAN;
    let days = if tells_days_apart { days + "\n\n" } else { String::new() };
    let (count, first) = (caves.len(), full_name(&caves[0]));
    args.output
        .print(format_args!("{tiers}\n{archetypes}\n\n{days}caves: {count}, from {first}"))?;
    Ok(Answer::Yes)
}

fn medians_by_archetype(caves: &[Cave], reaches: &[Reach]) -> BTreeMap<Archetype, f64> {
    let mut distances = BTreeMap::<_, Vec<f64>>::new();
    for (cave, reach) in caves.iter().zip(reaches) {
        distances.entry(cave.archetype()).or_default().extend(reach.distances());
    }
    let median = |(archetype, runs)| Some((archetype, Reach::from_iter(runs).median()?));
    distances.into_iter().filter_map(median).collect()
}
