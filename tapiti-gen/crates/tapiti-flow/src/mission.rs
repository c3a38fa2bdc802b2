//! What a game asks of a generated flow.

mod carried;
mod changes;
mod check;
mod ending;
mod error;
mod generate;
mod grow;
mod islands;
mod lattice;
mod locks;
mod order;
mod pacing;
mod pattern;
mod patterns;
mod presets;
mod purpose;
mod quota;
mod sides;
mod sketch;
mod special;
mod specials;
#[cfg(feature = "serde")]
mod spelling;
mod wish;
mod write;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

pub use self::carried::{Carried, Found};
pub use self::ending::Ending;
pub use self::error::MissionError;
pub use self::pattern::Pattern;
pub use self::presets::Preset;
pub use self::special::{Placement, RoomSize, Special};
#[cfg(feature = "serde")]
pub use self::spelling::MissionFile;
pub(crate) use self::write::{may_label, may_write};

/// The recipe for a dungeon's flow. Begin with a [`Preset`], and change what you like.
///
/// Each seed draws a number of rooms from its range. The other counts follow that draw, so that a
/// floor with few rooms has few keys.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mission {
    /// How many rooms there are, with the start and the goal.
    pub rooms: RangeInclusive<u32>,
    /// How many small keys there are. Each is called `key`, and each has a door to be spent on.
    pub small_keys: RangeInclusive<u32>,
    /// How many items are kept for good, each of which opens a large part of the map.
    pub kept_items: RangeInclusive<u32>,
    /// What the kept items are called, in the order of finding. Any more are `item 7` and so on.
    pub item_names: Vec<String>,
    /// The terrain that each of some of those items crosses. See [`crosses`](Self::crosses()).
    pub crosses: BTreeMap<String, String>,
    /// How many dead ends lie behind secret doors, besides those of specials. The pattern
    /// [`HiddenShortcut`](Pattern::HiddenShortcut) adds secret doors of its own.
    pub secrets: RangeInclusive<u32>,
    /// Whether a rest and then a boss stand before the goal.
    pub boss: bool,
    /// Whether the last stretch is locked by a kept item of its own, the `boss key`.
    pub boss_key: bool,
    /// How often the floor ends in each way, relative to the others. With none, it ends plainly.
    pub endings: BTreeMap<Ending, u32>,
    /// A wish for at least so many loops. Where the patterns make too few, plain ones are added.
    pub min_loops: u32,
    /// A wish for at least so many doors from the start to the boss and to the goal, whatever
    /// their rules. Above 1 it rules out the pattern [`Glimpse`](Pattern::Glimpse).
    pub min_hops: u32,
    /// Whether it grows on cells in the shape of a screen, with the start at one side and the goal at
    /// the other, and its blueprint is [`spread`](crate::Blueprint::spread).
    pub spread: bool,
    /// The chance that an ordinary room holds a fight or a trap, from 0 to 1. It rises after quiet
    /// rooms, and is 0 for a room that would make three dangers in a row.
    pub danger: f64,
    /// How often each pattern is tried, relative to the others. One that is left out never is.
    pub patterns: BTreeMap<Pattern, u32>,
    /// The game's own rooms.
    pub specials: Vec<Special>,
    /// The items of the whole game, beside its own `kept_items`.
    pub carried: Vec<Carried>,
}

impl Mission {
    /// The most rooms: some hours of play, and about twice the largest dungeons of shipped games.
    pub const MAX_ROOMS: u32 = 500;

    /// Adds one of the game's own rooms.
    #[must_use]
    pub fn special(mut self, special: Special) -> Self {
        self.specials.push(special);
        self
    }

    /// Says that one of the [`item_names`](Self::item_names) crosses a kind of terrain: `chasm`,
    /// `deep_water` or the game's own. Its locks are then gaps of that terrain, and an optional item,
    /// such as `hookshot prize`, lies on an island that the player passes before finding it.
    #[must_use]
    pub fn crosses(mut self, item: impl Into<String>, terrain: impl Into<String>) -> Self {
        self.crosses.insert(item.into(), terrain.into());
        self
    }

    /// Sets how many dead ends lie behind secret doors. With none it also drops the pattern
    /// [`HiddenShortcut`](Pattern::HiddenShortcut), so that only specials can be secret.
    #[must_use]
    pub fn secrets(mut self, secrets: RangeInclusive<u32>) -> Self {
        if *secrets.end() == 0 {
            self.patterns.remove(&Pattern::HiddenShortcut);
        }
        Self { secrets, ..self }
    }

    /// The mission for one floor of a campaign, numbered from 0, so that floors grow with depth.
    ///
    /// The ranges of rooms, keys, items and secrets are each cut into a part for every floor, and
    /// the items' names move on, so that each floor has items of its own.
    ///
    /// ```
    /// use tapiti_gen::mission::{Mission, Preset};
    ///
    /// let mission = Mission::new(Preset::Quest, 11..=40);
    /// assert_eq!(mission.for_floor(0, 3).rooms, 11..=20);
    /// assert_eq!(mission.for_floor(2, 3).rooms, 31..=40);
    /// ```
    #[must_use]
    pub fn for_floor(&self, floor: u32, floors: u32) -> Self {
        let floors = u64::from(floors.max(1));
        let floor = u64::from(floor).min(floors - 1);
        let part = |range: &RangeInclusive<u32>| {
            let Some(width) = range.end().checked_sub(*range.start()) else { return range.clone() };
            let edge = |floor| u64::from(*range.start()) + (u64::from(width) + 1) * floor / floors;
            edge(floor) as u32..=edge(floor + 1).saturating_sub(1).max(edge(floor)) as u32
        };
        let mut item_names = self.item_names.clone();
        let named_above = u64::from(*self.kept_items.end()) * floor;
        item_names.rotate_left(
            named_above.checked_rem(self.item_names.len() as u64).unwrap_or(0) as usize
        );
        Self {
            rooms: part(&self.rooms),
            small_keys: part(&self.small_keys),
            kept_items: part(&self.kept_items),
            secrets: part(&self.secrets),
            item_names,
            ..self.clone()
        }
    }
}
