//! `levelgen lint`: checks a hand-made level.

use std::path::PathBuf;

use anyhow::{Context, Result};
use tapiti_gen::blueprint::Blueprint;
use tapiti_json::{report_json, trap_by_chance};
use tapiti_progression::{Budget, Level};

use crate::Answer;
use crate::files::{self, Output};

/// Check that a hand-made level can be finished and never traps the player
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The level or blueprint, as .toml or .json (see examples/levels)
    file: PathBuf,
    /// The most states that one search may store; a million take under 100 MB
    #[arg(long, value_name = "STATES", default_value_t = Budget::default().states())]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Budget::MAX.states())))]
    budget: u32,
    /// Also fail if a place or an item can never be reached
    #[arg(long)]
    strict: bool,
    /// What to print [default: what the output file is named for, or text]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The report in words
    #[value(alias = "txt")]
    Text,
    /// The report for a script
    Json,
    /// The map for Graphviz, with the way into a trap in red
    #[value(alias = "gv")]
    Dot,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let format = args.output.format_or(args.format, Format::Text)?;
    let file: Blueprint = files::read_document(&args.file)?;
    let level = file.to_level().with_context(|| format!("cannot use {}", args.file.display()))?;
    let budget = Budget::new(args.budget);
    let report = level.check(budget);
    let text = match format {
        Format::Text => level.explain(&report) + &shape(&level),
        Format::Json => format!("{:#}", report_json(&level, &report, budget)),
        Format::Dot => level.to_dot_with_trap(report.soft_lock().unwrap_or_default()),
    };
    args.output.print_verdict(text)?;

    if report.is_safe()
        && let Some(error) = trap_by_chance(&file)
    {
        files::say(error);
        return Ok(Answer::No);
    }
    let wastes = !report.unreached_places().is_empty() || !report.unreached_items().is_empty();
    if args.strict && wastes {
        files::say("--strict: some places or items are never reached");
    }
    Ok(if report.is_safe() && !(args.strict && wastes) { Answer::Yes } else { Answer::No })
}

/// The level's topology, or nothing if no path leads from the start to another place as goal.
fn shape(level: &Level) -> String {
    let graph = level.graph();
    let routes =
        graph.edge_disjoint_routes(level.start(), level.goal()).map(|routes| routes.count());
    let (Ok(main), Ok(routes @ 1..)) = (graph.main_path(level.start(), level.goal()), routes)
    else {
        return String::new();
    };
    let names: Vec<_> =
        main.path().vertices().iter().map(|&place| level.place_name(place)).collect();
    format!(
        "\nThe map with every door open both ways:\n  Main path: {}\n  \
         Routes to the goal: {}; cycles: {}; branches: {}; detours: {}\n",
        names.join(", ").replace('\n', "\\n").replace('\t', "\\t"),
        routes,
        graph.cycle_count(),
        main.branches().len(),
        main.detours().len(),
    )
}
