//! What the stored formats share.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The version of a stored floor or campaign. It comes first, so that a newer one is refused by name.
#[derive(Clone, Copy)]
pub(crate) struct Format;

impl Serialize for Format {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(1)
    }
}

impl<'de> Deserialize<'de> for Format {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        only_the_first("format", deserializer).map(|()| Self)
    }
}

pub(crate) fn only_the_first<'de, D: Deserializer<'de>>(
    what: &str,
    deserializer: D,
) -> Result<(), D::Error> {
    match u32::deserialize(deserializer)? {
        1 => Ok(()),
        other => Err(Error::custom(format_args!(
            "{what} {other} is unknown to this release of tapiti-gen, which has only {what} 1"
        ))),
    }
}

/// A `u64` as decimal text, because neither JavaScript nor TOML can hold every one as a number.
pub(crate) mod decimal {
    use alloc::string::String;

    use super::{Deserialize, Deserializer, Error, Serializer};

    pub(crate) fn serialize<S: Serializer>(value: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(|_| {
            Error::custom(format_args!("{text:?} is no whole number from 0 to {}", u64::MAX))
        })
    }
}
