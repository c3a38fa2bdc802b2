//! `levelgen survey`.

use std::fmt::Write;

use anyhow::Result;
use indicatif::{ParallelProgressIterator, ProgressBar};
use rayon::prelude::*;
use tapiti_gen::graph::Measure;
use tapiti_gen::{Floor, Report};

use super::notes::Notes;
use super::seeds::Seeds;
use super::source::{Dungeon, Source};
use crate::Answer;
use crate::files::{self, Output};

/// Failed seeds beyond this many are only counted.
const FAILURES_NAMED: usize = 10;
/// The diameter, λ2 and the win cost more than a floor does, so they are taken only on floors this small.
const ROOMS_FOR_COSTLY_MEASURES: usize = 1000;

/// Generate many seeds on all cores, and print how they went and the spread of each measure
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    seeds: Seeds,
    /// How many seeds
    #[arg(long, default_value_t = 1000, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// Print only how they went, which is faster
    #[arg(long)]
    brief: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    source: Source,
}

type Reading = (&'static str, fn(&Report) -> Option<f64>);

const READINGS: [Reading; 8] = [
    ("attempts", |report| Some(report.attempts().into())),
    ("leaves", |report| Some(report.leaves().delivered().into())),
    ("ambushes", |report| Some(report.ambushes().delivered().into())),
    ("traps", |report| Some(report.traps().delivered().into())),
    ("prizes", |report| Some(report.prizes().delivered().into())),
    ("furniture", |report| Some(report.furniture().delivered().into())),
    ("reference_cycles", |report| report.reference_cycles().map(f64::from)),
    ("cycle_density", Report::cycle_density),
];

/// Its readings, then its measures; `None` for one that is not taken.
fn measure(floor: &Floor, is_brief: bool) -> Vec<Option<f64>> {
    let readings = READINGS.iter().map(|(_, read)| read(floor.report()));
    let measures = Measure::ALL.iter().filter(|_| !is_brief).map(|&measure| {
        let is_costly = measure.is_of_play()
            || matches!(measure, Measure::Diameter | Measure::AlgebraicConnectivity);
        (!is_costly || floor.rooms().len() <= ROOMS_FOR_COSTLY_MEASURES)
            .then(|| floor.measure(measure).ok())?
    });
    readings.chain(measures).collect()
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    args.output.expect("txt")?;
    let (order, seeds) = (args.source.order()?, args.seeds.take(args.count)?);
    Notes::on_order(&order);
    let measure_floors = |dungeon: Dungeon| {
        Vec::from_iter(dungeon.floors().iter().map(|floor| measure(floor, args.brief)))
    };
    let results: Vec<_> = Vec::from_iter(seeds.clone())
        .into_par_iter()
        .progress_with(ProgressBar::new(args.count.into()))
        .map(|seed| Ok(order.make(seed)?.ok().map(measure_floors)))
        .collect::<Result<_>>()?;
    // A defeat holds a whole floor, so the few that are named are made again and not kept.
    let failed_seeds = seeds.clone().zip(&results).filter(|(_, result)| result.is_none());
    for (seed, _) in failed_seeds.take(FAILURES_NAMED) {
        if let Err(defeat) = order.make(seed)? {
            files::say(defeat);
        }
    }

    let valid: Vec<_> = results.iter().flatten().collect();
    let at_once = valid.iter().filter(|floors| floors.iter().all(|it| it[0] == Some(1.0))).count();
    let floors: Vec<_> = valid.iter().copied().flatten().collect();
    let percent = |count: usize| 100.0 * count as f64 / f64::from(args.count);
    let (mut output, failed) = (String::new(), results.len() - valid.len());
    writeln!(
        output,
        "{} seeds from {}: {} valid ({:.2}%), {failed} failed, {:.2}% valid at the first attempt",
        args.count,
        seeds.start(),
        valid.len(),
        percent(valid.len()),
        percent(at_once),
    )?;
    if !args.brief && !floors.is_empty() {
        write_spreads(&mut output, &floors)?;
    }
    args.output.print_verdict(output)?;
    Ok(if failed == 0 { Answer::Yes } else { Answer::No })
}

fn write_spreads(output: &mut impl Write, floors: &[&Vec<Option<f64>>]) -> Result<()> {
    let row = |name: &str, cells: [String; 6]| {
        format!("{name:<22}{}", cells.map(|cell| format!("{cell:>11}")).concat())
    };
    writeln!(
        output,
        "\n{}",
        row("", ["mean", "least", "5%", "median", "95%", "most"].map(String::from))
    )?;
    let names =
        READINGS.iter().map(|reading| reading.0).chain(Measure::ALL.iter().map(|it| it.name()));
    for (column, name) in names.enumerate() {
        let mut values: Vec<f64> = floors.iter().filter_map(|floor| floor[column]).collect();
        values.sort_by(f64::total_cmp);
        let Some(&most) = values.last() else { continue };
        let at = |percent: usize| values[(values.len() - 1) * percent / 100];
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        let digits = if most < 1.0 { 4 } else { 2 };
        let text = |value: f64| {
            if value.fract() == 0.0 { value.to_string() } else { format!("{value:.digits$}") }
        };
        writeln!(output, "{}", row(name, [mean, at(0), at(5), at(50), at(95), most].map(text)))?;
    }
    Ok(())
}
