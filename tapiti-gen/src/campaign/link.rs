//! What joins the floors of a campaign.

use alloc::vec::Vec;
use core::fmt;

use tapiti_floor::{ListedItem, RoomId};
use tapiti_progression::ItemId;
use tapiti_progression::named::Need;

use crate::floor::Floor;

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
#[non_exhaustive]
pub enum CampaignItem {
    /// An item of one floor.
    OnFloor {
        /// The floor's position in the campaign, from 0.
        floor: u32,
        /// The item there.
        item: ItemId,
    },
    /// The key at this position in [`Campaign::keys`](crate::Campaign::keys).
    Key(u32),
}

/// An item as a stored link lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
pub(super) enum Listed {
    OnFloor { floor: u32, item: ListedItem },
    Key(u32),
}

impl fmt::Display for Listed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OnFloor { floor, item } => {
                let name = item.declaration().map_or("an item".into(), |(name, _)| name);
                write!(formatter, "{name} of floor {floor}")
            }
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
    /// From one floor's stairs room to the start of a later one.
    Stairs,
    /// Between any two rooms.
    Lift,
    /// Further stairs, from any room to the start of a side branch.
    Branch,
    /// From the last stairs of a branch back to where it began, one way.
    Back,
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
    /// What is stored and fingerprinted of `requires`.
    #[cfg_attr(feature = "serde", serde(rename = "requires"))]
    pub(super) listed: Vec<Listed>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) requires: Need,
}

impl Link {
    /// One that requires nothing.
    pub(super) const fn new(kind: LinkKind, [from, to]: [Spot; 2], one_way: bool) -> Self {
        Self { kind, from, to, one_way, listed: Vec::new(), requires: Need::ALWAYS }
    }

    /// Stairs from this floor. Its own take what finishing it takes.
    pub(super) fn leaving(floor: &Floor, kind: LinkKind, ends: [Spot; 2]) -> Self {
        let mut link = Self::new(kind, ends, kind == LinkKind::Back);
        if link.ends_its_floor() {
            let listed = |item| Listed::OnFloor { floor: ends[0].floor, item };
            link.listed = floor.listed_goal().into_iter().map(listed).collect();
        }
        link
    }

    /// Whether it leaves by its floor's own stairs.
    pub(super) const fn ends_its_floor(&self) -> bool {
        matches!(self.kind, LinkKind::Stairs | LinkKind::Back)
    }

    /// Whether it is the way into a floor.
    pub(super) const fn leads_down(&self) -> bool {
        matches!(self.kind, LinkKind::Stairs | LinkKind::Branch)
    }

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

    /// What it is.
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

    /// What it takes to use it in either direction, by the items' [names](crate::Campaign::item_name).
    /// For stairs, that includes what it takes to finish the floor above.
    pub const fn requires(&self) -> &Need {
        &self.requires
    }
}
