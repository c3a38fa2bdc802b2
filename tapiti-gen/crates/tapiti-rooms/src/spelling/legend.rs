//! Entries of a legend as they are read and written: a marker's name, or a table.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Holds, Meaning};

/// The form for formats that go by position.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Meaning")]
enum Positional {
    Marker(String),
    Fixture(String),
    As(char),
    Terrain(String),
    Door { kind: Option<String>, width: Option<u32> },
    Holds(Holds),
    OneOf { signs: Vec<char>, each: bool },
}

impl Serialize for Meaning {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return Positional::serialize(self, serializer);
        }
        if let Self::Marker(name) = self {
            return name.serialize(serializer);
        }
        let mut table = serializer.serialize_map(None)?;
        match self {
            Self::Marker(name) | Self::Fixture(name) => table.serialize_entry("marker", name)?,
            Self::As(sign) => table.serialize_entry("as", sign)?,
            Self::Terrain(name) => table.serialize_entry("terrain", name)?,
            Self::Door { kind, width } => {
                table.serialize_entry("door", kind.as_deref().unwrap_or(ANY))?;
                width.iter().try_for_each(|width| table.serialize_entry("width", width))?;
            }
            Self::Holds(thing) => table.serialize_entry("holds", thing)?,
            Self::OneOf { signs, each } => {
                table.serialize_entry("one_of", signs)?;
                table.serialize_entry("each", each)?;
            }
        }
        table.end()
    }
}

/// The kind of a door site that has none.
const ANY: &str = "any";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    marker: Option<String>,
    #[serde(rename = "as")]
    spelling_of: Option<char>,
    terrain: Option<String>,
    door: Option<String>,
    width: Option<u32>,
    holds: Option<Holds>,
    one_of: Option<Vec<char>>,
    each: Option<bool>,
}

impl Table {
    fn meaning(self) -> Option<Meaning> {
        let Self { marker, spelling_of, terrain, door, width, holds, one_of, each } = self;
        if each.is_some() && one_of.is_none() {
            return None;
        }
        let is_door = door.is_some() || width.is_some();
        let meanings = [
            marker.map(Meaning::Fixture),
            spelling_of.map(Meaning::As),
            terrain.map(Meaning::Terrain),
            is_door.then(|| Meaning::Door { kind: door.filter(|kind| kind != ANY), width }),
            holds.map(Meaning::Holds),
            one_of.map(|signs| Meaning::OneOf { signs, each: each.unwrap_or(false) }),
        ];
        let mut meanings = meanings.into_iter().flatten();
        meanings.next().filter(|_| meanings.next().is_none())
    }
}

struct NameOrTable;

impl<'de> Visitor<'de> for NameOrTable {
    type Value = Meaning;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the name of a marker, or a table")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Meaning, E> {
        Ok(name.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Meaning, A::Error> {
        Table::deserialize(MapAccessDeserializer::new(table))?.meaning().ok_or_else(|| {
            Error::custom(
                "a sign has one of `marker`, `as`, `terrain`, `holds`, `door` (with any `width`) \
                 and `one_of` (with any `each`)",
            )
        })
    }
}

impl<'de> Deserialize<'de> for Meaning {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(NameOrTable),
            false => Positional::deserialize(deserializer),
        }
    }
}
