//! A set of cells on either side of an axis, as bits.

use core::iter;
use core::ops::{BitAnd, BitOr, Sub};

use tapiti_geom::{Bounds, IVec2};

/// The axis is column 0, and rows count from the sanctuary's end.
pub(super) const LAST_CELL: IVec2 = IVec2::new(7, 15);

pub(super) const MIRROR: IVec2 = IVec2::new(-1, 1);

const AXIS: u128 = u128::MAX / 0xFF;

/// The right half and the left, each with a byte for a row and its columns from the axis outward.
/// Both hold the axis.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Board([u128; 2]);

impl Board {
    /// One cell, which must lie on the board.
    #[inline]
    pub(super) fn at(cell: IVec2) -> Self {
        let bit = 1 << (8 * cell.y + cell.x.abs());
        Self([if cell.x >= 0 { bit } else { 0 }, if cell.x <= 0 { bit } else { 0 }])
    }

    /// Those cells of a block that lie on the board.
    #[inline]
    pub(super) fn of(block: Bounds) -> Self {
        let (min, max) = (block.min(), block.max());
        if min == max && max.y <= LAST_CELL.y {
            return Self::at(min);
        }
        let (top, bottom) = (min.y.max(0), max.y.min(LAST_CELL.y));
        let half = |first: i32, last: i32| {
            let (first, last) = (first.max(0), last.min(LAST_CELL.x));
            if first > last || top > bottom {
                return 0;
            }
            let rows = AXIS >> (8 * (LAST_CELL.y - bottom + top)) << (8 * top);
            rows * u128::from((2u32 << last) - (1 << first))
        };
        Self([half(min.x, max.x), half(-max.x, -min.x)])
    }

    pub(super) fn has(self, cell: IVec2) -> bool {
        self.0[usize::from(cell.x < 0)] >> (8 * cell.y + cell.x.abs()) & 1 == 1
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == [0; 2]
    }

    pub(super) fn count(self) -> i32 {
        (self.0[0].count_ones() + (self.0[1] & !AXIS).count_ones()) as i32
    }

    pub(super) fn mirrored(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    /// With the cells that share a side with its own.
    pub(super) fn grown(self) -> Self {
        let [right, left] =
            self.0.map(|it| it | it << 8 | it >> 8 | (it << 1) & !AXIS | (it & !AXIS) >> 1);
        Self([right | left & AXIS, left | right & AXIS])
    }

    pub(super) fn cells(self) -> impl Iterator<Item = IVec2> {
        let mut halves = [self.0[0], self.0[1] & !AXIS];
        iter::from_fn(move || {
            let side = halves.iter().position(|&it| it != 0)?;
            let bit = halves[side].trailing_zeros() as i32;
            halves[side] &= halves[side] - 1;
            Some(IVec2::new(bit % 8 * [1, -1][side], bit / 8))
        })
    }
}

impl BitOr for Board {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl BitAnd for Board {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl Sub for Board {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([0, 1].map(|half| self.0[half] & !other.0[half]))
    }
}
