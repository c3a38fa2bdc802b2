//! Finds the version that makes a document one of a later release.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serde_path_to_error::Segment;

use crate::lenient::{Lenient, is_same_keyword};

/// The fields that hold a version. Each is 1 in all that the first release wrote.
const VERSIONS: [&str; 2] = ["format", "edition"];

/// The refusal of a version in `document`, if `T` refuses one.
///
/// What a newer release added may stand before the version, and then fails first. So each version
/// is shown to `T` by itself.
pub(crate) fn refusal<T: DeserializeOwned>(document: &Value) -> Option<String> {
    versions_alone(document).iter().find_map(|alone| {
        let text = alone.to_string();
        let mut deserializer = serde_json::Deserializer::from_str(&text);
        let refusal =
            serde_path_to_error::deserialize::<_, T>(Lenient::new(&mut deserializer)).err()?;
        let last = refusal.path().iter().next_back();
        // The position is one in `text`, which the user never saw.
        matches!(last, Some(Segment::Map { key }) if is_version(key))
            .then(|| without_position(refusal.inner()))
    })
}

pub(crate) fn without_position(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let position = format!(" at line {} column {}", error.line(), error.column());
    message.strip_suffix(&position).unwrap_or(&message).into()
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
