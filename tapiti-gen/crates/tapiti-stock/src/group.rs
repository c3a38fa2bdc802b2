//! Finds tiles for the members of one draw.

use alloc::vec::Vec;

use tapiti_core::{Sort, Stream};
use tapiti_floor::{RoomId, square};
use tapiti_geom::{Alphabet, IVec2, neighbours};

use crate::ground::{Flag, Ground};
use crate::kind::Kind;
use crate::spot::Spot;

pub(crate) struct Wish<'a> {
    pub(crate) kind: &'a Kind,
    /// How many are wanted. As few as the kind's least will do.
    pub(crate) members: u32,
    pub(crate) room: RoomId,
    pub(crate) spots: &'a [Spot],
    /// Whether they may stand beside a door.
    pub(crate) is_crowded: bool,
}

/// A line through the middle of a room.
#[derive(Clone, Copy)]
struct Mirror {
    /// The coordinate that it changes.
    axis: usize,
    /// That of a tile and that of its image, added up.
    sum: i32,
}

impl Mirror {
    /// The line that runs through a door, or else that which maps most of the room onto itself.
    /// A cavern has none.
    fn of(ground: &Ground<'_>, room: RoomId) -> Option<Self> {
        let space = &ground.spaces[room.index()];
        if ground.storey.floor.rooms()[room.index()].tags().iter().any(|tag| tag == "cavern") {
            return None;
        }
        let tiles = space.tiles.iter().copied();
        let sums = tiles.clone().reduce(IVec2::min)? + tiles.clone().reduce(IVec2::max)?;
        let has_door = |mirror: &Self| {
            space.doors.iter().any(|&door| mirror.image(door, 1).chebyshev_distance(door) <= 1)
        };
        let overlap = |mirror: &Self| {
            let images = tiles.clone().map(|tile| ground.tiles.get(mirror.image(tile, 1)));
            images.filter(|image| image.region() == Some(room.into())).count()
        };
        let mirrors = [0, 1].map(|axis| Self { axis, sum: sums[axis] });
        mirrors.into_iter().max_by(|one, other| {
            has_door(one).cmp(&has_door(other)).then_with(|| overlap(one).cmp(&overlap(other)))
        })
    }

    fn image(self, mut corner: IVec2, size: u32) -> IVec2 {
        corner[self.axis] = self.sum - corner[self.axis] - (size as i32 - 1);
        corner
    }
}

/// A group while it gathers.
struct Group<'a, 'floor> {
    ground: &'a mut Ground<'floor>,
    wish: &'a Wish<'a>,
    mirror: Option<Mirror>,
    /// The squares that it has taken.
    corners: Vec<IVec2>,
}

/// Takes a square for each member, and gives their top left tiles. None if too few find one.
pub(crate) fn place(ground: &mut Ground<'_>, wish: &Wish<'_>, dice: &mut Stream) -> Vec<IVec2> {
    let mirror = if wish.kind.mirrored { Mirror::of(ground, wish.room) } else { None };
    let mut tiles = ground.spaces[wish.room.index()].tiles.clone();
    let mut group = Group { ground, wish, mirror, corners: Vec::new() };
    for mirror in mirror.map(Some).into_iter().chain([None]) {
        group.mirror = mirror;
        for spot in wish.spots {
            // A shuffle that goes only as far as it must.
            for left in (1..=tiles.len()).rev() {
                tiles.swap(dice.below(left as u32) as usize, left - 1);
                if group.gather(tiles[left - 1], spot, dice) || group.ground.is_worn_out() {
                    return group.corners;
                }
            }
        }
    }
    Vec::new()
}

impl Group<'_, '_> {
    /// Stands a leader, and the others as near as they can, in its sight.
    fn gather(&mut self, leader: IVec2, spot: &Spot, dice: &mut Stream) -> bool {
        let Wish { kind, members, spots, .. } = *self.wish;
        if !self.join(leader, spot) {
            return false;
        }
        let at_once = 1 + usize::from(self.mirror.is_some());
        let has_space = |corners: &[IVec2]| corners.len() + at_once <= members as usize;
        if has_space(&self.corners) {
            let reach = kind.size * ((members - 1).isqrt() + 1);
            let near = square(leader - reach as i32, 2 * reach + 1);
            let mut near = Vec::from_iter(near.filter(|&tile| self.ground.is(tile, Flag::Free)));
            self.ground.effort += u64::from(2 * reach + 1).pow(2);
            dice.shuffle(&mut near);
            near.order_by(|tile| tile.distance_squared(leader));
            let choices = spots.iter().flat_map(|spot| near.iter().map(move |&tile| (spot, tile)));
            for (spot, tile) in choices {
                if !has_space(&self.corners) {
                    break;
                }
                let tiles = &self.ground.tiles;
                if tiles.get(tile).region() == Some(self.wish.room.into())
                    && tiles.sees(leader, tile, |_| true)
                {
                    self.join(tile, spot);
                }
            }
        }
        let is_enough = self.corners.len() >= *kind.group.start() as usize;
        while !is_enough && self.leave() {}
        is_enough
    }

    /// Stands one more member, with its image if there is a mirror.
    fn join(&mut self, corner: IVec2, spot: &Spot) -> bool {
        let image = self.mirror.map(|mirror| mirror.image(corner, self.wish.kind.size));
        if !self.stand(corner, spot) {
            return false;
        }
        image.is_none_or(|image| self.stand(image, spot)) || !self.leave()
    }

    /// Takes the last member away, if there is one.
    fn leave(&mut self) -> bool {
        self.corners.pop().map(|corner| self.ground.release(corner, self.wish.kind.size)).is_some()
    }

    fn stand(&mut self, corner: IVec2, spot: &Spot) -> bool {
        let Kind { size, blocks, .. } = *self.wish.kind;
        self.ground.effort += u64::from(size);
        let fits = spot.holds(self.ground, self.wish.room, corner, size)
            && self.is_free(corner, spot)
            && !(self.wish.kind.hostile && self.sees_arrival(corner))
            && !(blocks && self.is_in_the_way(corner));
        if fits {
            self.ground.take(corner, size, blocks);
            self.corners.push(corner);
        }
        fits
    }

    fn is_free(&self, corner: IVec2, spot: &Spot) -> bool {
        let Wish { kind, room, is_crowded, .. } = *self.wish;
        let is_free = |tile| {
            let is = |flag| self.ground.is(tile, flag);
            let is_kept_clear = is(Flag::Marked) || is(Flag::ByDoor) && !is_crowded;
            is(Flag::Free) && (!is_kept_clear || spot.names_marker(self.ground, room, tile))
        };
        square(corner, kind.size).all(is_free)
            && self.ground.tiles.get(corner).region() == Some(room.into())
    }

    /// With every door open.
    fn sees_arrival(&self, corner: IVec2) -> bool {
        let (tiles, start) = (&self.ground.tiles, self.ground.tiles.start());
        let mut arrivals = self.ground.storey.arrivals.iter().chain([&start]);
        let own = square(corner, self.wish.kind.size);
        arrivals.any(|&arrival| own.clone().any(|tile| tiles.sees(tile, arrival, |_| false)))
    }

    /// Whether blocking a square would cover the room's middle, cut a way, or leave it or a
    /// neighbour with no side to walk up to.
    fn is_in_the_way(&self, corner: IVec2) -> bool {
        let (ground, size) = (&*self.ground, self.wish.kind.size);
        let is_own = |tile: IVec2| (tile - corner).as_uvec2().max_element() < size;
        let is_blocked = |tile| ground.is(tile, Flag::Blocked);
        let is_open = |tile| {
            ground.tiles.get(tile).is_walkable()
                && !(is_own(tile) || is_blocked(tile) || ground.tiles.furniture_at(tile).is_some())
        };
        let sides = |tile| neighbours(tile, Alphabet::Four);
        let around = || square(corner, size).flat_map(sides);
        is_own(ground.spaces[self.wish.room.index()].center)
            || !around().any(is_open)
            || around().any(|tile| is_blocked(tile) && !sides(tile).any(is_open))
            || ground.tiles.cuts_way_among(corner, size, is_blocked)
    }
}
