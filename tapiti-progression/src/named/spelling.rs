//! Level files, their entries and their gates as they are read and written.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer, StrDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::file::{DoorEntry, ItemEntry, LevelFile, Pickup};
use super::gate::Gate;
use super::need::Need;
use super::need_spelling::{Whole, buffered};
use crate::ItemKind;
use crate::stored::{Format, PackedKind, write_struct};

/// A list, which people write without brackets when it has one entry.
struct OneOrList<'a, T>(&'a [T]);

impl<T: Serialize> Serialize for OneOrList<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            [one] if serializer.is_human_readable() => one.serialize(serializer),
            list => list.serialize(serializer),
        }
    }
}

/// Reads one entry or a list. Unlike an untagged enum, it keeps the error of an entry.
struct ListVisitor<T> {
    expected: &'static str,
    may_be_null: bool,
    entry: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>> ListVisitor<T> {
    fn read<D: Deserializer<'de>>(
        deserializer: D,
        expected: &'static str,
        may_be_null: bool,
    ) -> Result<Vec<T>, D::Error> {
        if !deserializer.is_human_readable() {
            return Vec::deserialize(deserializer);
        }
        deserializer.deserialize_any(Self { expected, may_be_null, entry: PhantomData })
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for ListVisitor<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Vec<T>, E> {
        Ok(vec![T::deserialize(StrDeserializer::new(name))?])
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Vec<T>, A::Error> {
        Ok(vec![T::deserialize(MapAccessDeserializer::new(map))?])
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vec<T>, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list))
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Vec<T>, D::Error> {
        inner.deserialize_any(self)
    }

    fn visit_none<E: de::Error>(self) -> Result<Vec<T>, E> {
        self.visit_unit()
    }

    fn visit_unit<E: de::Error>(self) -> Result<Vec<T>, E> {
        if self.may_be_null {
            return Ok(Vec::new());
        }
        Err(E::invalid_type(de::Unexpected::Unit, &self))
    }
}

pub(super) fn keys<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    ListVisitor::read(deserializer, "a small key's name, or a list of them", true)
}

fn places<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    ListVisitor::read(deserializer, "a place's name, or a list of them", false)
}

impl Serialize for Gate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_struct!(serializer, "Gate",
            "requires": self.requires, unless self.requires.is_always();
            "back_requires": self.back_requires, unless self.back_requires.is_none();
            "spends": OneOrList(&self.spends), unless self.spends.is_empty();
            "one_way": self.one_way, unless !self.one_way;
            "shortcut": self.shortcut, unless !self.shortcut;
            "secret": self.secret, unless !self.secret;
        )
    }
}

impl Serialize for DoorEntry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { from, to, gate, length } = self;
        write_struct!(serializer, "DoorEntry",
            "from": from;
            "to": to;
            "requires": gate.requires, unless gate.requires.is_always();
            "spends": OneOrList(&gate.spends), unless gate.spends.is_empty();
            "one_way": gate.one_way, unless !gate.one_way;
            "length": length, unless length.is_none();
            "back_requires": gate.back_requires, unless gate.back_requires.is_none();
            "shortcut": gate.shortcut, unless !gate.shortcut;
            "secret": gate.secret, unless !gate.secret;
        )
    }
}

/// A door with its gate's fields beside its own. Serde's `flatten` would shut out positional
/// formats.
#[derive(Deserialize)]
#[serde(rename = "DoorEntry", deny_unknown_fields, expecting = "a door, with `from` and `to`")]
struct FlatDoor {
    from: String,
    to: String,
    #[serde(default)]
    requires: Need,
    #[serde(default, deserialize_with = "keys")]
    spends: Vec<String>,
    #[serde(default)]
    one_way: bool,
    #[serde(default)]
    length: Option<f64>,
    #[serde(default)]
    back_requires: Option<Need>,
    #[serde(default)]
    shortcut: bool,
    #[serde(default)]
    secret: bool,
}

impl<'de> Deserialize<'de> for DoorEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let FlatDoor {
            from,
            to,
            requires,
            spends,
            one_way,
            length,
            back_requires,
            shortcut,
            secret,
        } = FlatDoor::deserialize(deserializer)?;
        let gate = Gate { requires, back_requires, spends, one_way, shortcut, secret };
        Ok(Self { from, to, gate, length })
    }
}

impl Serialize for ItemEntry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_packed = !serializer.is_human_readable();
        let kind = PackedKind { kind: self.kind, given: self.given && is_packed };
        write_struct!(serializer, "ItemEntry",
            "name": self.name;
            "kind": kind, unless self.kind == ItemKind::default();
            "at": OneOrList(&self.at);
            "given": self.given, never_if is_packed || !self.given;
        )
    }
}

#[derive(Deserialize)]
#[serde(rename = "ItemEntry", deny_unknown_fields, expecting = "an item, with `name` and `at`")]
struct WrittenItem {
    name: String,
    #[serde(default)]
    kind: PackedKind,
    #[serde(deserialize_with = "places")]
    at: Vec<Pickup>,
    #[serde(default)]
    given: bool,
}

#[derive(Deserialize)]
#[serde(rename = "ItemEntry", deny_unknown_fields)]
struct PackedItem {
    name: String,
    #[serde(default)]
    kind: PackedKind,
    at: Vec<Pickup>,
}

impl<'de> Deserialize<'de> for ItemEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let WrittenItem { name, kind, at, given } = WrittenItem::deserialize(deserializer)?;
            // A format for programs that was buffered passes for one for people.
            return Ok(Self { name, kind: kind.kind, at, given: given || kind.given });
        }
        let PackedItem { name, kind, at } = PackedItem::deserialize(deserializer)?;
        let PackedKind { kind, given } = kind;
        Ok(Self { name, kind, at, given })
    }
}

impl Serialize for Pickup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() && self.requires.is_always() {
            return self.place.serialize(serializer);
        }
        write_struct!(serializer, "Pickup", "place": self.place; "requires": self.requires;)
    }
}

#[derive(Deserialize)]
#[serde(remote = "Pickup", rename = "Pickup", deny_unknown_fields)]
struct PickupTable {
    place: String,
    #[serde(default)]
    requires: Need,
}

struct PickupVisitor;

impl<'de> Visitor<'de> for PickupVisitor {
    type Value = Pickup;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a place's name, or a table with `place` and `requires`")
    }

    fn visit_str<E: de::Error>(self, place: &str) -> Result<Pickup, E> {
        Ok(place.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Pickup, A::Error> {
        PickupTable::deserialize(MapAccessDeserializer::new(map))
    }
}

impl<'de> Deserialize<'de> for Pickup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(PickupVisitor)
        } else {
            PickupTable::deserialize(deserializer)
        }
    }
}

impl Serialize for LevelFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_struct!(serializer, "LevelFile",
            "format": Format, unless true;
            "start": self.start;
            "goal": OneOrList(&self.goal);
            "goal_requires": self.goal_requires, unless self.goal_requires.is_always();
            "places": self.places;
            "junctions": self.junctions, unless self.junctions.is_empty();
            "items": self.items, unless self.items.is_empty();
            "doors": self.doors;
            "restart": self.restart, unless !self.restart;
        )
    }
}

/// Reads the format number, which editors that have only doubles write as `1.0`.
fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Format, D::Error> {
    if !deserializer.is_human_readable() {
        return Format::deserialize(deserializer);
    }
    Format::try_from(Whole::deserialize(deserializer)?.0).map_err(de::Error::custom)
}

#[derive(Deserialize)]
#[serde(rename = "LevelFile", deny_unknown_fields, expecting = "a level")]
struct NumberedFile {
    #[serde(default, rename = "format", deserialize_with = "known_format")]
    _format: Format,
    start: String,
    #[serde(deserialize_with = "places")]
    goal: Vec<String>,
    #[serde(default)]
    goal_requires: Need,
    places: Vec<String>,
    #[serde(default)]
    junctions: Vec<String>,
    #[serde(default)]
    items: Vec<ItemEntry>,
    doors: Vec<DoorEntry>,
    #[serde(default)]
    restart: bool,
}

const FIELDS: [&str; 9] = [
    "format",
    "start",
    "goal",
    "goal_requires",
    "places",
    "junctions",
    "items",
    "doors",
    "restart",
];

/// A format for programs that names its fields may hold a file that people wrote, converted.
struct BinaryVisitor;

impl<'de> Visitor<'de> for BinaryVisitor {
    type Value = NumberedFile;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a level")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<NumberedFile, A::Error> {
        buffered(MapAccessDeserializer::new(map))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<NumberedFile, A::Error> {
        NumberedFile::deserialize(SeqAccessDeserializer::new(list))
    }
}

impl<'de> Deserialize<'de> for LevelFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let NumberedFile {
            start,
            goal,
            goal_requires,
            places,
            junctions,
            items,
            doors,
            restart,
            ..
        } = if deserializer.is_human_readable() {
            NumberedFile::deserialize(deserializer)?
        } else {
            deserializer.deserialize_struct("LevelFile", &FIELDS, BinaryVisitor)?
        };
        Ok(Self { start, goal, goal_requires, restart, places, junctions, items, doors })
    }
}
