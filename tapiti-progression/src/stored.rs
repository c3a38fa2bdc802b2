//! Levels, conditions and states as they are stored. Loading goes through the usual checks.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::condition::Term;
use crate::{Condition, EdgeId, Graph, ItemId, ItemKind, Level, State, VertexId};

/// The format number, which fails as soon as it is read, so that a newer file is not blamed for
/// its newer fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(crate) struct Format;

impl From<Format> for u32 {
    fn from(_: Format) -> u32 {
        1
    }
}

impl TryFrom<u32> for Format {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        let known = u32::from(Self);
        let refusal = || {
            alloc::format!("this is format {number}, but this release reads only format {known}")
        };
        (number == known).then_some(Self).ok_or_else(refusal)
    }
}

impl Serialize for Condition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.terms.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Condition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let terms = Vec::<Term>::deserialize(deserializer)?;
        let left_over = terms.iter().try_fold(0usize, |depth, term| match *term {
            Term::AtLeast { of, .. } => Some(depth.checked_sub(of as usize)? + 1),
            _ => Some(depth + 1),
        });
        match left_over {
            Some(0 | 1) => Ok(Self { terms }),
            _ => Err(D::Error::custom("the terms of a condition do not join into one")),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct StoredLevel {
    format: Format,
    graph: Graph,
    start: VertexId,
    goal: VertexId,
    goal_requires: Condition,
    items: Vec<StoredItem>,
    doors: Vec<StoredDoor>,
    place_names: Vec<(VertexId, String)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Item", deny_unknown_fields)]
struct StoredItem {
    name: String,
    kind: ItemKind,
    at: Vec<VertexId>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Door", deny_unknown_fields)]
struct StoredDoor {
    edge: EdgeId,
    requires: Condition,
    spends: Option<ItemId>,
    one_way: bool,
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let parts = self.parts.clone();
        let items = self.items().zip(parts.items).map(|(id, item)| StoredItem {
            name: item.name,
            kind: item.kind,
            at: self.places_of(id).collect(),
        });
        let doors = parts.doors.into_iter().map(|door| StoredDoor {
            edge: door.edge,
            requires: door.requires,
            spends: door.spends,
            one_way: door.one_way,
        });
        let stored = StoredLevel {
            format: Format,
            graph: parts.graph,
            start: parts.start,
            goal: parts.goal,
            goal_requires: parts.goal_requires,
            items: items.collect(),
            doors: doors.collect(),
            place_names: parts.place_names,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredLevel::deserialize(deserializer)?;
        ascending("doors", stored.doors.iter().map(|door| door.edge))?;
        ascending("place_names", stored.place_names.iter().map(|&(place, _)| place))?;
        let mut level = Level::builder(stored.graph, stored.start, stored.goal);
        level.require_at_goal(stored.goal_requires);
        for item in stored.items {
            let id = level.add_item(item.kind, item.name);
            for place in item.at {
                level.put(id, place);
            }
        }
        for door in stored.doors {
            level.set_door(door.edge, door.requires, door.spends, door.one_way);
        }
        for (place, name) in stored.place_names {
            level.name_place(place, name);
        }
        level.build().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "State", deny_unknown_fields)]
struct StoredState {
    format: Format,
    place: VertexId,
    held: Vec<(ItemId, u32)>,
    emptied: Vec<VertexId>,
    unlocked: Vec<EdgeId>,
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredState {
            format: Format,
            place: self.place,
            held: self.inventory().collect(),
            emptied: self.emptied.iter().copied().collect(),
            unlocked: self.unlocked.iter().copied().collect(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for State {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredState { place, held, emptied, unlocked, .. } =
            Deserialize::deserialize(deserializer)?;
        ascending("held", held.iter().map(|&(item, _)| item))?;
        Ok(Self {
            place,
            held: held.into_iter().filter(|&(_, count)| count > 0).collect(),
            emptied: emptied.into_iter().collect(),
            unlocked: unlocked.into_iter().collect(),
        })
    }
}

/// An id that stood twice would leave it open which entry counts.
fn ascending<E: serde::de::Error>(list: &str, ids: impl Iterator<Item: Ord>) -> Result<(), E> {
    if ids.is_sorted_by(|a, b| a < b) {
        return Ok(());
    }
    Err(E::custom(format_args!("the ids in {list} must be in ascending order, each once")))
}
