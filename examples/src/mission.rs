//! `levelgen mission`.

pub(crate) mod choice;
mod diagram;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;
use tapiti_gen::Error;
use tapiti_gen::blueprint::Blueprint;
use tapiti_gen::progression::Budget;

use crate::Answer;
use crate::dungeon::notes::Notes;
use crate::dungeon::seeds::Seeds;
use crate::files::{self, Output, Sink};

/// Generate a dungeon's flow as a blueprint, to edit and give back with --blueprint
#[derive(clap::Args)]
pub(crate) struct Args {
    /// quest, cycles, raid, delve, or a mission's .toml or .json file
    mission: PathBuf,
    /// How many rooms, such as 20 or 8..14 [default: 18..30]
    #[arg(long, value_name = "LEAST..MOST", value_parser = choice::room_count)]
    room_count: Option<RangeInclusive<u32>>,
    /// The look that it is meant for. Every mission suits them all
    #[arg(long, value_parser = ["keep", "cavern", "screens", "temple"])]
    look: Option<String>,
    #[command(flatten)]
    seeds: Seeds,
    /// Make this many, from consecutive seeds, as one line of JSON each
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// What to write [default: toml, json with --count, or as the output file is named]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// The blueprint, with a line for each place, item and door
    Toml,
    /// The blueprint on one line
    Json,
    /// A diagram of its places, doors and patterns
    Svg,
    /// That diagram in pixels
    Png,
    /// A walkthrough
    #[value(alias = "txt")]
    Text,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let mission = choice::mission(&args.mission, args.room_count.as_ref())?;
    let count = args.count.unwrap_or(1);
    let usual = if args.count.is_some() { Format::Json } else { Format::Toml };
    let format = args.output.format_or(args.format, usual)?;
    ensure!(
        count == 1 || format == Format::Json,
        "--count writes a blueprint a line; use --format json"
    );
    let seeds = args.seeds.take(count)?;

    let (mut answer, mut notes) = (Answer::Yes, Notes::default());
    notes.say("", mission.notes());
    args.output.write(|sink| {
        for seed in seeds {
            match mission.blueprint(seed).map_err(Error::from) {
                Ok(blueprint) => {
                    let place = args.count.map_or(String::new(), |_| format!("seed {seed}: "));
                    notes.say(&place, mission.notes_on(&blueprint.to_level()?));
                    write(&blueprint, format, sink)?;
                }
                Err(Error::Mission(unmet)) => {
                    files::say(unmet);
                    answer = Answer::No;
                }
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    })?;
    Ok(answer)
}

fn write(blueprint: &Blueprint, format: Format, sink: &mut Sink<'_>) -> Result<()> {
    match format {
        Format::Toml => {
            let Blueprint { start, goal, places, items, doors, crosses, spread, .. } = blueprint;
            sink.line(format_args!("start = {}\ngoal = {}", inline(start)?, inline(&goal[0])?))?;
            if *spread {
                sink.line("spread = true")?;
            }
            if !crosses.is_empty() {
                sink.line(format_args!("crosses = {}", inline(crosses)?))?;
            }
            sink.line("# paced = true # works out each difficulty and zone again, after an edit")?;
            list("places", places, sink)?;
            list("items", items, sink)?;
            list("doors", doors, sink)
        }
        Format::Json => sink.json(blueprint),
        Format::Svg => sink.line(diagram::svg(blueprint)),
        Format::Png => sink.png(diagram::svg(blueprint)),
        Format::Text => {
            let level = blueprint.to_level()?;
            // The shortest takes the shortcuts, but may be too costly to find on a large floor.
            let budget = Budget::default();
            let moves =
                level.shortest_walkthrough(budget).or_else(|_| level.walkthrough(budget))?;
            level
                .narrate(&moves.unwrap_or_default())?
                .iter()
                .try_for_each(|line| sink.line(line.escape_debug()))
        }
    }
}

/// A whole TOML document would give each entry a table of many lines.
fn list(name: &str, entries: &[impl Serialize], sink: &mut Sink<'_>) -> Result<()> {
    sink.line(format_args!("{name} = ["))?;
    for entry in entries {
        sink.line(format_args!("    {},", inline(entry)?))?;
    }
    sink.line("]")
}

fn inline(value: &impl Serialize) -> Result<String> {
    let mut text = String::new();
    value.serialize(toml::ser::ValueSerializer::new(&mut text))?;
    Ok(text)
}
