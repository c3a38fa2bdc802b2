//! Text, TOML and JSON from a file or standard input.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use serde::de::DeserializeOwned;

/// Reads a text file, or standard input for `-`. Its lines end in `\n`, however they were saved.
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
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Reads a `.toml` or `.json` file, or either from a pipe.
pub(crate) fn read_document<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let (name, text) = (path.display(), read_text(path)?);
    // To TOML that is every default, but it is more likely a save that failed.
    ensure!(!text.trim().is_empty(), "{name} is empty");
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let document = match extension.to_str() {
        Some("json" | "tmj") => tapiti_json::read(&text),
        Some("toml") => tapiti_json::read_toml(&text),
        Some("") => tapiti_json::read_json_or_toml(&text),
        _ => bail!("{name} must be named .toml or .json"),
    };
    document.with_context(|| format!("cannot use {name}"))
}
