//! The centre line of a corridor.

mod detour;
mod outline;
mod solve;

use core::fmt;

use glam::IVec2;

pub(crate) use self::outline::strip;
use crate::error::in_range;
use crate::exact::{cross, dot};
use crate::{Bounds, Direction, Door, GeometryError};

const MAX_POINTS: usize = Route::MAX_BENDS + 2;

/// The centre line of a corridor: segments in the eight directions, with bends of 45° or 90°.
///
/// With serde it is the list of its points.
///
/// ```
/// use tapiti_geom::{Direction, Door, Gauge, IVec2, Route};
///
/// let gauge = Gauge::new(32, 16)?;
/// let from = Door::new(IVec2::new(0, 0), Direction::East)?;
/// let to = Door::new(IVec2::new(100, 80), Direction::North)?;
///
/// let route = Route::one_bend(from, to, &gauge).unwrap();
/// assert_eq!(route.points(), [[0, 0], [100, 0], [100, 80]].map(IVec2::from));
/// assert_eq!(route.outline(&gauge).area(), 180.0 * 32.0);
/// # Ok::<(), tapiti_geom::GeometryError>(())
/// ```
// Unused places stay at their defaults, so that the derived comparisons hold.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Route {
    points: [IVec2; MAX_POINTS],
    headings: [Direction; MAX_POINTS - 1],
    segments: u8,
}

impl Route {
    /// The most bends that a route may have.
    pub const MAX_BENDS: usize = 6;

    /// The route through these points.
    ///
    /// # Errors
    ///
    /// If there are fewer than two points or too many bends, a point is out of range, a segment
    /// follows none of the eight directions, or a bend is neither 45° nor 90°.
    pub fn new(points: &[IVec2]) -> Result<Self, GeometryError> {
        if !(2..=MAX_POINTS).contains(&points.len()) {
            let found = points.len();
            return Err(GeometryError::PointCount { found, fewest: 2, most: MAX_POINTS });
        }
        let mut route = Self::starting_at(in_range(points[0])?);
        for pair in points.windows(2) {
            let (from, to) = (pair[0], in_range(pair[1])?);
            let heading = Direction::between(from, to).ok_or(GeometryError::Skew { from, to })?;
            if route.headings().last().is_some_and(|&last| !is_bend(last, heading)) {
                return Err(GeometryError::Bend { point: from });
            }
            route.push(heading, to);
        }
        Ok(route)
    }

    #[inline]
    fn starting_at(start: IVec2) -> Self {
        let mut points = [IVec2::ZERO; MAX_POINTS];
        points[0] = start;
        Self { points, headings: [Direction::East; MAX_POINTS - 1], segments: 0 }
    }

    #[inline]
    fn push(&mut self, heading: Direction, to: IVec2) {
        self.headings[usize::from(self.segments)] = heading;
        self.segments += 1;
        self.points[usize::from(self.segments)] = to;
    }

    /// Its two ends, with its bends between them.
    #[inline]
    pub fn points(&self) -> &[IVec2] {
        &self.points[..=usize::from(self.segments)]
    }

    /// The direction of each segment.
    #[inline]
    pub fn headings(&self) -> &[Direction] {
        &self.headings[..usize::from(self.segments)]
    }

    /// How many bends it has.
    #[inline]
    pub fn bends(&self) -> usize {
        usize::from(self.segments) - 1
    }

    /// Its first and its last point, each facing along the corridor.
    #[inline]
    pub fn ends(&self) -> [Door; 2] {
        let last = self.bends();
        [
            Door { position: self.points[0], direction: self.headings[0] },
            Door { position: self.points[last + 1], direction: self.headings[last].opposite() },
        ]
    }

    /// The smallest box around the centre line.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.points())
    }

    /// The direction and the length in steps of each segment.
    #[inline]
    pub fn segments(&self) -> impl ExactSizeIterator<Item = (Direction, u32)> + Clone {
        (0..usize::from(self.segments)).map(|i| (self.headings[i], self.steps(i) as u32))
    }

    #[inline]
    fn steps(&self, segment: usize) -> i32 {
        (self.points[segment + 1] - self.points[segment]).abs().max_element()
    }

    /// The straight steps and the diagonal steps in all.
    #[inline]
    fn total_steps(&self) -> [u32; 2] {
        let (mut all, mut diagonal) = (0, 0);
        for (heading, steps) in self.segments() {
            all += steps;
            diagonal += steps * u32::from(heading.is_diagonal());
        }
        [all - diagonal, diagonal]
    }

    /// Its length in pixels, with the same bits on every platform.
    #[inline]
    pub fn length(&self) -> f64 {
        let [straight, diagonal] = self.total_steps().map(f64::from);
        straight + diagonal * core::f64::consts::SQRT_2
    }

    /// Whether it is longer than `length` pixels, exactly.
    #[inline]
    pub fn is_longer_than(&self, length: u32) -> bool {
        let [straight, diagonal] = self.total_steps().map(u64::from);
        u64::from(length).checked_sub(straight).is_none_or(|rest| 2 * diagonal.pow(2) > rest.pow(2))
    }

    /// The same line from its other end.
    #[must_use]
    pub fn reversed(&self) -> Self {
        let mut route = *self;
        let segments = usize::from(self.segments);
        route.points[..=segments].reverse();
        route.headings[..segments].reverse();
        route.headings[..segments].iter_mut().for_each(|heading| *heading = heading.opposite());
        route
    }

    /// The parts before and after `point`, if that lies strictly inside a segment: the first such,
    /// where the route crosses itself.
    pub fn split_at(&self, point: IVec2) -> Option<[Self; 2]> {
        let segment = (0..=self.bends()).find(|&i| self.passes(i, point))?;
        let (mut before, mut after) = (Self::starting_at(self.points[0]), Self::starting_at(point));
        (0..segment).for_each(|i| before.push(self.headings[i], self.points[i + 1]));
        before.push(self.headings[segment], point);
        (segment..=self.bends()).for_each(|i| after.push(self.headings[i], self.points[i + 1]));
        Some([before, after])
    }

    #[inline]
    fn passes(&self, segment: usize, point: IVec2) -> bool {
        let heading = Some(self.headings[segment]);
        Direction::between(self.points[segment], point) == heading
            && Direction::between(point, self.points[segment + 1]) == heading
    }

    /// The first whole pixel along this route at which `other` crosses it at a right angle,
    /// strictly inside a segment of each.
    pub fn crossing(&self, other: &Self) -> Option<IVec2> {
        let meeting = |i: usize, j: usize| {
            let (along, across) = (self.headings[i].step(), other.headings[j].step());
            if dot(along, across) != 0 {
                return None;
            }
            let steps = cross(other.points[j] - self.points[i], across) / cross(along, across);
            let point = self.points[i] + along * steps as i32;
            (self.passes(i, point) && other.passes(j, point)).then_some((steps, point))
        };
        (0..=self.bends()).find_map(|i| {
            let meetings = (0..=other.bends()).filter_map(|j| meeting(i, j));
            meetings.min_by_key(|&(steps, _)| steps).map(|(_, point)| point)
        })
    }
}

#[inline]
fn is_bend(from: Direction, to: Direction) -> bool {
    matches!(from.turn_to(to).abs(), 1 | 2)
}

impl fmt::Debug for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Route").field(&self.points()).finish()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Route {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.points().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Route {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(&alloc::vec::Vec::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
