//! Boxes whose sides follow the axes.

use glam::{IVec2, UVec2};

/// A closed box whose sides follow the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "[IVec2; 2]", into = "[IVec2; 2]"))]
pub struct Bounds {
    min: IVec2,
    max: IVec2,
}

impl Bounds {
    /// The box with these opposite corners, in any order.
    #[inline]
    pub fn new(a: IVec2, b: IVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The smallest box around `points`, which must not be empty.
    #[inline]
    pub(crate) fn around(points: &[IVec2]) -> Self {
        let first = Self { min: points[0], max: points[0] };
        points[1..].iter().fold(first, |b, &p| Self { min: b.min.min(p), max: b.max.max(p) })
    }

    /// The top left corner.
    #[inline]
    pub const fn min(self) -> IVec2 {
        self.min
    }

    /// The bottom right corner.
    #[inline]
    pub const fn max(self) -> IVec2 {
        self.max
    }

    /// Width and height.
    #[inline]
    pub const fn size(self) -> UVec2 {
        UVec2::new(self.max.x.abs_diff(self.min.x), self.max.y.abs_diff(self.min.y))
    }

    /// The middle, rounded up and to the left.
    #[inline]
    pub fn center(self) -> IVec2 {
        self.min + (self.size() / 2).as_ivec2()
    }

    /// This box with each side moved out by `margin`.
    #[inline]
    #[must_use]
    pub fn grown(self, margin: u32) -> Self {
        let margin = UVec2::splat(margin);
        Self {
            min: self.min.saturating_sub_unsigned(margin),
            max: self.max.saturating_add_unsigned(margin),
        }
    }

    /// Whether `point` is inside or on the border.
    #[inline]
    pub fn contains(self, point: IVec2) -> bool {
        self.encloses(Self { min: point, max: point })
    }

    /// Whether all of `other` is inside or on the border.
    #[inline]
    pub fn encloses(self, other: Self) -> bool {
        (self.min.cmple(other.min) & other.max.cmple(self.max)).all()
    }

    /// Whether the two share a point.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }

    /// Whether the boxes are less than `distance` apart. Their coordinates must be in range.
    #[inline]
    pub(crate) fn is_near(self, other: Self, distance: u32) -> bool {
        let gap = (self.min - other.max).max(other.min - self.max).max(IVec2::ZERO);
        (crate::exact::dot(gap, gap) as u64) < u64::from(distance).pow(2)
    }
}

impl From<[IVec2; 2]> for Bounds {
    fn from([a, b]: [IVec2; 2]) -> Self {
        Self::new(a, b)
    }
}

impl From<Bounds> for [IVec2; 2] {
    fn from(bounds: Bounds) -> Self {
        [bounds.min, bounds.max]
    }
}
