//! The game's own rooms in a mission.

use alloc::string::String;
use core::ops::RangeInclusive;

use tapiti_core::named;

named! {
    /// Where a [`Special`] stands.
    #[derive(Default)]
    "placement" Placement {
        /// In any room that has no other purpose.
        #[default]
        Anywhere = "anywhere",
        /// At a dead end of its own.
        DeadEnd = "dead_end",
        /// At a dead end behind a lock, whose switch lies further on.
        BehindLock = "behind_lock",
        /// At a dead end behind a secret door.
        BehindSecret = "behind_secret",
        /// In a room that the player must pass to finish.
        OnTheWay = "on_the_way",
    }
}

named! {
    /// How large a [`Special`] is, in a look. Hand-made rooms have the sizes that they were drawn in.
    #[derive(Default)]
    "room size" RoomSize {
        /// As its doors suggest, so a dead end is small.
        #[default]
        Usual = "usual",
        /// A closet. Its place has the tag `small`.
        Small = "small",
        /// A hall, with walls for a shop's wares. Its place has the tag `large`.
        Large = "large",
    }
}

/// A wish for rooms that carry one of the game's own tags.
///
/// ```
/// use tapiti_gen::mission::{Mission, Preset, Placement, Special};
///
/// let mission = Mission::new(Preset::Quest, 25..=40)
///     .special(Special::new("shop").chance(0.6).at(Placement::DeadEnd))
///     .special(Special::new("vault").at(Placement::BehindLock))
///     .special(Special::new("shrine").count(0..=2).depth(60..=100));
///
/// let places = mission.blueprint(7)?.places;
/// assert_eq!(places.iter().filter(|place| place.tags == ["vault"]).count(), 1);
/// # Ok::<(), tapiti_gen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Special {
    /// The tag that its rooms carry, and that they are named after.
    pub tag: String,
    /// How many there are, on a floor that has any.
    pub count: RangeInclusive<u32>,
    /// The share of floors that have them, from 0 to 1.
    pub chance: f64,
    /// Where they stand.
    pub at: Placement,
    /// The difficulties that they may have: how far through the floor they are reached, in percent.
    pub depth: RangeInclusive<u32>,
    /// How large they are.
    pub size: RoomSize,
}

impl Special {
    /// One room with this tag, anywhere, on every floor.
    pub fn new(tag: impl Into<String>) -> Self {
        let (at, size) = Default::default();
        Self { tag: tag.into(), count: 1..=1, chance: 1.0, at, depth: 0..=100, size }
    }

    /// Sets how many there are.
    #[must_use]
    pub fn count(self, count: RangeInclusive<u32>) -> Self {
        Self { count, ..self }
    }

    /// Sets the share of floors that have them, from 0 to 1.
    #[must_use]
    pub fn chance(self, chance: f64) -> Self {
        Self { chance, ..self }
    }

    /// Sets where they stand.
    #[must_use]
    pub fn at(self, at: Placement) -> Self {
        Self { at, ..self }
    }

    /// Sets how far through the floor they are reached, in percent.
    #[must_use]
    pub fn depth(self, depth: RangeInclusive<u32>) -> Self {
        Self { depth, ..self }
    }

    /// Sets how large they are.
    #[must_use]
    pub fn size(self, size: RoomSize) -> Self {
        Self { size, ..self }
    }

    /// The tag by which a look knows their size.
    pub(crate) fn size_tag(&self) -> Option<&'static str> {
        (self.size != RoomSize::Usual).then(|| self.size.name())
    }
}
