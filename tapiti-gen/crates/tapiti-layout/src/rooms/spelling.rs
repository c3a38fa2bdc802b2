//! Sets of rooms as they are read and written.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tapiti_core::stored::{Format, names};
use tapiti_core::{rounded, write_fields};

use super::{RoomSet, Template};
use crate::art::Art;

/// A value that is written only where it is not the usual one.
fn unless<T: PartialEq>(usual: T, value: T) -> Option<T> {
    (value != usual).then_some(value)
}

impl Serialize for RoomSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (format, rooms) = (&Some(Format), self.rooms());
        let door_width = &unless(1, self.door_width);
        let corridor_width = &unless(self.door_width, self.corridor_width);
        write_fields!(serializer, "RoomSet": format, rooms; door_width, corridor_width)
    }
}

#[derive(Deserialize)]
#[serde(rename = "RoomSet", deny_unknown_fields, expecting = "a set of rooms")]
struct WrittenSet {
    #[serde(rename = "format")]
    _format: Option<Format>,
    rooms: Vec<Template>,
    door_width: Option<u32>,
    corridor_width: Option<u32>,
}

impl<'de> Deserialize<'de> for RoomSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let WrittenSet { rooms, door_width, corridor_width, .. } =
            WrittenSet::deserialize(deserializer)?;
        let door_width = door_width.unwrap_or(1);
        Self::with_widths(rooms, door_width, corridor_width.unwrap_or(door_width))
            .map_err(Error::custom)
    }
}

impl Serialize for Template {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { name, map, tags, legend, turn, mirror, weight, most, art } = self;
        let (turn, mirror) = (&unless(true, *turn), &unless(true, *mirror));
        let weight = &unless(1.0, rounded(*weight));
        write_fields!(serializer, "Template": name, map; tags, legend, turn, mirror, weight, most, art)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Template", deny_unknown_fields, expecting = "a room")]
struct WrittenTemplate {
    name: String,
    map: String,
    #[serde(default, deserialize_with = "names")]
    tags: Vec<String>,
    #[serde(default)]
    legend: BTreeMap<char, String>,
    turn: Option<bool>,
    mirror: Option<bool>,
    weight: Option<f64>,
    most: Option<u32>,
    art: Option<Art>,
}

impl<'de> Deserialize<'de> for Template {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let WrittenTemplate { name, map, tags, legend, turn, mirror, weight, most, art } =
            WrittenTemplate::deserialize(deserializer)?;
        let (turn, mirror) = (turn.unwrap_or(true), mirror.unwrap_or(true));
        Ok(Self { name, map, tags, legend, turn, mirror, weight: weight.unwrap_or(1.0), most, art })
    }
}
