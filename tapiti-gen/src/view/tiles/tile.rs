//! One tile.

use alloc::vec::Vec;

use crate::digest::Digest;
use crate::floor::Doorway;
use crate::model::{DoorwayId, Item, Region};

/// What a [`Tile`] is. There will never be others, so a `match` needs no wildcard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum TileKind {
    /// Solid, with nothing walkable among its eight neighbours.
    Rock,
    /// Solid, beside something walkable.
    Wall,
    /// Open ground in a room or a corridor.
    Floor,
    /// A tile of a corridor that has a room among its eight neighbours.
    Door,
}

/// What all the tiles of one region or one doorway have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    kind: TileKind,
    region: Option<Region>,
    doorway: Option<DoorwayId>,
    lock: Vec<Item>,
}

impl Entry {
    pub(super) const ROCK: Self = Self::plain(TileKind::Rock, None);
    pub(super) const WALL: Self = Self::plain(TileKind::Wall, None);

    const fn plain(kind: TileKind, region: Option<Region>) -> Self {
        Self { kind, region, doorway: None, lock: Vec::new() }
    }

    pub(super) const fn floor(region: Region) -> Self {
        Self::plain(TileKind::Floor, Some(region))
    }

    pub(super) fn door((at, doorway): (usize, &Doorway)) -> Self {
        let (region, lock) = (Some(doorway.corridor().into()), doorway.lock().into());
        Self { kind: TileKind::Door, region, doorway: Some(DoorwayId(at as u32)), lock }
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        digest.word(self.kind as u32);
        digest.word(match self.region {
            None => 0,
            Some(Region::Room(room)) => 1 << 32 | u64::from(room.0),
            Some(Region::Corridor(corridor)) => 2 << 32 | u64::from(corridor.0),
        });
        digest.list(&self.lock, |digest, item| digest.word(item.code()));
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

    /// For a door, its doorway. One has several tiles where the corridor is more than one wide.
    #[inline]
    pub const fn doorway(self) -> Option<DoorwayId> {
        self.0.doorway
    }

    /// The items that are all needed to step on it; none unless it is a locked door.
    #[inline]
    pub fn lock(self) -> &'a [Item] {
        &self.0.lock
    }

    /// Whether it is floor or a door, locked or not.
    #[inline]
    pub const fn is_walkable(self) -> bool {
        self.0.region.is_some()
    }

    /// Whether someone who holds `items` can step on it.
    #[inline]
    pub fn is_open_to(self, items: &[Item]) -> bool {
        self.is_walkable() && self.lock().iter().all(|item| items.contains(item))
    }
}
