//! `levelgen dungeon`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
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
}

fn target(text: &str) -> Result<Target> {
    let (name, numbers) = text.split_once('=').unwrap_or((text, ""));
    let Some(&measure) = Measure::ALL.iter().find(|measure| measure.name() == name) else {
        bail!(
            "the measures are {}",
            Measure::ALL.iter().map(|it| it.name()).collect::<Vec<_>>().join(", ")
        );
    };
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

    // Opened late, so that a failure leaves an existing file as it was.
    let (mut output, mut answer) = (None, Answer::Yes);
    for seed in seeds(args.seed, count)? {
        let made = match (&order, args.best_of) {
            (Order::Floor(params), None) => {
                tapiti_gen::generate(params, seed).map(|it| floor_text(&it, format))
            }
            (Order::Floor(params), Some(candidates)) => {
                tapiti_gen::best_of(params, seed, candidates, &args.target)
                    .map(|it| floor_text(&it, format))
            }
            (Order::Campaign(params), _) => {
                tapiti_gen::generate_campaign(params, seed).map(|it| campaign_text(&it, format))
            }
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

fn floor_text(floor: &Floor, format: Format) -> Result<String> {
    Ok(match format {
        Format::Svg => floor.svg().to_string(),
        Format::Json => serde_json::to_string(floor)?,
        Format::Dot => floor.to_dot(),
    })
}

fn campaign_text(campaign: &Campaign, format: Format) -> Result<String> {
    Ok(match format {
        Format::Svg => campaign.svg().to_string(),
        Format::Json => serde_json::to_string(campaign)?,
        Format::Dot => campaign.graph().to_dot(),
    })
}
