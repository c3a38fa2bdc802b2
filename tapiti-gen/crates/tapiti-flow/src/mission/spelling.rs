//! Missions as they are read and written. Every field is written; a file may name a preset instead.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tapiti_core::stored::Optional;

use super::{Carried, Mission, Pattern, Placement, Preset, RoomSize, Special};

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
}

impl Serialize for Mission {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mission = self.clone();
        let crosses = Some(mission.crosses).filter(|it| !it.is_empty());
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
            carried: Optional::new(
                Some(mission.carried).filter(|it| !it.is_empty()),
                serializer.is_human_readable(),
            ),
            crosses: Optional::new(crosses, serializer.is_human_readable()),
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
        let size = Some(size).filter(|&it| it != RoomSize::Usual);
        let size = Optional::new(size, serializer.is_human_readable());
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

fn or(written: Option<Span>, otherwise: RangeInclusive<u32>) -> RangeInclusive<u32> {
    written.map_or(otherwise, |span| span.0)
}
