//! Blueprints as they are read and written.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tapiti_core::stored::{Format, Names, names};
use tapiti_core::{Role, write_fields};
use tapiti_progression::named::{Gate, ItemEntry, Need};

use super::{Blueprint, Door, LinkBy, Place};

impl Serialize for Blueprint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            start,
            goal,
            goal_requires,
            restart,
            links,
            places,
            junctions,
            items,
            doors,
            crosses,
            paced,
            spread,
        } = self;
        let (format, goal) = (&Format, &Names(goal.clone()));
        write_fields!(serializer, "Blueprint": format, start, goal, places, doors;
            goal_requires, restart, links, junctions, items, crosses, paced, spread)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Blueprint", deny_unknown_fields, expecting = "a blueprint")]
struct WrittenBlueprint {
    #[serde(default = "first_format", rename = "format")]
    _format: Format,
    start: String,
    #[serde(deserialize_with = "names")]
    goal: Vec<String>,
    places: Vec<Place>,
    doors: Vec<Door>,
    #[serde(default)]
    goal_requires: Need,
    #[serde(default)]
    restart: bool,
    #[serde(default)]
    links: LinkBy,
    #[serde(default)]
    junctions: Vec<String>,
    #[serde(default)]
    items: Vec<ItemEntry>,
    #[serde(default)]
    crosses: BTreeMap<String, String>,
    #[serde(default)]
    paced: bool,
    #[serde(default)]
    spread: bool,
}

fn first_format() -> Format {
    Format
}

impl<'de> Deserialize<'de> for Blueprint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = WrittenBlueprint::deserialize(deserializer)?;
        let WrittenBlueprint { start, goal, places, doors, goal_requires, .. } = written;
        let WrittenBlueprint { restart, links, junctions, items, crosses, paced, spread, .. } =
            written;
        Ok(Self {
            start,
            goal,
            goal_requires,
            restart,
            links,
            places,
            junctions,
            items,
            doors,
            crosses,
            paced,
            spread,
        })
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { name, role, tags, rooms, chance, difficulty, zone, pattern, cell } = self;
        if serializer.is_human_readable() && *self == Self::new(name) {
            return name.serialize(serializer);
        }
        write_fields!(serializer, "Place": name;
            role, tags, rooms, chance, difficulty, zone, pattern, cell)
    }
}

#[derive(Deserialize)]
#[serde(remote = "Place", rename = "Place", deny_unknown_fields)]
struct WrittenPlace {
    name: String,
    #[serde(default)]
    role: Role,
    #[serde(default, deserialize_with = "names")]
    tags: Vec<String>,
    #[serde(default, deserialize_with = "names")]
    rooms: Vec<String>,
    chance: Option<f64>,
    difficulty: Option<u32>,
    #[serde(default, deserialize_with = "names")]
    zone: Vec<String>,
    pattern: Option<String>,
    cell: Option<[i32; 2]>,
}

/// Unlike an untagged enum, this keeps the error of a field in the table.
struct NameOrTable;

impl<'de> Visitor<'de> for NameOrTable {
    type Value = Place;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a place's name, or a table with its `name`")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Place, E> {
        Ok(Place::new(name))
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Place, A::Error> {
        WrittenPlace::deserialize(MapAccessDeserializer::new(table))
    }
}

impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return deserializer.deserialize_any(NameOrTable);
        }
        WrittenPlace::deserialize(deserializer)
    }
}

impl Serialize for Door {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { from, to, gate, link, tags, between, pattern, length } = self;
        let Gate { requires, back_requires, one_way, shortcut, secret, .. } = gate;
        let spends = &Names(gate.spends.clone());
        write_fields!(serializer, "Door": from, to;
            requires, back_requires, spends, one_way, shortcut, secret,
            link, tags, between, pattern, length)
    }
}

/// Serde's `flatten` would shut out positional formats, and let unknown fields pass.
#[derive(Deserialize)]
#[serde(rename = "Door", deny_unknown_fields, expecting = "a door, with `from` and `to`")]
struct WrittenDoor {
    from: String,
    to: String,
    #[serde(default)]
    requires: Need,
    back_requires: Option<Need>,
    #[serde(default)]
    spends: Names,
    #[serde(default)]
    one_way: bool,
    #[serde(default)]
    shortcut: bool,
    #[serde(default)]
    secret: bool,
    link: Option<LinkBy>,
    #[serde(default, deserialize_with = "names")]
    tags: Vec<String>,
    between: Option<[u32; 2]>,
    pattern: Option<String>,
    length: Option<f64>,
}

impl<'de> Deserialize<'de> for Door {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let door = WrittenDoor::deserialize(deserializer)?;
        let mut gate = Gate::OPEN.requires(door.requires);
        (gate.back_requires, gate.spends) = (door.back_requires, door.spends.0);
        (gate.one_way, gate.shortcut, gate.secret) = (door.one_way, door.shortcut, door.secret);
        let WrittenDoor { from, to, link, tags, between, pattern, length, .. } = door;
        Ok(Self { from, to, gate, link, tags, between, pattern, length })
    }
}
