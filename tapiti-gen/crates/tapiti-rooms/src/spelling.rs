//! Sets of rooms as they are read and written.

mod legend;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tapiti_core::stored::{Format, names};
use tapiti_core::{Terrain, rounded, write_fields};

use crate::art::Art;
use crate::set::own_terrain;
use crate::{Meaning, Repeat, RoomSet, SetOptions, Template};

/// A value that is written only where it is not the usual one.
fn unless<T: PartialEq>(usual: T, value: T) -> Option<T> {
    (value != usual).then_some(value)
}

impl Serialize for RoomSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (format, rooms) = (&Some(Format), self.rooms());
        let door_width = &unless(1, self.door_width());
        let corridor_width = &unless(self.door_width(), self.corridor_width());
        let SetOptions { terrain, repeat, .. } = self.options();
        let terrain =
            &BTreeMap::from_iter(terrain.iter().map(|it| (it.name(), WrittenTerrain::of(it))));
        write_fields!(serializer, "RoomSet": format, rooms; door_width, corridor_width, terrain, repeat)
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
    #[serde(default)]
    terrain: BTreeMap<String, WrittenTerrain>,
    #[serde(default)]
    repeat: Repeat,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename = "Terrain", deny_unknown_fields, expecting = "a kind of terrain")]
struct WrittenTerrain {
    walkable: bool,
    blocks_sight: bool,
    crossed_with: Option<String>,
}

impl WrittenTerrain {
    fn of(terrain: &Terrain) -> Self {
        let crossed_with = terrain.crossed_with().map(String::from);
        Self { walkable: terrain.is_walkable(), blocks_sight: terrain.blocks_sight(), crossed_with }
    }
}

impl<'de> Deserialize<'de> for RoomSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let WrittenSet { rooms, door_width, corridor_width, terrain, repeat, .. } =
            WrittenSet::deserialize(deserializer)?;
        let door_width = door_width.unwrap_or(1);
        let corridor_width = corridor_width.unwrap_or(door_width);
        let terrain = terrain
            .into_iter()
            .map(|(name, it)| own_terrain(name, it.walkable, it.blocks_sight, it.crossed_with));
        let terrain = terrain.collect::<Result<_, _>>().map_err(Error::custom)?;
        Self::with_options(rooms, SetOptions { door_width, corridor_width, terrain, repeat })
            .map_err(Error::custom)
    }
}

impl Serialize for Template {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            name,
            map,
            tags,
            legend,
            turn,
            mirror,
            weight,
            most,
            art,
            markers,
            enclose,
            pockets,
        } = self;
        let (turn, mirror) = (&unless(true, *turn), &unless(true, *mirror));
        let weight = &unless(1.0, rounded(*weight));
        write_fields!(serializer, "Template": name, map; tags, legend, turn, mirror, weight, most, art,
            markers, enclose, pockets)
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
    legend: BTreeMap<char, Meaning>,
    turn: Option<bool>,
    mirror: Option<bool>,
    weight: Option<f64>,
    most: Option<u32>,
    art: Option<Art>,
    #[serde(default)]
    markers: Vec<(String, [i32; 2])>,
    #[serde(default)]
    enclose: bool,
    #[serde(default)]
    pockets: bool,
}

impl<'de> Deserialize<'de> for Template {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let room = WrittenTemplate::deserialize(deserializer)?;
        let (turn, mirror) = (room.turn.unwrap_or(true), room.mirror.unwrap_or(true));
        let weight = room.weight.unwrap_or(1.0);
        let WrittenTemplate {
            name, map, tags, legend, most, art, markers, enclose, pockets, ..
        } = room;
        Ok(Self {
            name,
            map,
            tags,
            legend,
            markers,
            enclose,
            pockets,
            turn,
            mirror,
            weight,
            most,
            art,
        })
    }
}
