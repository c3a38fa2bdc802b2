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
const LANES: usize = 4;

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
    values: Vec<T>,
}

/// Four boxes, a side at a time, so that the compiler can test them all at once.
#[derive(Clone, Copy, Debug)]
struct Bucket {
    min: [[i32; LANES]; 2],
    max: [[i32; LANES]; 2],
    /// The position of each box's value.
    values: [u32; LANES],
    /// How many places have no box yet. They fill from the last to the first.
    free: u32,
    /// The bucket that filled before this one.
    older: u32,
}

impl Bucket {
    const fn after(older: u32) -> Self {
        let (min, max) = ([[i32::MAX; LANES]; 2], [[i32::MIN; LANES]; 2]);
        Self { min, max, values: [NONE; LANES], free: LANES as u32, older }
    }

    /// A bit for each box that touches `bounds`, and begins no sooner than `least`.
    #[inline]
    fn hits(&self, bounds: Bounds, least: IVec2) -> u32 {
        // The compiler adds four numbers at once, but would join truth values one by one.
        let mut misses = [0_u32; LANES];
        for axis in 0..2 {
            for (lane, misses) in misses.iter_mut().enumerate() {
                let (min, max) = (self.min[axis][lane], self.max[axis][lane]);
                *misses += u32::from(min < least[axis])
                    + u32::from(min > bounds.max()[axis])
                    + u32::from(max < bounds.min()[axis]);
            }
        }
        (0..LANES).fold(0, |hits, lane| hits | u32::from(misses[lane] == 0) << lane)
    }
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
        Self { area, shift, columns, heads, full: Vec::new(), values: Vec::new() }
    }

    /// Makes room for about `boxes` more, so that inserting them seldom allocates.
    pub fn reserve(&mut self, boxes: usize) {
        let boxes = boxes.min(MAX_CELLS as usize);
        self.full.reserve(boxes / 2);
        self.values.reserve(boxes);
    }

    #[inline]
    fn cell(&self, point: IVec2) -> UVec2 {
        let inside = point.max(self.area.min()).min(self.area.max());
        inside.wrapping_sub(self.area.min()).as_uvec2() >> self.shift
    }

    /// Files `value` under `bounds`.
    pub fn insert(&mut self, bounds: Bounds, value: T) {
        let (first, last) = (self.cell(bounds.min()), self.cell(bounds.max()));
        let oversized = self.heads.len() - 1;
        let mut file = |cell: usize| {
            let head = &mut self.heads[cell];
            if head.free == 0 {
                self.full.push(core::mem::replace(head, Bucket::after(self.full.len() as u32)));
            }
            head.free -= 1;
            let lane = head.free as usize % LANES;
            [head.min[0][lane], head.min[1][lane]] = bounds.min().to_array();
            [head.max[0][lane], head.max[1][lane]] = bounds.max().to_array();
            head.values[lane] = self.values.len() as u32;
        };
        if (last - first + 1).element_product() > MAX_CELLS_A_BOX {
            file(oversized);
        } else {
            for row in first.y..last.y + 1 {
                (first.x..last.x + 1).for_each(|x| file(row as usize * self.columns + x as usize));
            }
        }
        self.values.push(value);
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
        let (first, last) = (self.cell(bounds.min()), self.cell(bounds.max()));
        // Two boxes share many cells, but only the first of them counts. So past the first column or
        // row, a box counts only if it begins there.
        let begin = |axis: usize, at: u32| {
            let edge = self.area.min()[axis].wrapping_add_unsigned(at << self.shift);
            if at == first[axis] { i32::MIN } else { edge }
        };
        for y in first.y..last.y + 1 {
            for x in first.x..last.x + 1 {
                let head = &self.heads[y as usize * self.columns + x as usize];
                let least = IVec2::new(begin(0, x), begin(1, y));
                if let Some(answer) = self.search(head, bounds, least, &mut visit) {
                    return Some(answer);
                }
            }
        }
        let oversized = self.heads.last().filter(|head| head.free < LANES as u32)?;
        self.search(oversized, bounds, IVec2::MIN, &mut visit)
    }

    /// Visits the boxes of one cell that touch `bounds`, and begin no earlier than `least`.
    #[inline]
    fn search<'a, A>(
        &'a self,
        mut bucket: &'a Bucket,
        bounds: Bounds,
        least: IVec2,
        visit: &mut impl FnMut(&'a T) -> Option<A>,
    ) -> Option<A> {
        loop {
            // All are tested before any is visited, which leaves few branches to guess.
            let mut hits = bucket.hits(bounds, least);
            while hits != 0 {
                let value = bucket.values[hits.trailing_zeros() as usize % LANES];
                if let Some(answer) = self.values.get(value as usize).and_then(&mut *visit) {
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
