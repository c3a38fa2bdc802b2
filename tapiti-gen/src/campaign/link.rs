//! What joins the floors of a campaign.

use alloc::vec::Vec;
use core::fmt;

use crate::model::{Item, RoomId};

/// A room on one floor of a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Spot {
    /// The floor's position in the campaign, from 0.
    pub floor: u32,
    /// The room on it.
    pub room: RoomId,
}

impl fmt::Display for Spot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} of floor {}", self.room, self.floor)
    }
}

/// An item anywhere in a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
#[non_exhaustive]
pub enum CampaignItem {
    /// An item of one floor.
    OnFloor {
        /// The floor's position in the campaign, from 0.
        floor: u32,
        /// The item there.
        item: Item,
    },
    /// The key at this position in [`Campaign::keys`](crate::Campaign::keys).
    Key(u32),
}

/// Writes `key 1 of floor 3` or `campaign key 0`.
impl fmt::Display for CampaignItem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OnFloor { floor, item } => write!(formatter, "{item} of floor {floor}"),
            Self::Key(key) => write!(formatter, "campaign key {key}"),
        }
    }
}

/// What a [`Link`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
#[non_exhaustive]
pub enum LinkKind {
    /// From one floor's stairs room to the next one's start.
    Stairs,
    /// Between any two rooms.
    Lift,
}

/// A way between two rooms of a campaign that is no corridor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Link {
    pub(super) kind: LinkKind,
    pub(super) from: Spot,
    pub(super) to: Spot,
    pub(super) one_way: bool,
    pub(super) requires: Vec<CampaignItem>,
}

impl Link {
    /// Whether it might lead past a lock of this item. A drop to an earlier floor can only land
    /// behind one of that floor's own, which spares a long campaign a search for every other item.
    pub(super) fn might_bypass(&self, item: CampaignItem) -> bool {
        let is_a_drop = self.one_way && self.to.floor < self.from.floor;
        !is_a_drop || matches!(item, CampaignItem::OnFloor { floor, .. } if floor == self.to.floor)
    }

    /// Whether riding it would get further than a walk that reaches just these spots.
    pub(super) fn outruns(&self, reaches: impl Fn(Spot) -> bool) -> bool {
        reaches(self.from) != reaches(self.to) && (reaches(self.from) || !self.one_way)
    }

    /// Whether it is stairs or a lift.
    pub const fn kind(&self) -> LinkKind {
        self.kind
    }

    /// Where it leaves from, and where it goes to.
    pub const fn ends(&self) -> [Spot; 2] {
        [self.from, self.to]
    }

    /// Whether it leads only from its first end to its second.
    pub const fn is_one_way(&self) -> bool {
        self.one_way
    }

    /// The items that are all needed to use it, in either direction. Where finishing the
    /// floor above needs more than a list of items, [`Item::Gate`] is among them.
    pub fn requires(&self) -> &[CampaignItem] {
        &self.requires
    }
}
