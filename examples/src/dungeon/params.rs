//! `levelgen params`.

use anyhow::Result;

use super::notes::Notes;
use super::selection::Selection;
use crate::Answer;
use crate::files::Output;

/// Print a preset's parameters, to edit and give back with --params
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The language to write them in [default: toml, or json for an output file so named]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    selection: Selection,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Toml,
    Json,
}

pub(crate) fn run(args: &Args) -> Result<Answer> {
    let params = args.selection.params()?;
    Notes::default().say("", tapiti_gen::notes::on_params(&params));
    args.output.print(match args.output.format_or(args.format, Format::Toml)? {
        Format::Toml => toml::to_string(&params)?,
        Format::Json => serde_json::to_string_pretty(&params)?,
    })?;
    Ok(Answer::Yes)
}
