//! A corridor's outline, and the clearance that it must keep.

use alloc::borrow::Cow;

use smallvec::SmallVec;
use tapiti_geom::{Gauge, IVec2, Polygon, Route};

use crate::model::{Corridor, PlaceId, RoomId};

/// A corridor along a route, with the validator's own tests of clearance, for a router to try first.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Passage {
    /// Where it leads from and to.
    pub ends: [PlaceId; 2],
    /// Its centre line.
    pub route: Route,
    /// The strip around that.
    pub outline: Polygon,
}

impl Passage {
    /// A corridor of this gauge.
    #[inline]
    pub fn new(ends: [PlaceId; 2], route: Route, gauge: &Gauge) -> Self {
        Self { ends, route, outline: route.outline(gauge) }
    }

    /// Whether it comes too near to a room with this outline.
    #[inline]
    pub fn crowds_room(&self, room: RoomId, outline: &Polygon, gauge: &Gauge) -> bool {
        !self.leaves_for_good(room, outline, gauge)
            && self.beside_room(room, gauge).is_near(outline, gauge.clearance())
    }

    /// Whether a room lies behind the line of its door, and it keeps the clearance from that line.
    /// Most corridors do, which spares comparing the outlines.
    #[inline]
    fn leaves_for_good(&self, room: RoomId, outline: &Polygon, gauge: &Gauge) -> bool {
        let end = match self.ends.map(|end| end == room.into()) {
            [true, false] => 0,
            [false, true] => 1,
            _ => return false,
        };
        let (door, points) = (self.route.ends()[end], self.route.points());
        let (out, around) = (door.direction(), outline.bounds());
        let ahead = |point: &IVec2| out.step().dot(point - door.position());
        let (clearance, step) = (out.steps(gauge.clearance()) as i32, out.step().length_squared());
        let bend = if self.route.bends() == 0 { 0 } else { gauge.half_width(out) as i32 };
        let is_behind = match out.is_diagonal() {
            true => outline.corners().iter().all(|corner| ahead(corner) <= 0),
            false => ahead(&around.min()).max(ahead(&around.max())) <= 0,
        };
        let too_near = self.outline.corners().iter().filter(|it| ahead(it) < clearance * step);
        is_behind
            && ahead(&points[if end == 0 { 1 } else { points.len() - 2 }]) >= (clearance + bend) * step
            // Those two are the door's posts.
            && too_near.count() == 2
    }

    /// Whether it comes too near to another.
    #[inline]
    pub fn crowds(&self, other: &Self, gauge: &Gauge) -> bool {
        self.beside(other, gauge).is_near(&other.beside(self, gauge), gauge.clearance())
    }

    /// What must keep the clearance from a room: all, but for that much behind a door of it.
    #[inline]
    pub fn beside_room(&self, room: RoomId, gauge: &Gauge) -> Cow<'_, Polygon> {
        self.without(
            self.ends.map(|end| if end == room.into() { gauge.clearance() } else { 0 }),
            gauge,
        )
    }

    /// What must keep the clearance from another: all, but for the square around a shared junction.
    #[inline]
    pub fn beside(&self, other: &Self, gauge: &Gauge) -> Cow<'_, Polygon> {
        let is_shared = |end| matches!(end, PlaceId::Junction(_)) && other.ends.contains(&end);
        self.without(
            self.ends.map(|end| if is_shared(end) { Self::junction_reach(gauge) } else { 0 }),
            gauge,
        )
    }

    /// Half the side of the square around a junction in which its arms may be close.
    #[inline]
    pub const fn junction_reach(gauge: &Gauge) -> u32 {
        gauge.width() / 2 + gauge.clearance()
    }

    #[inline]
    fn without(&self, cuts: [u32; 2], gauge: &Gauge) -> Cow<'_, Polygon> {
        match cuts {
            [0, 0] => Cow::Borrowed(&self.outline),
            _ => Cow::Owned(self.route.trimmed_outline(cuts, gauge)),
        }
    }
}

impl From<Passage> for Corridor {
    #[inline]
    fn from(Passage { ends: [from, to], route, outline }: Passage) -> Self {
        Self { from, to, path: SmallVec::from_slice(route.points()), outline }
    }
}
