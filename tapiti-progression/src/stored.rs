//! Levels, conditions and states as they are stored. Loading goes through the usual checks.

mod kind;

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error as _;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) use self::kind::PackedKind;
use crate::item::NamedItem;
use crate::terms;
use crate::{Condition, Door, EdgeId, Graph, ItemId, ItemKind, Level, State, VertexId};

/// Writes a struct. A format for people does without each field whose `unless` holds, and
/// every format without one whose `never_if` does.
macro_rules! write_struct {
    ($serializer:ident, $name:literal, $($key:literal: $value:expr $(, unless $plain:expr)? $(, never_if $absent:expr)?;)*) => {{
        let is_brief = $serializer.is_human_readable();
        let left_out = [$(is_brief && (false $(|| $plain)?) $(|| $absent)?),*];
        let count = left_out.iter().filter(|&&left_out| !left_out).count();
        let mut fields = $serializer.serialize_struct($name, count)?;
        let mut left_out = left_out.into_iter();
        $(if left_out.next() == Some(false) {
            fields.serialize_field($key, &$value)?;
        })*
        fields.end()
    }};
}
pub(crate) use write_struct;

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
        terms::load(deserializer).map(|terms| Self { terms })
    }
}

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct StoredLevel {
    #[serde(rename = "format")]
    _format: Format,
    graph: Graph,
    start: VertexId,
    goal: VertexId,
    goal_requires: Condition,
    items: Vec<StoredItem>,
    doors: Vec<StoredDoor>,
    place_names: Vec<(VertexId, String)>,
    #[serde(default)]
    more_goals: Vec<VertexId>,
    #[serde(default)]
    restart: bool,
}

impl Serialize for NamedItem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_packed = !serializer.is_human_readable();
        write_struct!(serializer, "NamedItem",
            "name": self.name;
            "kind": PackedKind { kind: self.kind, given: self.given && is_packed };
            "given": self.given, never_if is_packed || !self.given;
        )
    }
}

impl<'de> Deserialize<'de> for NamedItem {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "NamedItem", deny_unknown_fields)]
        struct Written {
            name: String,
            kind: PackedKind,
            #[serde(default)]
            given: bool,
        }
        #[derive(Deserialize)]
        #[serde(rename = "NamedItem", deny_unknown_fields)]
        struct Packed {
            name: String,
            kind: PackedKind,
        }
        let Written { name, kind, given } = if deserializer.is_human_readable() {
            Written::deserialize(deserializer)?
        } else {
            let Packed { name, kind } = Packed::deserialize(deserializer)?;
            Written { name, kind, given: false }
        };
        Ok(Self { name, kind: kind.kind, given: given || kind.given })
    }
}

#[derive(Deserialize)]
#[serde(remote = "Self", rename = "Item", deny_unknown_fields)]
struct StoredItem {
    name: String,
    kind: ItemKind,
    at: Vec<VertexId>,
    /// One for each of `at`, or none at all.
    #[serde(default)]
    requires: Vec<Condition>,
    #[serde(default)]
    given: bool,
}

#[derive(Deserialize)]
#[serde(rename = "Item", deny_unknown_fields)]
struct PackedItem {
    name: String,
    kind: PackedKind,
    at: Vec<VertexId>,
    #[serde(default)]
    requires: Vec<Condition>,
}

impl<'de> Deserialize<'de> for StoredItem {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return Self::deserialize(deserializer);
        }
        let PackedItem { name, kind, at, requires } = PackedItem::deserialize(deserializer)?;
        let PackedKind { kind, given } = kind;
        Ok(Self { name, kind, at, requires, given })
    }
}

impl Serialize for StoredItem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_packed = !serializer.is_human_readable();
        write_struct!(serializer, "Item",
            "name": self.name;
            "kind": PackedKind { kind: self.kind, given: self.given && is_packed };
            "at": self.at;
            "requires": self.requires, unless self.requires.iter().all(Condition::is_always);
            "given": self.given, never_if is_packed || !self.given;
        )
    }
}

#[derive(Deserialize)]
#[serde(remote = "Door", rename = "Door", deny_unknown_fields)]
struct DoorFields {
    edge: EdgeId,
    requires: Condition,
    spends: Option<ItemId>,
    one_way: bool,
    #[serde(default)]
    back_requires: Option<Condition>,
    #[serde(default)]
    also_spends: Vec<ItemId>,
    #[serde(default)]
    shortcut: bool,
    #[serde(default)]
    secret: bool,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct StoredDoor(#[serde(with = "DoorFields")] Door);

impl Serialize for StoredDoor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(door) = self;
        write_struct!(serializer, "Door",
            "edge": door.edge;
            "requires": door.requires;
            "spends": door.spends;
            "one_way": door.one_way;
            "back_requires": door.back_requires, unless door.back_requires.is_none();
            "also_spends": door.also_spends, unless door.also_spends.is_empty();
            "shortcut": door.shortcut, unless !door.shortcut;
            "secret": door.secret, unless !door.secret;
        )
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let parts = &self.parts;
        let items = self.items().zip(&parts.items).map(|(id, item)| StoredItem {
            name: item.name.clone(),
            kind: item.kind,
            at: self.places_of(id).collect(),
            requires: self.copies_of(id).map(|(_, requires)| requires.clone()).collect(),
            given: item.given,
        });
        write_struct!(serializer, "Level",
            "format": Format;
            "graph": parts.graph;
            "start": parts.start;
            "goal": self.goal();
            "goal_requires": parts.goal_requires;
            "items": Vec::from_iter(items);
            "doors": Vec::from_iter(parts.doors.iter().cloned().map(StoredDoor));
            "place_names": parts.place_names;
            "more_goals": &parts.goals[1..], unless parts.goals.len() == 1;
            "restart": parts.restart, unless !parts.restart;
        )
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredLevel::deserialize(deserializer)?;
        ascending("doors", stored.doors.iter().map(|StoredDoor(door)| door.edge))?;
        ascending("place_names", stored.place_names.iter().map(|&(place, _)| place))?;
        let mut level = Level::builder(stored.graph, stored.start, stored.goal);
        level.require_at_goal(stored.goal_requires);
        for goal in stored.more_goals {
            level.add_goal(goal);
        }
        if stored.restart {
            level.allow_restart();
        }
        for item in stored.items {
            if !item.requires.is_empty() && item.requires.len() != item.at.len() {
                return Err(D::Error::custom("an item's `requires` must be as long as its `at`"));
            }
            let id = level.add_item(item.kind, item.name);
            if item.given {
                level.give(id);
            }
            let mut requires = item.requires.into_iter();
            for place in item.at {
                level.put_if(id, place, requires.next().unwrap_or_default());
            }
        }
        for StoredDoor(door) in stored.doors {
            level.set_door(door);
        }
        for (place, name) in stored.place_names {
            level.name_place(place, name);
        }
        level.build().map_err(D::Error::custom)
    }
}

#[derive(Deserialize)]
#[serde(rename = "State", deny_unknown_fields)]
struct StoredState {
    #[serde(rename = "format")]
    _format: Format,
    place: VertexId,
    held: Vec<(ItemId, u32)>,
    emptied: Vec<VertexId>,
    unlocked: Vec<EdgeId>,
    #[serde(default)]
    taken: Vec<(ItemId, u32)>,
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_struct!(serializer, "State",
            "format": Format;
            "place": self.place;
            "held": Vec::from_iter(self.inventory());
            "emptied": self.emptied;
            "unlocked": self.unlocked;
            "taken": self.taken, unless self.taken.is_empty();
        )
    }
}

impl<'de> Deserialize<'de> for State {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredState { place, held, emptied, unlocked, taken, .. } =
            Deserialize::deserialize(deserializer)?;
        ascending("held", held.iter().map(|&(item, _)| item))?;
        Ok(Self {
            place,
            held: held.into_iter().filter(|&(_, count)| count > 0).collect(),
            emptied: emptied.into_iter().collect(),
            unlocked: unlocked.into_iter().collect(),
            taken: taken.into_iter().collect(),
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
