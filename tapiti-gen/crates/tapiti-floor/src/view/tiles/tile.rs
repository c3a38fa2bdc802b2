//! One tile.

use alloc::vec::Vec;

use tapiti_core::{Digest, Terrain};
use tapiti_progression::ItemId;

use super::signs;
use crate::floor::ListedItem;
use crate::model::{DoorwayId, Lock, Region, RoomId, Way};

/// What a [`Tile`] is. There will never be others, so a `match` needs no wildcard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum TileKind {
    /// Solid, with nothing open among its eight neighbours.
    Rock,
    /// Solid, beside something open; or [terrain](Tile::terrain) that cannot be walked.
    Wall,
    /// Open ground in a room or a corridor.
    Floor,
    /// A tile of a corridor that has a room among its eight neighbours.
    Door,
}

/// What all the tiles of one region, one doorway or one patch have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) kind: TileKind,
    /// Some exactly where it can be walked.
    pub(super) region: Option<Region>,
    pub(super) owner: Option<Region>,
    pub(super) crossed_with: Option<ItemId>,
    /// With the room that the doorway is in.
    pub(super) doorway: Option<(DoorwayId, RoomId)>,
    pub(super) lock: Lock,
    /// The lock as the fingerprint has it.
    pub(super) listed: Vec<ListedItem>,
    pub(super) terrain: Option<Terrain>,
    /// In a map of text.
    pub(super) sign: char,
}

impl Entry {
    pub(super) const fn plain(kind: TileKind, region: Option<Region>) -> Self {
        let sign = [' ', '#', '.', '+'][kind as usize];
        Self {
            kind,
            region,
            owner: region,
            crossed_with: None,
            doorway: None,
            lock: Lock::NONE,
            listed: Vec::new(),
            terrain: None,
            sign,
        }
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        digest.word(self.kind as u32);
        digest.word(match self.region {
            None => 0,
            Some(Region::Room(room)) => 1 << 32 | u64::from(room.0),
            Some(Region::Corridor(corridor)) => 2 << 32 | u64::from(corridor.0),
        });
        digest.list(&self.listed, |digest, item| digest.word(item.code()));
        if let Some(terrain) = &self.terrain {
            digest.text(terrain.name());
        }
    }
}

/// One of a floor's [`Tiles`](crate::Tiles).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile<'a>(pub(super) &'a Entry);

impl<'a> Tile<'a> {
    /// What it is.
    #[inline]
    pub const fn kind(self) -> TileKind {
        self.0.kind
    }

    /// Its room or corridor; none for rock and wall. A door belongs to its corridor.
    #[inline]
    pub const fn region(self) -> Option<Region> {
        self.0.region
    }

    /// The room or corridor that it lies in, even if its terrain cannot be walked.
    #[inline]
    pub const fn owner(self) -> Option<Region> {
        self.0.owner
    }

    /// The item whose holder may enter it, if it is terrain that one [crosses](Terrain::crossed_with).
    #[inline]
    pub const fn crossed_with(self) -> Option<ItemId> {
        self.0.crossed_with
    }

    /// For a door, its doorway. One has several tiles where the corridor is more than one wide.
    /// A door in a shared wall gives the doorway that holds the gate.
    #[inline]
    pub const fn doorway(self) -> Option<DoorwayId> {
        if let Some((doorway, _)) = self.0.doorway { Some(doorway) } else { None }
    }

    /// Its terrain: a pillar, water, a bridge. Plain floor and real walls have none.
    #[inline]
    pub const fn terrain(self) -> Option<&'a Terrain> {
        self.0.terrain.as_ref()
    }

    /// The rule for passing it, which is empty unless it is a door that holds a gate.
    #[inline]
    pub const fn lock(self) -> &'a Lock {
        &self.0.lock
    }

    /// The ways whose gates stand on it; none unless it is a door with a rule, or a secret one.
    #[inline]
    pub fn ways(self) -> &'a [Way] {
        self.0.lock.ways()
    }

    /// Whether it is a door that looks like wall until it is found, at either end of its passage.
    #[inline]
    pub const fn is_secret(self) -> bool {
        self.0.sign == signs::SECRET
    }

    /// Whether it is floor or a door, locked or not.
    #[inline]
    pub const fn is_walkable(self) -> bool {
        self.0.region.is_some()
    }

    /// Whether it is rock or real wall, which cannot be seen across as a chasm can.
    #[inline]
    pub const fn is_solid(self) -> bool {
        self.0.region.is_none() && self.0.terrain.is_none()
    }

    /// Whether it is walkable, and its lock [admits](Lock::admits) whoever holds `items` from both
    /// sides; or they can cross its terrain. For a gate that differs by direction, ask the lock or
    /// [`Tiles::can_step`](crate::Tiles::can_step).
    #[inline]
    pub fn is_open_to(self, items: &[ItemId]) -> bool {
        let mut ends = self.ways().iter().take(1).flat_map(Way::ends);
        self.is_walkable() && ends.all(|end| self.lock().admits(end, items))
            || self.crossed_with().is_some_and(|item| items.contains(&item))
    }
}
