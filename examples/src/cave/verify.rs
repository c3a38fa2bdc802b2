//! `levelgen verify`: flies replays again.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use tunl_cave::{DecodeError, Ending, Replay, Run, ShareCard, Statistics, VerifyError};

use super::choice::{Choice, Name, Rules};
use super::replays;
use crate::Answer;
use crate::files::{Destination, Output, say};

/// Fly each replay of a file again, and print its score as a line of JSON
///
/// Only the cave that was asked for passes: edition 1, a game and a tuning each need their option,
/// and a game's practice seed needs --seed. Without --day or --seed, any day passes.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Replays as text, or one as bytes; - is standard input
    file: PathBuf,
    #[command(flatten)]
    cave: Choice,
    /// Also write the run's share card to this SVG or PNG file
    #[arg(long, value_name = "FILE")]
    card: Option<Destination>,
    #[command(flatten)]
    output: Output,
}

#[derive(serde::Serialize)]
struct Report {
    #[serde(flatten)]
    name: Name,
    distance: f64,
    score: u32,
    ticks: u32,
    coins: u32,
    ending: Option<Ending>,
    statistics: Statistics,
}

impl Report {
    fn of(run: &Run) -> Self {
        Self {
            name: Name::of(run.cave()),
            distance: run.distance(),
            score: run.score(),
            ticks: run.ticks(),
            coins: run.coins(),
            ending: run.ending(),
            statistics: run.statistics(),
        }
    }
}

/// Reports every replay that holds, and names each other one. The worst decides the exit code.
pub(crate) fn run(args: &Args) -> Result<Answer> {
    args.output.expect("json")?;
    let rules = args.cave.rules()?;
    let (file, replays) = (args.file.display(), replays::read(&args.file)?);
    let count = replays.len();
    ensure!(args.card.is_none() || count == 1, "--card draws one run, but {file} has {count}");

    let (mut reports, mut answer, mut unusable) = (Vec::new(), Answer::Yes, 0);
    for (number, replay) in (1..).zip(replays) {
        let which = if count == 1 { String::new() } else { format!("replay {number}: ") };
        match fly(replay, Some(&rules)) {
            Ok(run) => {
                if let Some(card) = &args.card {
                    card.picture(ShareCard::of_run(&run))?;
                }
                reports.push(Report::of(&run));
            }
            Err(error) if is_rejection(&error) => {
                say(format_args!("{which}rejected: {error}"));
                answer = Answer::No;
            }
            Err(error) if count == 1 => return Err(error).context(format!("cannot use {file}")),
            Err(error) => {
                say(format_args!("{which}{error}"));
                unusable += 1;
            }
        }
    }
    let lines: Result<Vec<_>, _> = reports.iter().map(serde_json::to_string).collect();
    if !reports.is_empty() {
        args.output.print_verdict(lines?.join("\n"))?;
    }
    ensure!(unusable == 0, "cannot use {unusable} of the {count} replays in {file}");
    Ok(answer)
}

/// Without rules, any cave will do.
pub(super) fn fly(replay: Result<Replay, DecodeError>, rules: Option<&Rules>) -> Result<Run> {
    let replay = replay?;
    rules.map_or(Ok(()), |rules| rules.admit(replay.cave()))?;
    Ok(replay.verify(replay.cave())?)
}

/// Whether the replay was the right input, and failed its flight.
fn is_rejection(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(VerifyError::InputsAfterEnd { .. }))
}
