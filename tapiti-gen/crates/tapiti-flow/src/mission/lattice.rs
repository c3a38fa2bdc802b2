//! The squared paper that a mission grows on, which keeps it planar and compact.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_core::{Sort, Stream};
use tapiti_geom::{Bounds, IVec2};

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// A way of at least this many rooms keeps clear of others, so that wings can grow from it later.
const ROOMY_FROM: u32 = 5;

/// A search that has tried this many cells for each one wanted is better begun somewhere else.
const TRIES_PER_CELL: u32 = 8;

/// Which cells hold rooms. The first is at the origin.
#[derive(Clone)]
pub(super) struct Lattice {
    /// Cells outside it count as taken.
    paper: Bounds,
    is_taken: Vec<bool>,
    /// The sum and the number of the taken cells, whose middle new rooms are drawn toward.
    sum: IVec2,
    count: i32,
}

/// A search for a way of free cells.
struct Search<'a> {
    length: u32,
    end: Option<IVec2>,
    tries_left: u32,
    cells: Vec<IVec2>,
    dice: &'a mut Stream,
}

impl Lattice {
    /// Ample paper for so many rooms, with the origin in the middle.
    pub(super) fn ample(rooms: u32) -> Self {
        Self::new(Bounds::new(IVec2::ZERO, IVec2::ZERO).grown(2 * rooms.isqrt() + 4))
    }

    /// Paper of about so many cells in the shape of a screen, with the origin at its left side.
    pub(super) fn screen(cells: u32, dice: &mut Stream) -> Self {
        // Rooms are wider than high, so 3 rows to 5 columns fill a map twice as wide as high.
        let rows = (((60 * cells).isqrt() + 2 + dice.below(8)) / 10).max(1);
        let corner = IVec2::new(0, -(dice.below(rows) as i32));
        Self::new(Bounds::new(
            corner,
            corner + IVec2::new(cells.div_ceil(rows) as i32, rows as i32) - 1,
        ))
    }

    fn new(paper: Bounds) -> Self {
        let is_taken = vec![false; (paper.size() + 1).element_product() as usize];
        let mut lattice = Self { paper, is_taken, sum: IVec2::ZERO, count: 0 };
        lattice.set(IVec2::ZERO, true);
        lattice
    }

    /// Where a cell is kept, if it is on the paper.
    fn index(&self, cell: IVec2) -> Option<usize> {
        let last = (self.paper.max() - self.paper.min()).as_uvec2();
        let cell = (cell - self.paper.min()).as_uvec2();
        (cell.x <= last.x && cell.y <= last.y).then(|| (cell.y * (last.x + 1) + cell.x) as usize)
    }

    fn is_free(&self, cell: IVec2) -> bool {
        self.index(cell).is_some_and(|index| !self.is_taken[index])
    }

    fn set(&mut self, cell: IVec2, is_taken: bool) {
        let Some(index) = self.index(cell) else { return };
        let sign = if is_taken { 1 } else { -1 };
        self.is_taken[index] = is_taken;
        self.sum += cell * sign;
        self.count += sign;
    }

    pub(super) fn free_sides(&self, cell: IVec2) -> u32 {
        SIDES.iter().filter(|&&side| self.is_free(cell + side)).count() as u32
    }

    /// A cell just off the right side of the paper.
    pub(super) fn beyond_the_far_side(&self, dice: &mut Stream) -> IVec2 {
        IVec2::new(self.paper.max().x + 1, dice.between(self.paper.min().y, self.paper.max().y))
    }

    /// Takes `length` free cells in a row, the first beside `from` and the last beside `end`.
    pub(super) fn dig(
        &mut self,
        from: IVec2,
        length: u32,
        end: Option<IVec2>,
        dice: &mut Stream,
    ) -> Option<Vec<IVec2>> {
        let tries_left = length * TRIES_PER_CELL;
        let mut search =
            Search { length, end, tries_left, cells: Vec::with_capacity(length as usize), dice };
        self.extend(from, IVec2::ZERO, &mut search).then_some(search.cells)
    }

    fn extend(&mut self, last: IVec2, heading: IVec2, search: &mut Search<'_>) -> bool {
        let left = search.length - search.cells.len() as u32;
        if left == 0 {
            return search.end.is_none_or(|end| end.manhattan_distance(last) == 1);
        }
        if search.end.is_some_and(|end| self.free_sides(end) == 0) {
            return false;
        }
        let mut sides = SmallVec::<[(i32, IVec2); 4]>::new();
        for side in SIDES {
            let (cell, luck) = (last + side, search.dice.below(60) as i32);
            let is_in_reach = search.end.is_none_or(|end| end.manhattan_distance(cell) <= left);
            if is_in_reach && self.is_free(cell) {
                sides.push((luck + self.cost(cell, side == heading, search.length), side));
            }
        }
        sides.order_by(|&(cost, _)| cost);
        for &(_, side) in &sides {
            if search.tries_left == 0 {
                break;
            }
            let cell = last + side;
            search.tries_left -= 1;
            self.set(cell, true);
            search.cells.push(cell);
            if self.extend(cell, side, search) {
                return true;
            }
            search.cells.pop();
            self.set(cell, false);
        }
        false
    }

    /// Long ways run straight and keep their distance; short ones fill the gaps between. Luck is
    /// worth up to two cells of distance from the middle, and a long way shuns a touch above both.
    fn cost(&self, cell: IVec2, is_straight: bool, length: u32) -> i32 {
        let touching = 3 - self.free_sides(cell) as i32;
        // A root is rounded alike on every platform.
        let from_middle =
            (cell * self.count - self.sum).as_dvec2().length() as i32 * 30 / self.count;
        let (per_touch, for_straight) = if length >= ROOMY_FROM { (70, 15) } else { (-10, 5) };
        from_middle + touching * per_touch - i32::from(is_straight) * for_straight
    }
}
