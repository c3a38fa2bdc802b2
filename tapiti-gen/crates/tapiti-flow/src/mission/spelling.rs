//! Missions as they are read and written. What is written needs no preset; a file may name one.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tapiti_core::stored::{Optional, is_default};

use super::{Carried, Ending, Mission, Pattern, Placement, Preset, RoomSize, Special};

/// A range as `[least, most]`. People may write one number for both.
#[derive(Clone, Debug)]
struct Span(RangeInclusive<u32>);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a whole number, or two such as [2, 4]")]
enum WrittenSpan {
    One(u32),
    Two([u32; 2]),
}

impl Serialize for Span {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.0.start(), self.0.end()].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Span {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = if deserializer.is_human_readable() {
            WrittenSpan::deserialize(deserializer)?
        } else {
            WrittenSpan::Two(Deserialize::deserialize(deserializer)?)
        };
        Ok(Self(match written {
            WrittenSpan::One(count) => count..=count,
            WrittenSpan::Two([least, most]) => least..=most,
        }))
    }
}

/// A [`Mission`] as its file says it, before the preset fills in what is left out.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename = "Mission", deny_unknown_fields, expecting = "a mission")]
pub struct MissionFile {
    preset: Option<Preset>,
    rooms: Option<Span>,
    small_keys: Option<Span>,
    kept_items: Option<Span>,
    item_names: Option<Vec<String>>,
    secrets: Option<Span>,
    boss: Option<bool>,
    boss_key: Option<bool>,
    danger: Option<f64>,
    patterns: Option<BTreeMap<Pattern, u32>>,
    specials: Option<Vec<Special>>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    carried: Optional<Vec<Carried>>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    crosses: Optional<BTreeMap<String, String>>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    endings: Optional<BTreeMap<Ending, u32>>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    min_loops: Optional<u32>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    min_hops: Optional<u32>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    spread: Optional<bool>,
}

impl Serialize for Mission {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mission, is_for_people) = (self.clone(), serializer.is_human_readable());
        let written = MissionFile {
            preset: None,
            rooms: Some(Span(mission.rooms)),
            small_keys: Some(Span(mission.small_keys)),
            kept_items: Some(Span(mission.kept_items)),
            item_names: Some(mission.item_names),
            secrets: Some(Span(mission.secrets)),
            boss: Some(mission.boss),
            boss_key: Some(mission.boss_key),
            danger: Some(mission.danger),
            patterns: Some(mission.patterns),
            specials: Some(mission.specials),
            carried: unless_default(mission.carried, is_for_people),
            crosses: unless_default(mission.crosses, is_for_people),
            endings: unless_default(mission.endings, is_for_people),
            min_loops: unless_default(mission.min_loops, is_for_people),
            min_hops: unless_default(mission.min_hops, is_for_people),
            spread: unless_default(mission.spread, is_for_people),
        };
        written.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Mission {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        MissionFile::deserialize(deserializer).map(|file| file.mission(None))
    }
}

impl MissionFile {
    /// The mission, with other `rooms` if those are given. The counts that the file leaves out suit them.
    pub fn mission(self, rooms: Option<RangeInclusive<u32>>) -> Mission {
        let rooms = rooms.unwrap_or(or(self.rooms, Preset::ROOMS));
        let mut preset = Mission::new(self.preset.unwrap_or(Preset::Quest), rooms);
        if let Some(Span(secrets)) = self.secrets {
            preset = preset.secrets(secrets);
        }
        Mission {
            small_keys: or(self.small_keys, preset.small_keys),
            kept_items: or(self.kept_items, preset.kept_items),
            item_names: self.item_names.unwrap_or(preset.item_names),
            boss: self.boss.unwrap_or(preset.boss),
            boss_key: self.boss_key.unwrap_or(preset.boss_key),
            danger: self.danger.unwrap_or(preset.danger),
            patterns: self.patterns.unwrap_or(preset.patterns),
            specials: self.specials.unwrap_or(preset.specials),
            carried: self.carried.take().unwrap_or_default(),
            crosses: self.crosses.take().unwrap_or_default(),
            endings: self.endings.take().unwrap_or(preset.endings),
            min_loops: self.min_loops.take().unwrap_or(preset.min_loops),
            min_hops: self.min_hops.take().unwrap_or(preset.min_hops),
            spread: self.spread.take().unwrap_or(preset.spread),
            ..preset
        }
    }
}

/// What is left out is as in [`Special::new`].
#[derive(Serialize, Deserialize)]
#[serde(rename = "Special", deny_unknown_fields, expecting = "a special, with its `tag`")]
struct WrittenSpecial {
    tag: String,
    count: Option<Span>,
    chance: Option<f64>,
    #[serde(default)]
    at: Placement,
    depth: Option<Span>,
    #[serde(default, skip_serializing_if = "Optional::is_left_out")]
    size: Optional<RoomSize>,
}

impl Serialize for Special {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { tag, count, chance, at, depth, size } = self.clone();
        let size = unless_default(size, serializer.is_human_readable());
        let (count, chance, depth) = (Some(Span(count)), Some(chance), Some(Span(depth)));
        WrittenSpecial { tag, count, chance, at, depth, size }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Special {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let WrittenSpecial { tag, count, chance, at, depth, size } =
            Deserialize::deserialize(deserializer)?;
        let plain = Self::new(tag);
        let (count, depth) = (or(count, plain.count), or(depth, plain.depth));
        let (chance, size) = (chance.unwrap_or(plain.chance), size.take().unwrap_or_default());
        Ok(Self { tag: plain.tag, count, chance, at, depth, size })
    }
}

fn unless_default<T: Default + PartialEq>(value: T, is_for_people: bool) -> Optional<T> {
    Optional::new(Some(value).filter(|it| !is_default(it)), is_for_people)
}

fn or(written: Option<Span>, otherwise: RangeInclusive<u32>) -> RangeInclusive<u32> {
    written.map_or(otherwise, |span| span.0)
}
