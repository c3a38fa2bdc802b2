//! The serde forms that are checked as they are read.

use alloc::string::String;
use core::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::DecodeError;
use crate::{Cave, Day, Edition, Ghost, Replay};

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

impl Serialize for Edition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(self.number())
    }
}

impl<'de> Deserialize<'de> for Edition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u32::deserialize(deserializer)?;
        Self::from_number(number)
            .ok_or_else(|| D::Error::custom(DecodeError::UnknownEdition(number)))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Cave", deny_unknown_fields)]
struct CaveForm {
    #[serde(default)]
    edition: Edition,
    day: Option<Day>,
    seed: Option<u32>,
}

impl Serialize for Cave {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let seed = self.day().is_none().then_some(self.seed());
        CaveForm { edition: self.edition(), day: self.day(), seed }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cave {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let CaveForm { edition, day, seed } = CaveForm::deserialize(deserializer)?;
        let cave = match (day, seed) {
            (Some(day), None) => Self::daily(day),
            (None, Some(seed)) => Self::from_seed(seed),
            (None, None) => return Err(D::Error::custom("a cave needs a day or a seed")),
            _ => return Err(D::Error::custom("a cave needs either a day or a seed, not both")),
        };
        Ok(cave.with_edition(edition))
    }
}

/// Reads a ghost or a replay from its text or its bytes.
struct Recording<T>(fn(&[u8]) -> Result<T, DecodeError>);

impl<T: core::str::FromStr<Err = DecodeError>> Visitor<'_> for Recording<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the text or the bytes of a tunl-cave recording")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<T, E> {
        self.0(bytes).map_err(E::custom)
    }
}

macro_rules! as_text_or_bytes {
    ($recording:ty) => {
        impl Serialize for $recording {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if serializer.is_human_readable() {
                    serializer.collect_str(self)
                } else {
                    serializer.serialize_bytes(&self.to_bytes())
                }
            }
        }

        impl<'de> Deserialize<'de> for $recording {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                if deserializer.is_human_readable() {
                    deserializer.deserialize_string(Recording(Self::from_bytes))
                } else {
                    deserializer.deserialize_byte_buf(Recording(Self::from_bytes))
                }
            }
        }
    };
}

as_text_or_bytes!(Ghost);
as_text_or_bytes!(Replay);
