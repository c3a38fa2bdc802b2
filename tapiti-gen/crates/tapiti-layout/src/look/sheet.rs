//! A value for each tile of a rectangle.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_geom::{Bounds, IVec2};

pub(super) const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// The eight neighbours in order round a tile. Those at even positions share a side with it.
pub(super) const AROUND: [IVec2; 8] = [
    IVec2::X,
    IVec2::ONE,
    IVec2::Y,
    IVec2::new(-1, 1),
    IVec2::NEG_X,
    IVec2::NEG_ONE,
    IVec2::NEG_Y,
    IVec2::new(1, -1),
];

/// Space for so many tiles is enough for most lists, and still a small block for the allocator.
pub(super) const USUAL_COUNT: usize = 64;

/// The tiles of a box, both corners included, in reading order.
pub(super) fn tiles_in(bounds: Bounds) -> impl Iterator<Item = IVec2> + Clone {
    let (min, max) = (bounds.min(), bounds.max());
    (min.y..max.y + 1).flat_map(move |y| (min.x..max.x + 1).map(move |x| IVec2::new(x, y)))
}

/// Like `collect`, which would step through nested rows one tile at a time and so be much slower.
#[inline]
pub(super) fn gathered<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut all = Vec::with_capacity(USUAL_COUNT);
    items.for_each(|item| all.push(item));
    all
}

/// The least box that holds some tiles, or the origin if there are none.
pub(super) fn bounds_of(tiles: impl IntoIterator<Item = IVec2>) -> Bounds {
    let corners = tiles.into_iter().map(|tile| (tile, tile));
    let (min, max) = corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
    Bounds::new(min, max)
}

/// Every tile beyond its bounds has the value that it was filled with, and keeps that.
#[derive(Clone)]
pub(super) struct Sheet<T> {
    origin: IVec2,
    size: IVec2,
    values: Vec<T>,
    beyond: T,
}

impl<T: Copy> Sheet<T> {
    pub(super) fn new(bounds: Bounds, fill: T) -> Self {
        let size = bounds.size().as_ivec2() + 1;
        let values = vec![fill; size.x as usize * size.y as usize];
        Self { origin: bounds.min(), size, values, beyond: fill }
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds::new(self.origin, self.origin + self.size - 1)
    }

    #[inline]
    fn index(&self, tile: IVec2) -> Option<usize> {
        let (x, y) = (tile.x - self.origin.x, tile.y - self.origin.y);
        let is_inside = (x as u32) < self.size.x as u32 && (y as u32) < self.size.y as u32;
        is_inside.then(|| y as usize * self.size.x as usize + x as usize)
    }

    #[inline]
    pub(super) fn get(&self, tile: IVec2) -> T {
        self.index(tile).map_or(self.beyond, |index| self.values[index])
    }

    #[inline]
    pub(super) fn set(&mut self, tile: IVec2, value: T) {
        if let Some(index) = self.index(tile) {
            self.values[index] = value;
        }
    }

    pub(super) fn set_all(&mut self, tiles: &[IVec2], value: T) {
        let (origin, size, values) = (self.origin, self.size.as_uvec2(), &mut self.values[..]);
        for tile in tiles {
            let at = (tile - origin).as_uvec2();
            if at.x < size.x && at.y < size.y {
                values[at.y as usize * size.x as usize + at.x as usize] = value;
            }
        }
    }

    /// The values of a tile's neighbours, as [`AROUND`] orders them.
    #[inline]
    pub(super) fn around(&self, tile: IVec2) -> [T; 8] {
        let (Some(first), Some(_)) = (self.index(tile - 1), self.index(tile + 1)) else {
            return AROUND.map(|step| self.get(tile + step));
        };
        let row = |nth: usize| &self.values[first + nth * self.size.x as usize..][..3];
        let (above, level, below) = (row(0), row(1), row(2));
        [level[2], below[2], below[1], below[0], level[0], above[0], above[1], above[2]]
    }

    /// Lets `edit` change those of its tiles that lie in a box, in reading order.
    #[inline]
    pub(super) fn edit(&mut self, area: Bounds, mut edit: impl FnMut(IVec2, &mut T)) {
        let (min, max) = (area.min().max(self.origin), area.max().min(self.origin + self.size - 1));
        for y in min.y..max.y + 1 {
            let Some(first) = self.index(IVec2::new(min.x, y)) else { return };
            for (x, value) in (min.x..max.x + 1).zip(&mut self.values[first..]) {
                edit(IVec2::new(x, y), value);
            }
        }
    }

    /// The least box that holds the tiles whose values pass a test, or the origin if none does.
    pub(super) fn bounds_where(&self, passes: impl Fn(&T) -> bool) -> Bounds {
        let rows = (0..).zip(self.values.chunks(self.size.x as usize));
        let ends = rows.filter_map(|(y, row)| {
            let tile = |x: usize| self.origin + IVec2::new(x as i32, y);
            Some([tile(row.iter().position(&passes)?), tile(row.iter().rposition(&passes)?)])
        });
        bounds_of(ends.flatten())
    }

    /// Each row with its first tile.
    pub(super) fn rows(&self) -> impl Iterator<Item = (IVec2, &[T])> {
        let firsts = (0..).map(|y| self.origin + IVec2::Y * y);
        firsts.zip(self.values.chunks(self.size.x as usize))
    }

    /// Each tile with its value, in reading order.
    pub(super) fn entries(&self) -> impl Iterator<Item = (IVec2, T)> + Clone {
        let rows = (self.origin.y..).zip(self.values.chunks(self.size.x as usize));
        rows.flat_map(|(y, row)| {
            (self.origin.x..).zip(row).map(move |(x, &value)| (IVec2::new(x, y), value))
        })
    }
}

impl Sheet<bool> {
    /// Marks the unmarked tiles that can be reached from `start` over open ones, and lists them,
    /// the nearest first.
    pub(super) fn flood(&mut self, start: IVec2, is_open: impl Fn(IVec2) -> bool) -> Vec<IVec2> {
        let mut found = Vec::with_capacity(self.values.len());
        let mut visit = |tile: IVec2, found: &mut Vec<IVec2>| {
            if let Some(index) = self.index(tile)
                && !self.values[index]
                && is_open(tile)
            {
                self.values[index] = true;
                found.push(tile);
            }
        };
        visit(start, &mut found);
        let mut next = 0;
        while let Some(&tile) = found.get(next) {
            next += 1;
            for side in SIDES {
                visit(tile + side, &mut found);
            }
        }
        found
    }
}
