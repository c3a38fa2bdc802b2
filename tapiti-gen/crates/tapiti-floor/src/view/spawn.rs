//! Free places in a room.

use alloc::vec::Vec;
use core::iter;

use tapiti_core::Stream;
use tapiti_geom::{Gauge, IVec2, Polygon};

use crate::floor::Opening;
use crate::model::Room;

/// A free patch of a hundredth of the room is missed about once in 23,000 times.
const DRAWS: usize = 1000;
/// Each point is held against all before it, so there must be an end.
const MAX_POINTS: usize = 1024;

/// What spawn points keep off, in one room.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SpawnArea {
    /// The ground before each door, the obstacles, and the floor that is taken or cut off.
    pub(super) barred: Vec<Polygon>,
    /// The middles and radii of the furniture, and of the room's own middle.
    discs: Vec<(IVec2, u32)>,
}

impl SpawnArea {
    pub(super) fn new(room: &Room, openings: &[Opening], gauge: &Gauge) -> Self {
        let porch = |&Opening { posts: [left, right], normal }: &Opening| {
            let inward = -normal.step() * normal.steps(gauge.exit()) as i32;
            Polygon::new([left, right, right + inward, left + inward]).ok()
        };
        let obstacles = room.patches().iter().filter(|patch| !patch.terrain.is_walkable());
        let obstacles = obstacles.flat_map(|patch| patch.polygons.iter().cloned());
        let furniture = room.furniture.iter().map(|piece| (piece.center, piece.radius));
        Self {
            barred: openings.iter().filter_map(porch).chain(obstacles).collect(),
            discs: furniture.chain([(room.center(), gauge.width() / 2)]).collect(),
        }
    }

    pub(super) fn points(
        &self,
        outline: &Polygon,
        radius: u32,
        mut stream: Stream,
    ) -> impl Iterator<Item = IVec2> {
        let (min, max) = (outline.bounds().min(), outline.bounds().max());
        let mut taken = Vec::new();
        iter::from_fn(move || {
            let draw = || IVec2::new(stream.between(min.x, max.x), stream.between(min.y, max.y));
            let point = iter::repeat_with(draw).take(DRAWS).find(|&point| {
                let is_off = |center: IVec2, other: u32| {
                    let [x, y] = (point - center).to_array().map(i64::from);
                    x * x + y * y >= (i64::from(radius) + i64::from(other)).pow(2)
                };
                // This goes first, so the radius is no larger than a room in what follows.
                outline.contains_disc(point, radius)
                    && self.barred.iter().all(|it| !it.is_near_point(point, radius))
                    && self.discs.iter().all(|&(center, radius)| is_off(center, radius))
                    && taken.iter().all(|&other| is_off(other, radius))
            })?;
            taken.push(point);
            Some(point)
        })
        .take(MAX_POINTS)
        .fuse()
    }
}
