//! Boxes read as rectangles of tiles, both corners included.

use tapiti_geom::{Bounds, IVec2};

pub(crate) trait Rect: Sized {
    fn at(origin: IVec2, size: IVec2) -> Self;
    /// The tiles from `min` to `max`, if there are any.
    fn between(min: IVec2, max: IVec2) -> Option<Self>;
    /// How many tiles wide and high it is.
    fn span(self) -> IVec2;
    fn moved(self, step: IVec2) -> Self;
    fn overlap(self, other: Self) -> Option<Self>;
    fn hull(self, other: Self) -> Self;
    /// How many steps along the axes lead from the one to the other.
    fn distance(self, other: Self) -> i32;
    fn nearest(self, tile: IVec2) -> IVec2;
    /// Row by row.
    fn tiles(self) -> impl DoubleEndedIterator<Item = IVec2>;
}

impl Rect for Bounds {
    #[inline]
    fn at(origin: IVec2, size: IVec2) -> Self {
        Self::new(origin, origin + size - 1)
    }

    #[inline]
    fn between(min: IVec2, max: IVec2) -> Option<Self> {
        min.cmple(max).all().then(|| Self::new(min, max))
    }

    #[inline]
    fn span(self) -> IVec2 {
        self.max() - self.min() + 1
    }

    #[inline]
    fn moved(self, step: IVec2) -> Self {
        Self::new(self.min() + step, self.max() + step)
    }

    #[inline]
    fn overlap(self, other: Self) -> Option<Self> {
        Self::between(self.min().max(other.min()), self.max().min(other.max()))
    }

    #[inline]
    fn hull(self, other: Self) -> Self {
        Self::new(self.min().min(other.min()), self.max().max(other.max()))
    }

    #[inline]
    fn distance(self, other: Self) -> i32 {
        (self.min() - other.max()).max(other.min() - self.max()).max(IVec2::ZERO).element_sum()
    }

    #[inline]
    fn nearest(self, tile: IVec2) -> IVec2 {
        tile.max(self.min()).min(self.max())
    }

    fn tiles(self) -> impl DoubleEndedIterator<Item = IVec2> {
        let (min, max) = (self.min(), self.max());
        (min.y..max.y + 1).flat_map(move |y| (min.x..max.x + 1).map(move |x| IVec2::new(x, y)))
    }
}
