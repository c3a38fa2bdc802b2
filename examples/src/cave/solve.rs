//! `levelgen solve`: a replay that proves a cave flyable, or a sweep over many caves.

use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use tunl_cave::{Cave, Replay, SolveError};

use super::choice::{Choice, cave_count, full_name, position};
use crate::Answer;
use crate::files::{Output, say};

/// Find a replay that gets so far in a cave (by default today's), and write it as text
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    #[command(flatten)]
    cave: Choice,
    /// The x to reach alive
    #[arg(long, value_name = "X", default_value_t = 100_000.0, value_parser = position)]
    distance: f64,
    /// Solve and verify this many days or seeds in a row, and write one replay a line
    #[arg(long, visible_alias = "days", value_name = "N", default_value_t = 1, value_parser = cave_count())]
    count: u32,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    args.output.expect("txt")?;
    let caves = args.cave.series(args.count)?;
    let attempts: Vec<_> = caves
        .par_iter()
        .progress()
        .map(|cave| {
            let start = Instant::now();
            (prove(cave, args.distance), start.elapsed())
        })
        .collect();

    let mut replays = Vec::new();
    for (cave, (attempt, _)) in caves.iter().zip(&attempts) {
        match attempt {
            Ok(replay) => replays.push(replay.to_string()),
            Err(error) if matches!(error.downcast_ref(), Some(SolveError::Distance(_))) => {
                bail!("{error}")
            }
            Err(error) => say(format_args!("{}: {error}", full_name(cave))),
        }
    }
    if !replays.is_empty() {
        args.output.print(replays.join("\n"))?;
    }
    let first = full_name(&caves[0]);
    if caves.len() > 1 {
        let mut times: Vec<Duration> = attempts.iter().map(|(_, time)| *time).collect();
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        let (solved, all) = (replays.len(), caves.len());
        say(format_args!(
            "solved {solved} of {all} from {first}; median {median:.0?}, slowest {slowest:.0?}"
        ));
    } else if !replays.is_empty() {
        say(format_args!("solved {first}"));
    }
    Ok(if replays.len() == caves.len() { Answer::Yes } else { Answer::No })
}

/// Takes the solver's word for nothing.
fn prove(cave: &Cave, distance: f64) -> Result<Replay> {
    let replay = tunl_cave::solve(cave, distance)?;
    let run = replay.verify(cave)?;
    ensure!(run.distance() >= distance, "the replay stops at x = {}", run.distance());
    Ok(replay)
}
