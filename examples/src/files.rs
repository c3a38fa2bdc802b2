//! Reading what users give `levelgen`, and writing what it gives back.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::de::{Deserialize, DeserializeOwned, Deserializer};

/// The `--output` option that every command shares.
#[derive(clap::Args)]
pub(crate) struct Output {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    pub(crate) fn path(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    /// The format that the file's extension names, if it names one.
    pub(crate) fn format<F: clap::ValueEnum>(&self) -> Option<F> {
        F::from_str(self.path()?.extension()?.to_str()?, true).ok()
    }

    pub(crate) fn open(&self) -> Result<Box<dyn Write>> {
        Ok(match self.path() {
            Some(path) => Box::new(
                File::create(path).with_context(|| format!("cannot write {}", path.display()))?,
            ),
            None => Box::new(io::stdout()),
        })
    }

    /// Like [`print`](Self::print), but a reader that stops early, as `head` does, is no error: it
    /// must not turn a failed check into a pass.
    pub(crate) fn print_verdict(&self, text: impl Display) -> Result<()> {
        self.print(text).or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
    }

    /// Writes `text`, ending in one newline.
    pub(crate) fn print(&self, text: impl Display) -> Result<()> {
        let text = text.to_string();
        Ok(writeln!(self.open()?, "{}", text.trim_end_matches('\n'))?)
    }
}

/// Writes a message to standard error, which may be closed too.
pub(crate) fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Whether the reader went away, as `head` does. That is no failure of ours.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Reads a text file, or standard input for `-`.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let bytes = if path == Path::new("-") {
        let mut bytes = Vec::new();
        io::copy(&mut io::stdin(), &mut bytes).map(|_| bytes)
    } else {
        fs::read(path)
    };
    let bytes = bytes.with_context(|| format!("cannot read {}", path.display()))?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        bail!("{} is not UTF-8 text; save it as UTF-8", path.display());
    }
    Ok(text.into_owned())
}

/// Reads a `.toml` or `.json` file.
pub(crate) fn read_document<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let parse: fn(&str) -> Result<T> = match extension.to_str() {
        Some("toml") => |text| Ok(toml::from_str(text)?),
        Some("json") => |text| Ok(serde_json::from_str::<Named<T>>(text)?.0),
        _ => bail!("{} must be named .toml or .json", path.display()),
    };
    let text = read_text(path)?;
    // To TOML that is every default, but it is more likely a save that failed.
    ensure!(!text.trim().is_empty(), "{} is empty", path.display());
    parse(&text).with_context(|| format!("cannot use {}", path.display()))
}

/// Deserialises as `T` does, but an error names the field that it is in.
pub(crate) struct Named<T>(pub(crate) T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_path_to_error::deserialize(deserializer).map(Self).map_err(serde::de::Error::custom)
    }
}
