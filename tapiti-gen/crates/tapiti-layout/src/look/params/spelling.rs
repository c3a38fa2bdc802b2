//! Looks as they are read and written. Every field is written; a file may give just a kind.

use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Look, LookKind};

/// What is left out is the kind's.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Look", deny_unknown_fields)]
struct WrittenLook {
    kind: LookKind,
    room_size: Option<[u32; 2]>,
    corridor_width: Option<u32>,
    roughness: Option<f64>,
    water: Option<f64>,
    chasms: Option<f64>,
    furnishing: Option<f64>,
}

impl From<WrittenLook> for Look {
    fn from(written: WrittenLook) -> Self {
        let usual = Self::new(written.kind);
        Self {
            kind: written.kind,
            room_size: written.room_size.map_or(usual.room_size, |[least, most]| least..=most),
            corridor_width: written.corridor_width.unwrap_or(usual.corridor_width),
            roughness: written.roughness.unwrap_or(usual.roughness),
            water: written.water.unwrap_or(usual.water),
            chasms: written.chasms.unwrap_or(usual.chasms),
            furnishing: written.furnishing.unwrap_or(usual.furnishing),
        }
    }
}

impl Serialize for Look {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = WrittenLook {
            kind: self.kind,
            room_size: Some([*self.room_size.start(), *self.room_size.end()]),
            corridor_width: Some(self.corridor_width),
            roughness: Some(self.roughness),
            water: Some(self.water),
            chasms: Some(self.chasms),
            furnishing: Some(self.furnishing),
        };
        written.serialize(serializer)
    }
}

struct KindOrTable;

impl<'de> Visitor<'de> for KindOrTable {
    type Value = Look;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the name of a look, or a table with its `kind`")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Look, E> {
        name.parse().map(Look::new).map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Look, A::Error> {
        WrittenLook::deserialize(MapAccessDeserializer::new(map)).map(Look::from)
    }
}

impl<'de> Deserialize<'de> for Look {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(KindOrTable)
        } else {
            WrittenLook::deserialize(deserializer).map(Self::from)
        }
    }
}
