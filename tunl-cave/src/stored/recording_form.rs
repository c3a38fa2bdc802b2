//! The serde forms of ghosts and replays.

use core::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::DecodeError;
use super::ghost::Ghost;
use super::replay::Replay;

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
