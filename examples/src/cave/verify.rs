//! `levelgen verify`: flies a replay again.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tunl_cave::{DecodeError, Ending, Replay, Run, ShareCard, VerifyError};

use super::{Choice, Name};
use crate::Answer;
use crate::files::{Output, say};

/// Fly a replay again and print its score as JSON; with --day or --seed, insist on that cave
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A replay as text or bytes, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    cave: Choice,
    /// Also write the run's share card to this SVG file
    #[arg(long, value_name = "FILE")]
    card: Option<PathBuf>,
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
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let run = match fly(&read_replay(&args.file)?, &args.cave) {
        Ok(run) => run,
        Err(error @ VerifyError::WrongCave { .. }) => return Err(error.into()),
        Err(error) => {
            say(format_args!("rejected: {error}"));
            return Ok(Answer::No);
        }
    };
    if let Some(path) = &args.card {
        let card = ShareCard::new(run.cave(), run.distance()).to_string();
        fs::write(path, card).with_context(|| format!("cannot write {}", path.display()))?;
    }
    args.output.print(serde_json::to_string(&Report {
        name: Name::of(run.cave()),
        distance: run.distance(),
        score: run.score(),
        ticks: run.ticks(),
        coins: run.coins(),
        ending: run.ending(),
    })?)?;
    Ok(Answer::Yes)
}

pub(super) fn fly(replay: &Replay, choice: &Choice) -> Result<Run, VerifyError> {
    replay.verify(choice.named().as_ref().unwrap_or(replay.cave()))
}

pub(super) fn read_replay(path: &Path) -> Result<Replay> {
    let bytes = read_bounded(path).with_context(|| format!("cannot read {}", path.display()))?;
    let replay = match Replay::from_bytes(&bytes) {
        Err(DecodeError::Foreign { .. }) => encoding_rs::UTF_8.decode(&bytes).0.parse(),
        read => read,
    };
    replay.with_context(|| format!("cannot use {}", path.display()))
}

/// Stops just past the longest text that the library takes, so that it names its own limit.
fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(2 * Replay::MAX_BYTES as u64 + 4).read_to_end(&mut bytes)?;
    Ok(bytes)
}
