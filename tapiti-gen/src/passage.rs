//! A corridor's outline, and the clearance that it must keep.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_geom::{Gauge, Polygon, Route};

use crate::model::{Corridor, Place, RoomId};

/// A corridor as clearance tests see it. Its outline is always that of its route.
#[derive(Clone)]
pub(crate) struct Passage {
    pub(crate) ends: [Place; 2],
    pub(crate) route: Route,
    pub(crate) outline: Polygon,
}

impl Passage {
    pub(crate) fn new(ends: [Place; 2], route: Route, gauge: &Gauge) -> Self {
        Self { ends, route, outline: route.outline(gauge) }
    }

    #[inline]
    pub(crate) fn crowds_room(&self, room: RoomId, outline: &Polygon, gauge: &Gauge) -> bool {
        self.beside_room(room, gauge).is_near(outline, gauge.clearance())
    }

    #[inline]
    pub(crate) fn crowds(&self, other: &Self, gauge: &Gauge) -> bool {
        self.beside(other, gauge).is_near(&other.beside(self, gauge), gauge.clearance())
    }

    /// What must keep the clearance from a room: all, but for that much behind a door of it.
    #[inline]
    pub(crate) fn beside_room(&self, room: RoomId, gauge: &Gauge) -> Cow<'_, Polygon> {
        self.without(
            self.ends.map(|end| if end == room.into() { gauge.clearance() } else { 0 }),
            gauge,
        )
    }

    /// What must keep the clearance from another: all, but for the square around a shared junction.
    #[inline]
    pub(crate) fn beside(&self, other: &Self, gauge: &Gauge) -> Cow<'_, Polygon> {
        let is_shared = |end| matches!(end, Place::Junction(_)) && other.ends.contains(&end);
        self.without(
            self.ends.map(|end| if is_shared(end) { junction_reach(gauge) } else { 0 }),
            gauge,
        )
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
    fn from(Passage { ends: [from, to], route, outline }: Passage) -> Self {
        Self { from, to, path: SmallVec::from_slice(route.points()), outline, requires: Vec::new() }
    }
}

/// Half the side of the square around a junction in which its arms may be close.
pub(crate) fn junction_reach(gauge: &Gauge) -> u32 {
    gauge.width() / 2 + gauge.clearance()
}
