//! A designer's change to a layout that is otherwise kept.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use tapiti_flow::Blueprint;
use tapiti_geom::UVec2;

/// A change to a floor, after which every room that it does not touch keeps its tiles and terrain.
///
/// A place is called by its name. A word that is no place's name stands for all with that tag, role
/// or pattern, or behind that item.
///
/// ```
/// use tapiti_gen::design::{Design, Edit};
/// use tapiti_gen::mission::{Mission, Preset};
///
/// let mission = Mission::new(Preset::Quest, 14..=18);
/// let floor = Design::new(mission.clone()).generate(7)?;
/// let floor = floor.edited(Edit::reroll(["lair", "exit"]).seed(2))?;
///
/// let mut flow = mission.blueprint(7)?;
/// flow.wing("foyer", ["pantry"]);
/// let floor = floor.edited(Edit::blueprint(flow))?;
///
/// assert!(floor.room_named("pantry").is_some());
/// assert_eq!(floor.recipe().generate(floor.seed())?, floor);
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields, expecting = "an edit"))]
#[non_exhaustive]
#[must_use]
pub struct Edit {
    /// Each gives other rooms. The floor's own seed stays as it is.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "spelling::seed"))]
    pub seed: u64,
    /// The places that get new rooms and spots.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "tapiti_core::stored::names"))]
    pub reroll: Vec<String>,
    /// Places that are spared. With no `reroll`, all others get new rooms and spots.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "tapiti_core::stored::names"))]
    pub keep: Vec<String>,
    /// The flow from now on. Each place that is still there keeps its room where it can.
    pub blueprint: Option<Arc<Blueprint>>,
    /// Places that move, each to a new room with its centre on this tile.
    pub pins: BTreeMap<String, UVec2>,
}

impl Edit {
    /// The most edits of one design. Making its floor goes through them all.
    pub const MAX_COUNT: usize = 1024;

    /// Gives these places new rooms and spots.
    pub fn reroll(places: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { reroll: places.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// Gives all places but these new rooms and spots.
    pub fn keep(places: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { keep: places.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// Lays another flow out around the rooms that are there.
    pub fn blueprint(blueprint: Blueprint) -> Self {
        Self { blueprint: Some(blueprint.into()), ..Self::default() }
    }

    /// Also moves a place to a tile.
    pub fn pin(mut self, place: impl Into<String>, x: u32, y: u32) -> Self {
        self.pins.insert(place.into(), UVec2::new(x, y));
        self
    }

    /// Sets its seed, which is 0 by default.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Whether it asks for nothing, whatever its seed.
    pub fn is_empty(&self) -> bool {
        *self == Self::default().seed(self.seed)
    }
}

#[cfg(feature = "serde")]
mod spelling {
    use alloc::string::{String, ToString};

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use tapiti_core::{parse_seed, stored, write_fields};

    impl Serialize for super::Edit {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let Self { seed, reroll, keep, blueprint, pins } = self;
            let seed = &seed.to_string();
            write_fields!(serializer, "Edit": seed; reroll, keep, blueprint, pins)
        }
    }

    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a seed: a whole number from 0, or any text")]
    enum WrittenSeed {
        Number(u64),
        Text(String),
    }

    pub(super) fn seed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        if !deserializer.is_human_readable() {
            return stored::decimal::deserialize(deserializer);
        }
        match WrittenSeed::deserialize(deserializer)? {
            WrittenSeed::Number(seed) => Ok(seed),
            WrittenSeed::Text(text) => parse_seed(&text).map_err(D::Error::custom),
        }
    }
}
