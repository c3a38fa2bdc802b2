//! Text, TOML and JSON from a file or standard input.

use std::path::Path;
use std::{fs, io, iter};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::de::{Deserialize, DeserializeOwned, Deserializer};
use serde_json::{Value, json};
use serde_path_to_error::Segment;
use tapiti_json::{Lenient, is_same_keyword};

/// The fields that hold a version. Each is 1 in all that the first release wrote.
const VERSIONS: [&str; 2] = ["format", "edition"];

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
        Some("json" | "tmj") => from_json(&text),
        Some("") if text.trim_start().starts_with('{') => from_json(&text),
        Some("toml" | "") => from_toml(&text),
        _ => bail!("{name} must be named .toml or .json"),
    };
    document.with_context(|| format!("cannot use {name}"))
}

fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T> {
    let document = T::deserialize(Lenient::new(toml::Deserializer::parse(text)?));
    document.map_err(|error| blame_version::<T>(error.into(), toml::from_str(text).ok()))
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    let mut documents = json_documents(text);
    let document = documents.next().context("it is empty")??;
    match documents.next() {
        None => Ok(document),
        Some(Ok(_)) => bail!("it holds several documents; give one"),
        Some(Err(error)) => Err(error.context("there is more after the document's end")),
    }
}

/// The JSON objects that follow one another in `text`. Stop at the first error.
pub(crate) fn json_documents<T: DeserializeOwned>(text: &str) -> impl Iterator<Item = Result<T>> {
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<Named<T>>();
    iter::from_fn(move || {
        let rest = &text[stream.byte_offset()..];
        // Serde would fill the fields from a list, in their order.
        if rest.trim_start().starts_with('[') {
            return Some(Err(anyhow!("found a list, [...], but expected an object, {{...}}")));
        }
        Some(stream.next()?.map(|Named(document)| document).map_err(|error| {
            let plain = Value::deserialize(&mut serde_json::Deserializer::from_str(rest));
            blame_version::<T>(error.into(), plain.ok())
        }))
    })
}

/// Deserialises leniently, and an error names the field that it is in.
struct Named<T>(T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let document = serde_path_to_error::deserialize(Lenient::new(deserializer));
        document.map(Self).map_err(serde::de::Error::custom)
    }
}

/// Replaces `error` with the refusal of a version in `document`, if `T` refuses one.
///
/// What a newer release added may stand before the version, and then fails first. So each version
/// is shown to `T` by itself.
fn blame_version<T: DeserializeOwned>(
    error: anyhow::Error,
    document: Option<Value>,
) -> anyhow::Error {
    for alone in document.iter().flat_map(versions_alone) {
        let text = alone.to_string();
        let mut deserializer = serde_json::Deserializer::from_str(&text);
        let probe = serde_path_to_error::deserialize::<_, T>(Lenient::new(&mut deserializer));
        let Err(refusal) = probe else { continue };
        if !matches!(refusal.path().iter().next_back(), Some(Segment::Map { key }) if is_version(key))
        {
            continue;
        }
        // The position is one in `text`, which the user never saw.
        let refusal = refusal.inner().to_string();
        let refusal = refusal.rsplit_once(" at line ").map_or(&*refusal, |(cause, _)| cause);
        return if error.to_string().contains(refusal) { error } else { anyhow!("{refusal}") };
    }
    error
}

fn is_version(key: &str) -> bool {
    VERSIONS.iter().any(|version| is_same_keyword(key, version))
}

/// For each later version in `value`, outermost first, a copy that holds only that.
fn versions_alone(value: &Value) -> Vec<Value> {
    match value {
        Value::Array(list) => list.iter().flat_map(versions_alone).map(|it| json!([it])).collect(),
        Value::Object(members) => {
            let own = members.iter().filter(|(key, it)| is_version(key) && it.as_f64() > Some(1.0));
            let mut copies: Vec<_> = own.map(|(key, version)| json!({ key: version })).collect();
            for (key, member) in members {
                copies.extend(versions_alone(member).into_iter().map(|it| json!({ key: it })));
            }
            copies
        }
        _ => Vec::new(),
    }
}
