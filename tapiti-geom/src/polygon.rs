//! Polygons on the lattice, and the clearance between them.

use glam::IVec2;
use smallvec::SmallVec;

use crate::error::in_range;
use crate::exact::{cross, dot, point_is_within, segment_is_within};
use crate::{Bounds, GeometryError};

/// Holds a rectangle, an L, an octagon or a corridor of two bends without allocating.
pub(crate) type Corners = SmallVec<[IVec2; 8]>;

/// A closed region with corners on whole pixels, clockwise on a screen (y down).
///
/// With serde it is the list of its corners.
///
/// ```
/// use tapiti_geom::{Bounds, IVec2, Polygon};
///
/// let square = Polygon::try_from(Bounds::new(IVec2::ZERO, IVec2::splat(10)))?;
/// let triangle = Polygon::new([[13, 14], [30, 14], [13, 30]].map(IVec2::from))?;
///
/// // Their nearest corners are exactly 5 apart.
/// assert!(!square.is_near(&triangle, 5));
/// assert!(square.is_near(&triangle, 6));
/// # Ok::<(), tapiti_geom::GeometryError>(())
/// ```
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Polygon {
    corners: Corners,
    bounds: Bounds,
}

impl Polygon {
    /// The most corners that a polygon may have, which bounds the cost of a clearance test.
    pub const MAX_CORNERS: usize = 1024;

    /// The polygon with these corners, reversed if they run anticlockwise.
    ///
    /// An outline that crosses itself is accepted, and filled by the even-odd rule.
    ///
    /// # Errors
    ///
    /// If a corner is out of range, or there are fewer than 3 or more than
    /// [`MAX_CORNERS`](Self::MAX_CORNERS).
    pub fn new(corners: impl IntoIterator<Item = IVec2>) -> Result<Self, GeometryError> {
        // An iterator may be endless, so what is past the limit is never read.
        let (mut rest, most) = (corners.into_iter(), Self::MAX_CORNERS);
        let mut corners = Corners::with_capacity(rest.size_hint().0.min(most));
        for corner in rest.by_ref().take(most + 1) {
            corners.push(in_range(corner)?);
        }
        if !(3..=most).contains(&corners.len()) {
            let found = corners.len().saturating_add(rest.size_hint().0);
            return Err(GeometryError::PointCount { found, fewest: 3, most });
        }
        let mut polygon = Self::clockwise(corners);
        if polygon.doubled_area() < 0 {
            polygon.corners.reverse();
        }
        Ok(polygon)
    }

    #[inline]
    pub(crate) fn clockwise(corners: Corners) -> Self {
        Self { bounds: Bounds::around(&corners), corners }
    }

    /// The same, where the box around them is at hand.
    #[inline]
    pub(crate) const fn within(corners: Corners, bounds: Bounds) -> Self {
        Self { corners, bounds }
    }

    #[inline]
    pub(crate) fn of_box(bounds: Bounds) -> Self {
        let (min, max) = (bounds.min(), bounds.max());
        let corners = [min, IVec2::new(max.x, min.y), max, IVec2::new(min.x, max.y)];
        Self { corners: Corners::from_slice(&corners), bounds }
    }

    /// The corners. The first is not repeated at the end.
    #[inline]
    pub fn corners(&self) -> &[IVec2] {
        &self.corners
    }

    /// The edges, from the one that starts at the first corner.
    #[inline]
    pub fn edges(&self) -> impl ExactSizeIterator<Item = [IVec2; 2]> + Clone {
        let corners = self.corners();
        (0..corners.len()).map(|i| [corners[i], *corners.get(i + 1).unwrap_or(&corners[0])])
    }

    /// The smallest box around it.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The area in square pixels, which is a multiple of a half.
    ///
    /// Where the outline crosses itself, what it winds around anticlockwise counts as negative.
    pub fn area(&self) -> f64 {
        self.doubled_area() as f64 / 2.0
    }

    fn doubled_area(&self) -> i64 {
        self.sides().map(|[a, b]| cross(a, b)).sum()
    }

    /// Whether `point` is inside or on the outline.
    pub fn contains(&self, point: IVec2) -> bool {
        if !self.bounds.contains(point) {
            return false;
        }
        if self.is_box() {
            return true;
        }
        let mut inside = false;
        let y = point.y;
        for [a, b] in self.sides().filter(|[a, b]| a.y.min(b.y) <= y && y <= a.y.max(b.y)) {
            let side = cross(b - a, point - a);
            if side == 0 && dot(a - point, b - point) <= 0 {
                return true;
            }
            inside ^= (a.y > point.y) != (b.y > point.y) && (side > 0) == (b.y > a.y);
        }
        inside
    }

    /// The edges, from the one that ends at the first corner. That order is the quickest to walk.
    #[inline]
    pub(crate) fn sides(&self) -> impl Iterator<Item = [IVec2; 2]> {
        let corners = self.corners();
        let mut last = corners[corners.len() - 1];
        corners.iter().map(move |&next| [core::mem::replace(&mut last, next), next])
    }

    /// Whether the whole disc is inside. It may touch the outline.
    pub fn contains_disc(&self, center: IVec2, radius: u32) -> bool {
        if self.is_box() {
            return self.bounds.encloses(Bounds::new(center, center).grown(radius));
        }
        !self.has_edge_within(center, radius) && self.contains(center)
    }

    /// Whether some of the region is less than `distance` from `point`.
    #[inline]
    pub fn is_near_point(&self, point: IVec2, distance: u32) -> bool {
        distance > 0
            && self.bounds.grown(distance).contains(point)
            && (self.has_edge_within(point, distance) || self.contains(point))
    }

    fn has_edge_within(&self, point: IVec2, distance: u32) -> bool {
        let reach = Bounds::new(point, point).grown(distance);
        self.sides().any(|edge| may_touch(edge, reach) && point_is_within(point, edge, distance))
    }

    /// The positions in [`edges`](Self::edges) of those less than `distance` from `point`.
    pub fn edges_within(&self, point: IVec2, distance: u32) -> impl Iterator<Item = usize> {
        let reach = Bounds::new(point, point).grown(distance);
        self.edges().enumerate().filter_map(move |(i, [a, b])| {
            let near = may_touch([a, b], reach) && point_is_within(point, [a, b], distance);
            near.then_some(i)
        })
    }

    /// Whether the two regions are less than `distance` apart. Regions that overlap are 0 apart.
    #[inline]
    pub fn is_near(&self, other: &Self, distance: u32) -> bool {
        self.bounds.is_near(other.bounds, distance)
            && (self.is_box() && other.is_box()
                || self.outline_is_within(other, distance)
                || self.contains(other.corners[0])
                || other.contains(self.corners[0]))
    }

    #[inline]
    pub(crate) fn is_box(&self) -> bool {
        let &[a, b, c, d] = self.corners() else { return false };
        (a.y == b.y && b.x == c.x && c.y == d.y && d.x == a.x)
            || (a.x == b.x && b.y == c.y && c.x == d.x && d.y == a.y)
    }

    fn outline_is_within(&self, other: &Self, distance: u32) -> bool {
        // Most edges of the larger outline are dismissed by the smaller one's box alone.
        let (many, few) =
            if self.corners.len() > other.corners.len() { (self, other) } else { (other, self) };
        let inner = distance - 1;
        let reach = few.bounds.grown(inner);
        many.sides().any(|edge| {
            may_touch(edge, reach) && {
                let around = Bounds::new(edge[0], edge[1]).grown(inner);
                few.sides()
                    .any(|own| may_touch(own, around) && segment_is_within(edge, own, distance))
            }
        })
    }
}

/// Whether the box around an edge touches another. Most fail the first or the second test.
#[inline]
pub(crate) fn may_touch([a, b]: [IVec2; 2], other: Bounds) -> bool {
    let (min, max) = (other.min(), other.max());
    a.x.max(b.x) >= min.x && a.x.min(b.x) <= max.x && a.y.max(b.y) >= min.y && a.y.min(b.y) <= max.y
}

// Copies the corners at once, where the derived one would go corner by corner.
impl Clone for Polygon {
    #[inline]
    fn clone(&self) -> Self {
        Self { corners: Corners::from_slice(&self.corners), bounds: self.bounds }
    }
}

impl TryFrom<Bounds> for Polygon {
    type Error = GeometryError;

    #[inline]
    fn try_from(bounds: Bounds) -> Result<Self, GeometryError> {
        let polygon = Self::of_box(bounds);
        polygon.corners.iter().try_for_each(|&corner| in_range(corner).map(drop))?;
        Ok(polygon)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Polygon {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.corners().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Polygon {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(alloc::vec::Vec::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
