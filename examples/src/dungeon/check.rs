//! `levelgen check`.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use tapiti_gen::{Campaign, Floor, Violation};

use super::stored::Kind;
use crate::Answer;
use crate::files::{self, Output};

/// Validate stored floors or campaigns
#[derive(clap::Args)]
pub(crate) struct Args {
    /// JSON as `levelgen dungeon` writes it, with one document or many; - for standard input
    file: PathBuf,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    args.output.expect("txt")?;
    let text = files::read_text(&args.file)?;
    let (noun, verdicts) =
        read(&text).with_context(|| format!("cannot use {}", args.file.display()))?;
    let mut output = String::new();
    for (seed, violations) in &verdicts {
        violations.iter().try_for_each(|violation| writeln!(output, "seed {seed}: {violation}"))?;
    }
    let (count, invalid) = (verdicts.len(), verdicts.iter().filter(|it| !it.1.is_empty()).count());
    writeln!(
        output,
        "{count} {noun}{} checked, {invalid} invalid",
        if count == 1 { "" } else { "s" }
    )?;
    args.output.print_verdict(output)?;
    Ok(if invalid == 0 { Answer::Yes } else { Answer::No })
}

type Verdicts = Vec<(u64, Vec<Violation>)>;

fn read(text: &str) -> Result<(&'static str, Verdicts)> {
    let first: Kind = tapiti_json::read_each(text).next().context("it is empty")??;
    Ok(match first.floors {
        None => ("floor", each(text, |floor: Floor| (floor.seed(), floor.validate()))?),
        Some(_) => {
            ("campaign", each(text, |campaign: Campaign| (campaign.seed(), campaign.validate()))?)
        }
    })
}

fn each<T: DeserializeOwned>(
    text: &str,
    judge: fn(T) -> (u64, Vec<Violation>),
) -> Result<Verdicts> {
    tapiti_json::read_each(text).map(|document| Ok(judge(document?))).collect()
}
