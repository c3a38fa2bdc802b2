//! An arrangement as a map of owners, which can be reshaped a tile at a time and stays valid.

use core::ops::Range;

use tapiti_arrange::index::{ByLink, LinkIndex, PlaceIndex};
use tapiti_arrange::{Arrangement, Cut, Plan};
use tapiti_geom::{Bounds, IVec2};

use super::sheet::{SIDES, Sheet, bounds_of};

/// How far a room or a tunnel may reach beyond the tiles that the layout gave it.
pub(super) const REACH: u32 = 4;

/// What a tile belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Rock,
    /// The wall of a hand-made room, which stays as it was drawn.
    Masonry,
    Room(PlaceIndex),
    Door(LinkIndex),
    Corridor(LinkIndex),
}

impl Owner {
    pub(super) fn is_solid(self) -> bool {
        matches!(self, Self::Rock | Self::Masonry)
    }

    /// Whether a tile of `other` is of one piece with this one's. A link is a piece with its doors.
    fn is_one_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Door(a) | Self::Corridor(a), Self::Door(b) | Self::Corridor(b)) => a == b,
            _ => self == other,
        }
    }
}

/// Each room and each link stays in one piece, and touches others only at its doors.
pub(super) struct Ground {
    owners: Sheet<Owner>,
    /// The tiles that must stay open. They include those before and behind each door.
    pinned: Sheet<bool>,
    /// The rooms at the ends of each link.
    ends: ByLink<[Owner; 2]>,
}

impl Ground {
    pub(super) fn new(plan: &Plan<'_>, arrangement: &Arrangement) -> Self {
        let rooms = arrangement.rooms.indexed().flat_map(|(index, room)| {
            [(&room.floor, Owner::Room(index)), (&room.obstacles, Owner::Room(index))]
        });
        let cuts = arrangement.links.indexed().filter_map(|(it, cut)| Some((cut.as_ref()?, it)));
        let links = cuts.flat_map(|(Cut { doors: [from, to], corridor }, link)| {
            [(from, Owner::Door(link)), (to, Owner::Door(link)), (corridor, Owner::Corridor(link))]
        });
        let parts = rooms.chain(links);

        let reach = bounds_of(parts.clone().flat_map(|(tiles, _)| tiles).copied()).grown(REACH);
        let is_anchored = plan.fit.is_some() || plan.start.is_some();
        let bounds = Bounds::new(
            if is_anchored { reach.min().max(IVec2::ONE) } else { reach.min() },
            plan.fit.map_or(reach.max(), |size| reach.max().min(size - 2)),
        );
        let ends = plan.links.iter().map(|link| link.ends.map(Owner::Room));
        let mut ground = Self {
            owners: Sheet::new(bounds, Owner::Rock),
            pinned: Sheet::new(bounds, false),
            ends: ends.collect(),
        };
        parts.for_each(|(tiles, owner)| ground.owners.set_all(tiles, owner));
        for &door in arrangement.links.iter().flatten().flat_map(|cut| cut.doors.iter().flatten()) {
            ground.pin_around(door);
        }
        ground
    }

    /// The tiles that may be open.
    pub(super) fn bounds(&self) -> Bounds {
        self.owners.bounds()
    }

    pub(super) fn owner(&self, tile: IVec2) -> Owner {
        self.owners.get(tile)
    }

    /// Visits each longest stretch of one owner in one row, in reading order.
    #[inline]
    pub(super) fn for_each_run(&self, mut visit: impl FnMut(Owner, Range<i32>, i32)) {
        for (mut first, mut row) in self.owners.rows() {
            while let Some(&owner) = row.first() {
                let length = match owner {
                    Owner::Rock => row.iter().take_while(|it| matches!(it, Owner::Rock)).count(),
                    _ => row.iter().take_while(|&&it| it == owner).count(),
                };
                visit(owner, first.x..first.x + length as i32, first.y);
                (first.x, row) = (first.x + length as i32, &row[length..]);
            }
        }
    }

    /// The box round all that is not plain rock.
    pub(super) fn extent(&self) -> Bounds {
        self.owners.bounds_where(|&owner| owner != Owner::Rock)
    }

    /// Changes a tile without any check.
    pub(super) fn set(&mut self, tile: IVec2, owner: Owner) {
        self.owners.set(tile, owner);
    }

    /// Keeps a tile of rock from being opened.
    pub(super) fn wall_off(&mut self, tile: IVec2) {
        if self.owner(tile) == Owner::Rock {
            self.set(tile, Owner::Masonry);
        }
    }

    pub(super) fn pin(&mut self, tile: IVec2) {
        self.pinned.set(tile, true);
    }

    pub(super) fn pin_around(&mut self, door: IVec2) {
        for side in SIDES {
            if !self.owner(door + side).is_solid() {
                self.pin(door + side);
            }
        }
    }

    /// Whether a tile is rock, and would touch nothing but what its owner may.
    pub(super) fn is_free_for(&self, tile: IVec2, owner: Owner) -> bool {
        let may_touch = |other: Owner| match (owner, other) {
            (Owner::Room(_), Owner::Door(link)) => self.ends[link].contains(&owner),
            (Owner::Door(link), Owner::Room(_)) => self.ends[link].contains(&other),
            _ => other.is_solid() || owner.is_one_with(other),
        };
        self.owner(tile) == Owner::Rock
            && self.bounds().contains(tile)
            && self.owners.around(tile).into_iter().all(may_touch)
    }

    /// One bit for each neighbour that is of one piece with `owner`.
    fn ring(&self, tile: IVec2, owner: Owner) -> u8 {
        let around = self.owners.around(tile).into_iter();
        around.rfold(0, |ring, other| ring << 1 | u8::from(owner.is_one_with(other)))
    }

    /// Gives a tile of rock to an owner, if that leaves the map valid. Tells whether it has it now.
    pub(super) fn open(&mut self, tile: IVec2, owner: Owner) -> bool {
        if self.owner(tile) == Owner::Rock
            && is_on_edge(self.ring(tile, owner))
            && self.is_free_for(tile, owner)
        {
            self.set(tile, owner);
        }
        self.owner(tile) == owner
    }

    /// Gives a tile of rock to a room, for terrain that cannot be walked. It may touch the rooms that
    /// `may_meet`, but no link. Tells whether it did.
    pub(super) fn breach(
        &mut self,
        tile: IVec2,
        place: PlaceIndex,
        may_meet: impl Fn(PlaceIndex) -> bool,
    ) -> bool {
        let may_touch = |it: Owner| it.is_solid() || matches!(it, Owner::Room(it) if may_meet(it));
        let may_open = self.owner(tile) == Owner::Rock
            && self.bounds().contains(tile)
            && is_on_edge(self.ring(tile, Owner::Room(place)))
            && self.owners.around(tile).into_iter().all(may_touch);
        if may_open {
            self.set(tile, Owner::Room(place));
        }
        may_open
    }

    /// Turns a tile at an owner's edge to rock, if that leaves the map valid. Tells whether it did.
    pub(super) fn close(&mut self, tile: IVec2, owner: Owner) -> bool {
        let may_close = !self.pinned.get(tile) && is_on_edge(self.ring(tile, owner));
        if may_close {
            self.set(tile, Owner::Rock);
        }
        may_close
    }

    /// Turns a tile to rock if a room lies all round it. Tells whether it did.
    pub(super) fn raise_island(&mut self, tile: IVec2, owner: Owner) -> bool {
        let is_room = matches!(owner, Owner::Room(_));
        let may_close = is_room && !self.pinned.get(tile) && self.ring(tile, owner) == u8::MAX;
        if may_close {
            self.set(tile, Owner::Rock);
        }
        may_close
    }
}

/// Whether a tile has a piece on one side and not on the other. Such a tile can be given or taken
/// without joining or parting anything, and without leaving two tiles that meet only at a corner.
fn is_on_edge(ring: u8) -> bool {
    const SIDE_BITS: u8 = 0b0101_0101;
    (ring ^ ring.rotate_left(1)).count_ones() == 2 && !matches!(ring & SIDE_BITS, 0 | SIDE_BITS)
}
