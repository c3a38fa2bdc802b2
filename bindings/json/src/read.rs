//! From JSON or TOML, as people type them, to any request.

use serde::de::{Deserialize, DeserializeOwned, IgnoredAny};

use crate::fault::Fault;
use crate::lenient::read_tree;
#[cfg(feature = "toml")]
use crate::locate::position_at;
use crate::locate::{locate, locate_in_map};
use crate::tree::Tree;
use crate::{stored, versions};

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

    /// A fault in the sense of a whole `document`, at the name or the tile that it is about. A set
    /// of rooms has one on each line.
    fn of_sense(fault: String, document: &Tree, text: &str) -> Self {
        if fault.lines().count() > 1 && fault.contains("the room \"") {
            let each = fault.lines().map(|line| Self::of_sense(line.into(), document, text));
            let join = |all: Self, next: Self| Self {
                message: format!("{}\n{}", all.message, next.message),
                fault: format!("{}\n{}", all.fault, next.message),
                position: all.position,
            };
            return each.reduce(join).unwrap_or_else(|| Self::new(&fault));
        }
        let found = locate_in_map(&fault, text, document);
        let Some((position @ [line, column], fault)) =
            found.or_else(|| Some((locate(&fault, text)?, fault.clone())))
        else {
            return Self::new(fault);
        };
        let message = format!("line {line}, column {column}: {fault}");
        Self { message, fault, position: Some(position) }
    }

    /// A fault at the position of the parser's `error`.
    fn in_json(fault: String, error: &serde_json::Error, json: &str) -> Self {
        let line = error.line().checked_sub(1).and_then(|line| json.split('\n').nth(line));
        let position = line.map(|line| [error.line(), characters(line, error.column()).max(1)]);
        Self { message: fault.clone() + &position_in_words(error), fault, position }
    }

    fn not_json(error: &serde_json::Error, json: &str) -> Self {
        let message = error.to_string();
        let fault = message.strip_suffix(&position_in_words(error)).unwrap_or(&message);
        Self::in_json(fault.into(), error, json)
    }

    /// A fault in the document that follows so many `earlier` ones.
    fn in_document(fault: &Fault, document: &Tree, earlier: usize, json: &str) -> Self {
        let mut parser = serde_json::Deserializer::from_str(json);
        let skipped = (0..earlier).try_for_each(|_| IgnoredAny::deserialize(&mut parser).map(drop));
        match skipped.ok().and_then(|()| fault.raise_in(&mut parser)) {
            Some(error) => Self::in_json(fault.to_string(), &error, json),
            None if earlier == 0 => Self::of_sense(fault.to_string(), document, json),
            None => Self::new(fault.to_string()),
        }
    }

    #[cfg(feature = "toml")]
    fn in_toml(error: &toml::de::Error, toml: &str) -> Self {
        let position = error.span().map(|span| position_at(span.start, toml));
        Self { message: error.to_string(), fault: error.message().into(), position }
    }

    /// Gives way to what explains all else: that `document` is of another kind, or of a later release.
    fn or_cause<T: DeserializeOwned>(self, document: &Tree) -> Self {
        match stored::refusal::<T>(document).or_else(|| versions::refusal::<T>(document)) {
            Some(refusal) if !self.message.contains(&refusal) => Self::new(refusal),
            _ => self,
        }
    }
}

/// As it ends the error's message.
fn position_in_words(error: &serde_json::Error) -> String {
    format!(" at line {} column {}", error.line(), error.column())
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
    let documents = serde_json::Deserializer::from_str(json).into_iter::<Tree>();
    documents.enumerate().map(move |(earlier, parsed)| match parsed {
        Err(error) => Err(ReadError::not_json(&error, json)),
        // Serde would fill the fields from a list, in their order.
        Ok(Tree::List(_)) => {
            Err(ReadError::new("found a list, [...], but expected an object, {...}"))
        }
        Ok(tree) => read_tree(&tree).map_err(|fault| {
            ReadError::in_document(&fault, &tree, earlier, json).or_cause::<T>(&tree)
        }),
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
    let parser = || toml::Deserializer::parse(toml);
    let tree = parser().and_then(Tree::deserialize).map_err(|it| ReadError::in_toml(&it, toml))?;
    read_tree(&tree).map_err(|fault| {
        match parser().ok().and_then(|parser| fault.raise_in(parser)) {
            Some(error) => ReadError::in_toml(&error, toml),
            None => ReadError::of_sense(fault.message().into(), &tree, toml),
        }
        .or_cause::<T>(&tree)
    })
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
