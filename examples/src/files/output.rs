//! The `--output` option, and the format that a file's name asks for.

use std::fmt::Display;
use std::path::Path;

use anyhow::{Result, bail};
use clap::ValueEnum;

use super::destination::Destination;
use super::messages::printable;
use super::sink::{Sink, is_closed_pipe};

/// Extensions that promise a format. Any other, such as `txt`, `out` or `v2`, may hold anything.
const FORMATS: &[&str] = &[
    "avif", "bmp", "csv", "dd2vtt", "dot", "eps", "gif", "glb", "gltf", "gz", "htm", "html", "ico",
    "jpeg", "jpg", "json", "ldtk", "obj", "pdf", "png", "psd", "ron", "svg", "svgz", "tga", "tif",
    "tiff", "tmj", "tmx", "toml", "tsv", "webp", "xlsx", "xml", "yaml", "yml", "zip",
];

/// The `--output` option that every command shares.
#[derive(clap::Args)]
pub(crate) struct Output {
    /// Write to this file; - is standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: Destination,
}

impl Output {
    pub(crate) const fn destination(&self) -> &Destination {
        &self.output
    }

    /// The format that `--format` gave, or else the one that the file is named for, or `default`.
    pub(crate) fn format_or<F: ValueEnum>(&self, given: Option<F>, default: F) -> Result<F> {
        if let Some(format) = given {
            return Ok(format);
        }
        let extension = self.output.extension();
        if let Ok(format) = F::from_str(&extension, true) {
            return Ok(format);
        }
        let values = F::value_variants().iter().filter_map(F::to_possible_value);
        let names: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
        self.output.refuse_other_than(&[], format_args!("choose --format {}", names.join(", ")))?;
        Ok(default)
    }

    /// For a command with one format: refuses a file that is named for another.
    pub(crate) fn expect(&self, extension: &str) -> Result<()> {
        self.output.refuse_other_than(&[extension], format_args!("name it .{extension}"))
    }

    /// See [`Destination::write`].
    pub(crate) fn write(&self, produce: impl FnOnce(&mut Sink<'_>) -> Result<()>) -> Result<()> {
        self.output.write(produce)
    }

    /// Writes `text`, ending in one newline.
    pub(crate) fn print(&self, text: impl Display) -> Result<()> {
        self.write(|sink| sink.line(text.to_string().trim_end_matches('\n')))
    }

    /// Prints a report on a user's file, with its control characters spelled out. A reader that
    /// stops early, as `head` does, is no error: it must not turn a failed check into a pass.
    pub(crate) fn print_verdict(&self, text: impl Display) -> Result<()> {
        match self.print(printable(&text.to_string())) {
            Err(error) if is_closed_pipe(&error) => Ok(()),
            printed => printed,
        }
    }
}

impl Destination {
    /// Writes `svg` as it is, or as PNG to a file so named.
    pub(crate) fn picture(&self, svg: impl Display) -> Result<()> {
        self.refuse_other_than(&["svg", "png"], "name it .svg or .png")?;
        self.write(|sink| if self.extension() == "png" { sink.png(svg) } else { sink.line(svg) })
    }

    /// In lower case, and by its usual name.
    fn extension(&self) -> String {
        let extension = self.path().and_then(Path::extension).unwrap_or_default();
        match &*extension.to_string_lossy().to_lowercase() {
            "gv" => "dot".into(),
            "jsonl" | "ndjson" => "json".into(),
            other => other.into(),
        }
    }

    fn refuse_other_than(&self, written: &[&str], way_out: impl Display) -> Result<()> {
        let extension = &*self.extension();
        if FORMATS.contains(&extension) && !written.contains(&extension) {
            bail!("{self} is named for {extension}, which this command does not write; {way_out}");
        }
        Ok(())
    }
}
