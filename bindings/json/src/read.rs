//! From JSON to any request.

use serde::de::{Deserialize, DeserializeOwned, Deserializer};

use crate::lenient::Lenient;

/// Why a text is not the request that was wanted. It names the member at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

/// Reads one JSON object, in any of the [spellings that people type](Lenient).
///
/// # Errors
///
/// If the text is anything else, or a member is unknown or has a value of the wrong kind.
pub fn read<T: DeserializeOwned>(json: &str) -> Result<T, ReadError> {
    let json = json.strip_prefix('\u{FEFF}').unwrap_or(json);
    // Serde would fill the fields from a list, in their order.
    if !json.trim_start().starts_with('{') {
        return Err(ReadError("expected a JSON object, {...}".into()));
    }
    let mut deserializer = serde_json::Deserializer::from_str(json);
    let request = read_from(&mut deserializer)?;
    deserializer.end().map_err(|error| ReadError(error.to_string()))?;
    Ok(request)
}

pub(crate) fn read_from<'de, T: Deserialize<'de>>(
    deserializer: impl Deserializer<'de>,
) -> Result<T, ReadError> {
    serde_path_to_error::deserialize(Lenient::new(deserializer))
        .map_err(|error| ReadError(error.to_string()))
}
