//! Fields that are brief for people, and written in full for positional formats.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Serialises the local references named, in order. Those after the `;` are left out of
/// human-readable formats while they have their defaults.
#[macro_export]
macro_rules! write_fields {
    ($serializer:ident, $name:literal: $($always:ident),*; $($optional:ident),*) => {{
        use serde::ser::SerializeStruct;

        let is_brief = $serializer.is_human_readable();
        $(let $optional = Some($optional)
            .filter(|&value| !(is_brief && $crate::stored::is_default(value)));)*
        let count = [$(stringify!($always)),*].len() $(+ usize::from($optional.is_some()))*;
        let mut fields = $serializer.serialize_struct($name, count)?;
        $(fields.serialize_field(stringify!($always), $always)?;)*
        $(if let Some(value) = $optional {
            fields.serialize_field(stringify!($optional), value)?;
        })*
        fields.end()
    }};
}

/// Whether a field may be left out.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A list of names, which people write without brackets when it has one.
#[derive(Debug, Default, PartialEq)]
pub struct Names(pub Vec<String>);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name, or a list of names")]
enum WrittenNames {
    One(String),
    List(Option<Vec<String>>),
}

impl<'de> Deserialize<'de> for Names {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Vec::deserialize(deserializer).map(Self);
        }
        Ok(Self(match WrittenNames::deserialize(deserializer)? {
            WrittenNames::One(name) => vec![name],
            WrittenNames::List(names) => names.unwrap_or_default(),
        }))
    }
}

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0[..] {
            [name] if serializer.is_human_readable() => name.serialize(serializer),
            names => names.serialize(serializer),
        }
    }
}

/// Reads [`Names`], for `deserialize_with`.
///
/// # Errors
///
/// If it is neither a name nor a list of names.
pub fn names<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    Names::deserialize(deserializer).map(|names| names.0)
}
