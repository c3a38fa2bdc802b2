//! From JSON or TOML, as people type them, to any request.

use std::iter;

use serde::de::{Deserialize, DeserializeOwned, Deserializer};
use serde_json::Value;

use crate::lenient::Lenient;
use crate::versions::{self, without_position};

/// Why a text is not the request that was wanted. It names the member at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    message: String,
    fault: String,
    position: Option<[usize; 2]>,
}

impl ReadError {
    /// The message without the position, for a caller that shows that in its own way.
    pub fn fault(&self) -> &str {
        &self.fault
    }

    /// The line and the column of the fault, in characters from 1, if it has a place.
    pub const fn position(&self) -> Option<[usize; 2]> {
        self.position
    }

    fn new(fault: impl Into<String>) -> Self {
        let fault = fault.into();
        Self { message: fault.clone(), fault, position: None }
    }

    fn in_json(error: &serde_json::Error, json: &str) -> Self {
        let line = error.line().checked_sub(1).and_then(|line| json.split('\n').nth(line));
        let position = line.map(|line| [error.line(), characters(line, error.column()).max(1)]);
        Self { message: error.to_string(), fault: without_position(error), position }
    }

    #[cfg(feature = "toml")]
    fn in_toml(error: &toml::de::Error, toml: &str) -> Self {
        let before = error.span().and_then(|span| toml.get(..span.start));
        let position = before.and_then(|before| {
            let (index, line) = before.split('\n').enumerate().last()?;
            Some([index + 1, line.chars().count() + 1])
        });
        Self { message: error.to_string(), fault: error.message().into(), position }
    }

    /// Gives way to the refusal of a later release's `document`, which explains all else.
    fn or_version<T: DeserializeOwned>(self, document: Option<Value>) -> Self {
        match document.and_then(|document| versions::refusal::<T>(&document)) {
            Some(refusal) if !self.message.contains(&refusal) => Self::new(refusal),
            _ => self,
        }
    }
}

/// How many characters begin in the first `bytes` of a line.
fn characters(line: &str, bytes: usize) -> usize {
    line.char_indices().take_while(|&(start, _)| start < bytes).count()
}

fn without_mark(text: &str) -> &str {
    text.strip_prefix('\u{FEFF}').unwrap_or(text)
}

/// Reads one JSON object. Its keywords may be in any letter case, with `-` or `_`, and a whole
/// number may be written as `4.0`.
///
/// # Errors
///
/// If the text is anything else, or a member is unknown or has a value of the wrong kind.
pub fn read<T: DeserializeOwned>(json: &str) -> Result<T, ReadError> {
    let mut documents = read_each(json);
    let document = documents.next().ok_or_else(|| ReadError::new("it is empty"))??;
    match documents.next() {
        None => Ok(document),
        Some(Ok(_)) => Err(ReadError::new("it holds several documents; give one")),
        Some(Err(ReadError { message, fault, position })) => {
            let [message, fault] =
                [message, fault].map(|it| format!("there is more after the document's end: {it}"));
            Err(ReadError { message, fault, position })
        }
    }
}

/// [Reads](read) the JSON objects that follow one another in a text. Stop at the first error.
pub fn read_each<T: DeserializeOwned>(json: &str) -> impl Iterator<Item = Result<T, ReadError>> {
    let json = without_mark(json);
    let mut stream = serde_json::Deserializer::from_str(json).into_iter::<Named<T>>();
    iter::from_fn(move || {
        let rest = &json[stream.byte_offset()..];
        // Serde would fill the fields from a list, in their order.
        if rest.trim_start().starts_with('[') {
            return Some(Err(ReadError::new("found a list, [...], but expected an object, {...}")));
        }
        Some(stream.next()?.map(|Named(document)| document).map_err(|error| {
            let plain = Value::deserialize(&mut serde_json::Deserializer::from_str(rest));
            ReadError::in_json(&error, json).or_version::<T>(plain.ok())
        }))
    })
}

/// Reads TOML, in the spellings that [`read`] takes.
///
/// # Errors
///
/// As [`read`].
#[cfg(feature = "toml")]
pub fn read_toml<T: DeserializeOwned>(toml: &str) -> Result<T, ReadError> {
    let toml = &without_mark(toml).replace("\r\n", "\n").replace('\r', "\n");
    // To TOML that is every default, but it is more likely a save that failed.
    if toml.trim().is_empty() {
        return Err(ReadError::new("it is empty"));
    }
    let document = toml::Deserializer::parse(toml).and_then(|it| T::deserialize(Lenient::new(it)));
    document.map_err(|it| ReadError::in_toml(&it, toml).or_version::<T>(toml::from_str(toml).ok()))
}

/// Reads a text that has no name to tell its format by: as JSON if it starts with `{`, else as TOML.
///
/// # Errors
///
/// As [`read`].
#[cfg(feature = "toml")]
pub fn read_json_or_toml<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    if without_mark(text).trim_start().starts_with('{') { read(text) } else { read_toml(text) }
}

/// Deserialises leniently, and an error names the member that it is in.
struct Named<T>(T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let document = serde_path_to_error::deserialize(Lenient::new(deserializer));
        document.map(Self).map_err(serde::de::Error::custom)
    }
}

/// Reads a part of a request that has been taken out of its text.
pub(crate) fn read_from<T: DeserializeOwned>(value: Value) -> Result<T, serde_json::Error> {
    Named::deserialize(value).map(|Named(part)| part)
}
