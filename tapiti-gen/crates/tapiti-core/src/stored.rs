//! What the serde forms of the tapiti crates share.

mod fields;

use alloc::format;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use self::fields::{Names, is_default, names};

/// The version of a stored form that has only one. It comes first, so that a newer one is refused
/// by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format;

impl Serialize for Format {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(1)
    }
}

impl<'de> Deserialize<'de> for Format {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        known_version("format", 1, deserializer).map(|_| Self)
    }
}

/// Reads the number of a format or an edition, which `what` names.
///
/// # Errors
///
/// If it is not from 1 to `newest`.
pub fn known_version<'de, D: Deserializer<'de>>(
    what: &str,
    newest: u32,
    deserializer: D,
) -> Result<u32, D::Error> {
    let number = u32::deserialize(deserializer)?;
    if (1..=newest).contains(&number) {
        return Ok(number);
    }
    let known =
        if newest == 1 { format!("only {what} 1") } else { format!("{what}s 1 to {newest}") };
    Err(Error::custom(format_args!(
        "{what} {number} is unknown to this release of tapiti-gen, which has {known}"
    )))
}

/// A member that formats for people hold plainly or leave out. The others go by position, so they
/// always hold an `Option`.
#[derive(Clone, Debug)]
pub struct Optional<T> {
    value: Option<T>,
    is_for_people: bool,
}

impl<T> Optional<T> {
    /// A member to be written, by a serializer that is human-readable or not.
    pub const fn new(value: Option<T>, is_for_people: bool) -> Self {
        Self { value, is_for_people }
    }

    /// For `skip_serializing_if`.
    pub const fn is_left_out(&self) -> bool {
        self.is_for_people && self.value.is_none()
    }

    /// What was read, if anything.
    pub fn take(self) -> Option<T> {
        self.value
    }
}

impl<T> Default for Optional<T> {
    fn default() -> Self {
        Self { value: None, is_for_people: true }
    }
}

impl<T: Serialize> Serialize for Optional<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.value {
            Some(value) if self.is_for_people => value.serialize(serializer),
            value => value.serialize(serializer),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Optional<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let is_for_people = deserializer.is_human_readable();
        let value = if is_for_people {
            Some(T::deserialize(deserializer)?)
        } else {
            Option::deserialize(deserializer)?
        };
        Ok(Self { value, is_for_people })
    }
}

/// A `u64` as decimal text, because neither JavaScript nor TOML can hold every one as a number.
pub mod decimal {
    use alloc::string::String;

    use super::{Deserialize, Deserializer, Error, Serializer};

    /// Writes it.
    ///
    /// # Errors
    ///
    /// If the serializer fails.
    pub fn serialize<S: Serializer>(value: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    /// Reads it.
    ///
    /// # Errors
    ///
    /// If it is not such text.
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(|_| {
            Error::custom(format_args!("{text:?} is no whole number from 0 to {}", u64::MAX))
        })
    }
}
