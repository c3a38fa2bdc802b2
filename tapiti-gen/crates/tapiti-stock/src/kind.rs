//! What a stock says of one kind of thing.

use alloc::format;
use alloc::string::String;
use core::ops::RangeInclusive;

use tapiti_floor::{Data, RoomId, Thing};

#[cfg(feature = "serde")]
use crate::spelling::span;

/// A kind of monster, loot or prop: an entry of a stock's `things`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, deny_unknown_fields))]
#[must_use]
pub struct Kind {
    pub(crate) cost: u32,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "span"))]
    pub(crate) group: RangeInclusive<u32>,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "span"))]
    pub(crate) difficulty: RangeInclusive<u32>,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "span"))]
    floors: RangeInclusive<u32>,
    pub(crate) size: u32,
    pub(crate) blocks: bool,
    pub(crate) hostile: bool,
    pub(crate) mirrored: bool,
    note: Option<String>,
    data: Option<Data>,
}

impl Default for Kind {
    fn default() -> Self {
        Self::new()
    }
}

impl Kind {
    /// The most members of a group.
    pub const MAX_GROUP: u32 = 64;

    /// One that costs 1, comes alone, fills a tile, is harmless and may be drawn anywhere.
    pub const fn new() -> Self {
        Self {
            cost: 1,
            group: 1..=1,
            difficulty: 0..=u32::MAX,
            floors: 1..=u32::MAX,
            size: 1,
            blocks: false,
            hostile: false,
            mirrored: false,
            note: None,
            data: None,
        }
    }

    /// Sets what each one takes of a [budget](crate::Rule::budget).
    pub fn cost(self, cost: u32) -> Self {
        Self { cost, ..self }
    }

    /// Sets how many one draw places, near each other. A group shrinks toward its least to fit.
    pub fn group(self, group: RangeInclusive<u32>) -> Self {
        Self { group, ..self }
    }

    /// Sets the difficulties of the rooms in which it is drawn. A room that has none counts as 0.
    pub fn difficulty(self, difficulty: RangeInclusive<u32>) -> Self {
        Self { difficulty, ..self }
    }

    /// Sets the depths in a campaign at which it is drawn, from 1. A lone floor is at depth 1.
    pub fn floors(self, floors: RangeInclusive<u32>) -> Self {
        Self { floors, ..self }
    }

    /// Sets the side of its square, in tiles.
    pub fn size(self, size: u32) -> Self {
        Self { size, ..self }
    }

    /// Makes the player walk round it. It then never cuts a way, and can be walked up to.
    pub fn blocks(self) -> Self {
        Self { blocks: true, ..self }
    }

    /// Keeps it out of sight of every tile on which the player arrives, and off the players' map.
    pub fn hostile(self) -> Self {
        Self { hostile: true, ..self }
    }

    /// Stands its group in pairs across the middle of a built room, where there is space for that.
    /// Both ends of its [`group`](Self::group) must be even.
    pub fn mirrored(self) -> Self {
        Self { mirrored: true, ..self }
    }

    /// Sets a sentence for the printed page.
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    /// Sets a value of the game's own, which each of its things carries.
    pub fn data(self, data: impl Into<Data>) -> Self {
        Self { data: Some(data.into()), ..self }
    }

    pub(crate) fn suits(&self, difficulty: u32, depth: u32) -> bool {
        self.difficulty.contains(&difficulty) && self.floors.contains(&depth)
    }

    /// What its smallest group costs.
    pub(crate) fn least_cost(&self) -> u64 {
        u64::from(self.cost) * u64::from(*self.group.start())
    }

    /// One of it that has no place yet.
    pub(crate) fn thing(&self, name: &str, rule: &str) -> Thing {
        let mut thing = Thing::new(name, RoomId(0), [0, 0]);
        (thing.size, thing.blocks, thing.hostile) = (self.size, self.blocks, self.hostile);
        (thing.rule, thing.note, thing.data) = (rule.into(), self.note.clone(), self.data.clone());
        thing
    }

    /// `rule` is the longest name of any rule.
    pub(crate) fn check(&self, name: &str, rule: &str) -> Result<(), String> {
        let refuse = |fault: String| Err(format!("the thing {name:?} {fault}"));
        let spans =
            [("group", &self.group), ("difficulty", &self.difficulty), ("floors", &self.floors)];
        if let Some((field, span)) = spans.into_iter().find(|(_, span)| span.is_empty()) {
            let (low, high) = (span.start(), span.end());
            return refuse(format!("has {field} from {low} to {high}; put the lower number first"));
        }
        let (least, most) = (*self.group.start(), *self.group.end());
        if least == 0 || most > Self::MAX_GROUP {
            let limit = Self::MAX_GROUP;
            return refuse(format!("has groups of {least} to {most}, but may have 1 to {limit}"));
        }
        if self.mirrored && (least % 2, most % 2) != (0, 0) {
            return refuse("is mirrored, so it needs an even group, such as 2 or [2, 4]".into());
        }
        if *self.floors.end() == 0 {
            return refuse("is only on floor 0, but floors count from 1".into());
        }
        self.thing(name, rule).check()
    }
}
