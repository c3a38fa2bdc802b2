//! `levelgen dungeon`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use tapiti_gen::graph::{Measure, Target};
use tapiti_gen::{Campaign, CampaignParams, Error, Floor, Params};

use super::selection::{Selection, seeds};
use crate::Answer;
use crate::files::{self, Output};

/// Generate a floor, or a campaign of several
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Any whole number below 2^64
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Make this many, from consecutive seeds, as one line of JSON each
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// Make a campaign of this many floors; from three up it has a key and a lift
    #[arg(long, value_name = "N")]
    floors: Option<u32>,
    /// Make the campaign that a .toml or .json file describes
    #[arg(long, value_name = "FILE", conflicts_with_all = ["floors", "Selection"])]
    campaign: Option<PathBuf>,
    /// Make this many candidates, and keep the one nearest to the targets
    #[arg(long, value_name = "N", requires = "target", conflicts_with_all = ["floors", "campaign"])]
    best_of: Option<u32>,
    /// A measure that `levelgen survey` lists, its value and perhaps a weight: hops=9 or cycles=2:0.5
    #[arg(long, value_name = "MEASURE=VALUE[:WEIGHT]", requires = "best_of", value_parser = target)]
    target: Vec<Target>,
    /// What to write [default: as the output file is named, else svg, or json with --count]
    #[arg(long)]
    format: Option<Format>,
    /// How many pixels a tile is wide, for ascii and tmj [default: one that works; 16 for presets]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(1..))]
    tile_size: Option<u32>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    selection: Selection,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A picture
    Svg,
    /// Everything, as `levelgen check` and the crates read it
    Json,
    /// The network, for Graphviz
    Dot,
    /// Tiles as text: # wall, + door, < start, > stairs, a key, A its door
    #[value(alias = "txt")]
    Ascii,
    /// A map for Tiled; its tileset goes beside the output file, or into the current folder
    Tmj,
}

fn target(text: &str) -> Result<Target> {
    let (name, numbers) = text.split_once('=').unwrap_or((text, ""));
    let measure: Measure = name.parse()?;
    let (value, weight) = numbers.split_once(':').unwrap_or((numbers, "1"));
    Ok(Target::new(measure, value.parse()?, weight.parse()?))
}

enum Order {
    Floor(Box<Params>),
    Campaign(CampaignParams),
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let order = match (&args.campaign, args.floors) {
        (Some(path), _) => Order::Campaign(files::read_document(path)?),
        (_, Some(floors)) => {
            Order::Campaign(CampaignParams::descent(&args.selection.params()?, floors))
        }
        _ => Order::Floor(args.selection.params()?.into()),
    };
    let unnamed = if args.count.is_some() { Format::Json } else { Format::Svg };
    let format = args.format.or(args.output.format()).unwrap_or(unnamed);
    let count = args.count.unwrap_or(1);
    ensure!(
        count == 1 || format == Format::Json,
        "--count writes one line of JSON for each seed; use --format json"
    );
    ensure!(
        args.tile_size.is_none() || matches!(format, Format::Ascii | Format::Tmj),
        "--tile-size is for tiles; use --format ascii or --format tmj"
    );

    // Opened late, so that a failure leaves an existing file as it was.
    let (mut output, mut answer) = (None, Answer::Yes);
    for seed in seeds(args.seed, count)? {
        let made = match (&order, args.best_of) {
            (Order::Floor(params), None) => {
                tapiti_gen::generate(params, seed).map(|it| floor_text(&it, format, args))
            }
            (Order::Floor(params), Some(candidates)) => {
                tapiti_gen::best_of(params, seed, candidates, &args.target)
                    .map(|it| floor_text(&it, format, args))
            }
            (Order::Campaign(params), _) => tapiti_gen::generate_campaign(params, seed)
                .map(|it| campaign_text(&it, format, args)),
        };
        match made {
            Ok(text) => {
                let text = text?;
                let output = match &mut output {
                    Some(output) => output,
                    None => output.insert(args.output.open()?),
                };
                writeln!(output, "{}", text.trim_end_matches('\n'))?;
            }
            Err(error) if is_defeat(&error) => {
                let prefix = if matches!(error, Error::Exhausted(_)) {
                    String::new()
                } else {
                    format!("seed {seed}, ")
                };
                files::say(format_args!("{prefix}{error}"));
                answer = Answer::No;
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(answer)
}

/// Whether the request was sound, and only this seed failed.
fn is_defeat(error: &Error) -> bool {
    match error {
        Error::InCampaign { error, .. } => is_defeat(error),
        _ => matches!(error, Error::Exhausted(_)),
    }
}

fn floor_text(floor: &Floor, format: Format, args: &Args) -> Result<String> {
    Ok(match format {
        Format::Svg => floor.svg().to_string(),
        Format::Json => serde_json::to_string(floor)?,
        Format::Dot => floor.to_dot(),
        Format::Ascii => {
            args.tile_size.map_or_else(|| floor.tiles(), |size| floor.tiles_of(size))?.to_string()
        }
        Format::Tmj => {
            let map = args.tile_size.map_or_else(|| floor.tiled(), |size| floor.tiled_of(size))?;
            let folder = args.output.path().map(|path| path.with_file_name("")).unwrap_or_default();
            let tileset = folder.join(map.tileset_name());
            map.save_tileset(folder)
                .with_context(|| format!("cannot write {}", tileset.display()))?;
            files::say(format_args!("keep the map beside its tileset, {}", tileset.display()));
            map.json().into()
        }
    })
}

fn campaign_text(campaign: &Campaign, format: Format, args: &Args) -> Result<String> {
    Ok(match format {
        Format::Svg => campaign.svg().to_string(),
        Format::Json => serde_json::to_string(campaign)?,
        Format::Dot => campaign.graph().to_dot(),
        Format::Ascii => {
            let maps = campaign.floors().iter().enumerate().map(|(index, floor)| {
                Ok(format!("floor {index}\n{}", floor_text(floor, format, args)?))
            });
            maps.collect::<Result<Vec<_>>>()?.join("\n")
        }
        Format::Tmj => {
            bail!("a Tiled map holds one floor; for a campaign use svg, json, dot or ascii")
        }
    })
}
