//! An item's kind and whether it is given, as one enum.
//!
//! Formats for programs know a field by its position, so format 1 has no room there for `given`.

use core::fmt;

use serde::de::{DeserializeSeed, EnumAccess, Error, Unexpected, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::ItemKind::{self, Key, Objective, SmallKey, Switch, Toggle};

const KINDS: [ItemKind; 5] = [Key, Switch, Objective, SmallKey, Toggle];
const VARIANTS: [&str; 10] = [
    "key",
    "switch",
    "objective",
    "small_key",
    "toggle",
    "given_key",
    "given_switch",
    "given_objective",
    "given_small_key",
    "given_toggle",
];

/// Without `given` it is stored just as its kind is.
#[derive(Clone, Copy, Default)]
pub(crate) struct PackedKind {
    pub(crate) kind: ItemKind,
    pub(crate) given: bool,
}

impl PackedKind {
    fn of_variant(index: usize) -> Self {
        Self { kind: KINDS[index % KINDS.len()], given: index >= KINDS.len() }
    }
}

impl Serialize for PackedKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let index = self.kind as usize + if self.given { KINDS.len() } else { 0 };
        serializer.serialize_unit_variant("ItemKind", index as u32, VARIANTS[index])
    }
}

impl<'de> Deserialize<'de> for PackedKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("ItemKind", &VARIANTS, Variant)
    }
}

struct Variant;

impl<'de> DeserializeSeed<'de> for Variant {
    type Value = PackedKind;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<PackedKind, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<'de> Visitor<'de> for Variant {
    type Value = PackedKind;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a kind of item")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<PackedKind, A::Error> {
        let (kind, variant) = data.variant_seed(self)?;
        variant.unit_variant().map(|()| kind)
    }

    fn visit_u64<E: Error>(self, index: u64) -> Result<PackedKind, E> {
        let known = (index < VARIANTS.len() as u64).then(|| PackedKind::of_variant(index as usize));
        known.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(index), &self))
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<PackedKind, E> {
        let known = VARIANTS.iter().position(|&it| it == name).map(PackedKind::of_variant);
        known.ok_or_else(|| E::unknown_variant(name, &VARIANTS[..KINDS.len()]))
    }
}
