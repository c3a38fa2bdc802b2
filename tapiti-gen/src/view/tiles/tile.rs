//! One tile.

use alloc::vec::Vec;

use crate::digest::Digest;
use crate::model::{DoorwayId, Item, Region, RoomId, Terrain, Way};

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
    /// With the room that the doorway is in.
    pub(super) doorway: Option<(DoorwayId, RoomId)>,
    pub(super) lock: Vec<Item>,
    /// Empty unless one of them has a rule.
    pub(super) ways: Vec<Way>,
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
            doorway: None,
            lock: Vec::new(),
            ways: Vec::new(),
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
        digest.list(&self.lock, |digest, item| digest.word(item.code()));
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

    /// The items that are all needed to step on it; none unless it is a locked door. For any other
    /// kind of gate this is [`Item::Gate`], and [`ways`](Self::ways) tells the rule.
    #[inline]
    pub fn lock(self) -> &'a [Item] {
        &self.0.lock
    }

    /// The ways whose gates stand on it; none unless it is a door with a rule, or a secret one.
    #[inline]
    pub fn ways(self) -> &'a [Way] {
        &self.0.ways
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

    /// Whether someone who holds `items` can step on it. It takes any gate that is more than a
    /// list of items for shut; [`Tiles::can_step`](crate::Tiles::can_step) knows them all.
    #[inline]
    pub fn is_open_to(self, items: &[Item]) -> bool {
        self.is_walkable()
            && self.lock().iter().all(|item| *item != Item::Gate && items.contains(item))
    }
}
