//! Finding the boxes near a box.

use alloc::vec;
use alloc::vec::Vec;

use glam::{IVec2, UVec2};

use crate::Bounds;

/// Cells are enlarged until there are no more than this, so that any area costs bounded memory.
const MAX_CELLS: u64 = 1 << 18;
/// A box over more cells than this is kept on one list that every search reads.
const MAX_CELLS_A_BOX: u32 = 64;
/// No list is long enough to have this position.
const NONE: u32 = u32::MAX;
const BOXES_A_BUCKET: usize = 5;
/// The bits of a coordinate in a [`key`].
const COARSE_BITS: u32 = 13;
/// The spare top bit of each field of a key, which a subtraction may borrow.
const GUARDS: u64 = key([2 << COARSE_BITS; 2], [2 << COARSE_BITS; 2]) | 0b1010 << 60;
/// A key that passes no test.
const NO_BOX: u64 = 1 << COARSE_BITS;

/// Boxes with a value each, filed in cells so that a search costs only its neighbourhood.
///
/// ```
/// use tapiti_geom::{Bounds, IVec2, SpatialGrid};
///
/// let square = |x, y| Bounds::new(IVec2::new(x, y), IVec2::new(x + 50, y + 50));
/// let mut grid = SpatialGrid::new(Bounds::new(IVec2::ZERO, IVec2::splat(1000)), 128);
/// grid.insert(square(0, 0), "hall");
/// grid.insert(square(700, 700), "crypt");
///
/// assert_eq!(grid.find(square(40, 40), Some), Some(&"hall"));
/// assert_eq!(grid.find(square(300, 300), Some), None);
/// ```
#[derive(Clone, Debug)]
pub struct SpatialGrid<T> {
    area: Bounds,
    /// Cells are 2 to this power wide.
    shift: u32,
    columns: usize,
    /// The newest boxes of each cell, and after those the newest of the oversized boxes.
    heads: Vec<Bucket>,
    full: Vec<Bucket>,
    values: Vec<(Bounds, T)>,
    /// A step of a coordinate in a key is 2 to this power long.
    grain: u32,
}

/// One cache line, so that a search of a vast grid waits for memory about once for each cell.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Bucket {
    /// The [`key`] of each box. They fill from the last to the first.
    boxes: [u64; BOXES_A_BUCKET],
    /// The position of each one's value.
    values: [u32; BOXES_A_BUCKET],
    /// The bucket that filled before this one.
    older: u32,
}

impl Bucket {
    const fn after(older: u32) -> Self {
        Self { boxes: [NO_BOX; BOXES_A_BUCKET], values: [NONE; BOXES_A_BUCKET], older }
    }
}

/// Four coarse coordinates in one word. A box may touch a query only if none of its fields is greater
/// than the query's, which one subtraction tells.
#[inline]
const fn key([a, b]: [u32; 2], [c, d]: [u32; 2]) -> u64 {
    a as u64 | (b as u64) << 15 | (c as u64) << 30 | (d as u64) << 45
}

/// The last two fields of a key, one for each axis.
#[inline]
const fn flags(x: bool, y: bool) -> u64 {
    (x as u64) << 60 | (y as u64) << 62
}

impl<T> SpatialGrid<T> {
    /// An empty grid for boxes that lie mostly inside `area` and are about `cell` pixels wide.
    ///
    /// Other boxes are found just as surely, only more slowly.
    pub fn new(area: Bounds, cell: u32) -> Self {
        let span = |length: u32, shift: u32| u64::from(length >> shift) + 1;
        let cells = |shift| span(area.size().x, shift).saturating_mul(span(area.size().y, shift));
        let mut shift = cell.max(1).ilog2();
        while cells(shift) > MAX_CELLS {
            shift += 1;
        }
        let heads = vec![Bucket::after(NONE); cells(shift) as usize + 1];
        let columns = span(area.size().x, shift) as usize;
        let grain =
            (area.size().max_element() >> COARSE_BITS).checked_ilog2().map_or(0, |it| it + 1);
        Self { area, shift, columns, heads, full: Vec::new(), values: Vec::new(), grain }
    }

    /// Makes room for about `boxes` more, so that inserting them seldom allocates.
    pub fn reserve(&mut self, boxes: usize) {
        let boxes = boxes.min(MAX_CELLS as usize);
        self.full.reserve(boxes / 2);
        self.values.reserve(boxes);
    }

    #[inline]
    fn offset(&self, point: IVec2) -> UVec2 {
        let inside = point.max(self.area.min()).min(self.area.max());
        inside.wrapping_sub(self.area.min()).as_uvec2()
    }

    /// The key of two offsets, of which the second counts backward.
    #[inline]
    fn key(&self, forward: UVec2, backward: UVec2) -> u64 {
        key(
            (forward >> self.grain).into(),
            ((1 << COARSE_BITS) - 1 - (backward >> self.grain)).into(),
        )
    }

    /// Files `value` under `bounds`.
    pub fn insert(&mut self, bounds: Bounds, value: T) {
        let (min, max) = (self.offset(bounds.min()), self.offset(bounds.max()));
        let (first, last, key) = (min >> self.shift, max >> self.shift, self.key(min, max));
        let oversized = self.heads.len() - 1;
        let mut file = |cell: usize, key: u64| {
            let head = &mut self.heads[cell];
            let mut free = head.values.iter().filter(|&&it| it == NONE).count();
            if free == 0 {
                self.full.push(core::mem::replace(head, Bucket::after(self.full.len() as u32)));
                free = BOXES_A_BUCKET;
            }
            (head.boxes[free - 1], head.values[free - 1]) = (key, self.values.len() as u32);
        };
        if (last - first + 1).element_product() > MAX_CELLS_A_BOX {
            file(oversized, key);
        } else {
            for y in first.y..last.y + 1 {
                for x in first.x..last.x + 1 {
                    file(
                        y as usize * self.columns + x as usize,
                        key | flags(x > first.x, y > first.y),
                    );
                }
            }
        }
        self.values.push((bounds, value));
    }

    /// Calls `visit` once with each value whose box touches `bounds`, until it gives an answer.
    ///
    /// The order is the same on every platform, but may change from one release to the next.
    #[inline]
    pub fn find<'a, A>(
        &'a self,
        bounds: Bounds,
        mut visit: impl FnMut(&'a T) -> Option<A>,
    ) -> Option<A> {
        let (min, max) = (self.offset(bounds.min()), self.offset(bounds.max()));
        let (first, last, query) =
            (min >> self.shift, max >> self.shift, self.key(max, min) | GUARDS);
        for y in first.y..last.y + 1 {
            for x in first.x..last.x + 1 {
                let head = &self.heads[y as usize * self.columns + x as usize];
                // Two boxes share many cells, but only the first of them counts. So past the first
                // column or row, a box counts only if it begins there.
                let query = query | flags(x == first.x, y == first.y);
                if let Some(answer) = self.search(head, bounds, query, &mut visit) {
                    return Some(answer);
                }
            }
        }
        let oversized = self.heads.last().filter(|head| head.values[BOXES_A_BUCKET - 1] != NONE)?;
        self.search(oversized, bounds, query, &mut visit)
    }

    /// Visits the boxes of one cell that pass the query's key and touch `bounds`, the newest first.
    #[inline]
    fn search<'a, A>(
        &'a self,
        mut bucket: &'a Bucket,
        bounds: Bounds,
        query: u64,
        visit: &mut impl FnMut(&'a T) -> Option<A>,
    ) -> Option<A> {
        loop {
            // All are tested before any is visited, which leaves few branches to guess.
            let passes = |key: &u64| u32::from(!(query - key) & GUARDS == 0);
            let mut hits = bucket.boxes.iter().rfold(0, |hits, key| hits << 1 | passes(key));
            while hits != 0 {
                let (filed, value) =
                    &self.values[bucket.values[hits.trailing_zeros() as usize] as usize];
                if let Some(answer) = filed.touches(bounds).then(|| visit(value)).flatten() {
                    return Some(answer);
                }
                hits &= hits - 1;
            }
            bucket = self.full.get(bucket.older as usize)?;
        }
    }

    /// Calls `visit` once with each value whose box touches `bounds`.
    #[inline]
    pub fn for_each<'a>(&'a self, bounds: Bounds, mut visit: impl FnMut(&'a T)) {
        self.find(bounds, |value| {
            visit(value);
            None::<()>
        });
    }
}
