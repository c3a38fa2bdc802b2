//! A grid of codes, and what can be done to it without knowing the floor.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use tapiti_geom::{Alphabet, Direction, IVec2, Polygon, UVec2};

use crate::view::{Tiles, ViewError};

pub(super) const ROCK: u32 = 0;
const WALL: u32 = 1;
/// The code of the first room. The other rooms follow, then the corridors.
pub(super) const FIRST_REGION: u32 = 2;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Canvas {
    pub(super) size: u32,
    pub(super) counts: UVec2,
    /// Row by row.
    pub(super) codes: Vec<u32>,
}

/// The neighbours of a tile, clockwise from the east.
pub(super) fn neighbours(tile: IVec2, alphabet: Alphabet) -> impl Iterator<Item = IVec2> {
    alphabet.directions().iter().map(move |direction| tile + direction.step())
}

impl Canvas {
    /// Rock, in tiles of a `size` above zero, over an area of so many `pixels`.
    pub(super) fn new(pixels: UVec2, size: u32) -> Result<Self, ViewError> {
        let counts = pixels.map(|length| length.div_ceil(size));
        match u64::from(counts.x) * u64::from(counts.y) {
            count if count > Tiles::MAX_TILES.into() => {
                Err(ViewError::TooManyTiles { size, count })
            }
            count => Ok(Self { size, counts, codes: vec![ROCK; count as usize] }),
        }
    }

    /// Where a tile that is in the grid is kept.
    #[inline]
    pub(super) fn index(&self, tile: IVec2) -> usize {
        tile.y as usize * self.counts.x as usize + tile.x as usize
    }

    #[inline]
    pub(super) fn position(&self, index: usize) -> IVec2 {
        UVec2::new(index as u32 % self.counts.x, index as u32 / self.counts.x).as_ivec2()
    }

    #[inline]
    pub(super) fn position_of(&self, pixel: IVec2) -> IVec2 {
        pixel.div_euclid(IVec2::splat(self.size as i32))
    }

    #[inline]
    pub(super) fn code(&self, tile: IVec2) -> u32 {
        if tile.as_uvec2().cmplt(self.counts).all() { self.codes[self.index(tile)] } else { ROCK }
    }

    /// The regions must lie in the grid.
    pub(super) fn paint<'a>(&mut self, regions: impl Iterator<Item = &'a Polygon>) {
        for (region, code) in regions.zip(FIRST_REGION..) {
            for (row, columns) in region.tile_runs(self.size) {
                let first = self.index(IVec2::new(columns.start, row));
                self.codes[first..first + columns.len()].fill(code);
            }
        }
    }

    /// Each longest stretch of one region in one row, in reading order.
    pub(super) fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        for (codes, row) in self.codes.chunks(self.counts.x as usize).zip(0..) {
            let mut start = 0;
            for same in codes.chunk_by(|a, b| a == b) {
                let columns = start..start + same.len() as i32;
                start = columns.end;
                runs.extend((same[0] >= FIRST_REGION).then_some(Run {
                    row,
                    columns,
                    code: same[0],
                }));
            }
        }
        runs
    }

    /// Whether a tile could go without cutting its region, as far as its eight neighbours show.
    pub(super) fn can_spare(&self, tile: IVec2) -> bool {
        let has = |toward: Direction| self.code(tile + toward.step()) == self.code(tile);
        let sides = Alphabet::Four.directions().iter();
        // Count the last side of each group that is joined around the corners.
        sides.filter(|side| has(**side) && !(has(side.turned(1)) && has(side.turned(2)))).count()
            == 1
    }

    /// Leaves each region in one patch that can be walked in four directions: its largest, or the
    /// first in reading order of those that tie.
    pub(super) fn keep_largest_patches(&mut self, regions: usize) {
        let runs = self.runs();
        // A patch is named by its first run, so a run's parent is never after it.
        let mut parents: Vec<usize> = (0..runs.len()).collect();
        for_each_pair(&runs, 0, |above, below| {
            if runs[above].code == runs[below].code {
                let [a, b] = [above, below].map(|run| root(&mut parents, run));
                parents[a.max(b)] = a.min(b);
            }
        });
        let mut areas = vec![0; runs.len()];
        for (at, run) in runs.iter().enumerate() {
            parents[at] = parents[parents[at]];
            areas[parents[at]] += run.columns.len();
        }
        let mut largest = vec![(0, 0); FIRST_REGION as usize + regions];
        for (at, (run, &area)) in runs.iter().zip(&areas).enumerate() {
            if area > largest[run.code as usize].0 {
                largest[run.code as usize] = (area, at);
            }
        }
        for (run, &patch) in runs.iter().zip(&parents) {
            if patch != largest[run.code as usize].1 {
                self.stretch(run.row, run.columns.clone()).fill(ROCK);
            }
        }
    }

    /// Turns the rock beside anything walkable into wall.
    pub(super) fn add_walls(&mut self) {
        let counts = self.counts.as_ivec2();
        for Run { row, columns, .. } in self.runs() {
            let columns = (columns.start - 1).max(0)..(columns.end + 1).min(counts.x);
            for row in (row - 1).max(0)..(row + 2).min(counts.y) {
                self.stretch(row, columns.clone())
                    .iter_mut()
                    .for_each(|code| *code = WALL.max(*code));
            }
        }
    }

    fn stretch(&mut self, row: i32, columns: Range<i32>) -> &mut [u32] {
        let first = self.index(IVec2::new(columns.start, row));
        &mut self.codes[first..first + columns.len()]
    }

    /// Each two tiles of different regions that touch at a side or a corner. The earlier tile of a
    /// pair is first, and pairs are in the reading order of that tile and then of the other.
    pub(super) fn touching(&self) -> Vec<[IVec2; 2]> {
        let (runs, mut pairs) = (self.runs(), Vec::new());
        for (left, right) in runs.iter().zip(runs.iter().skip(1)) {
            if (left.row, left.columns.end) == (right.row, right.columns.start) {
                pairs.push([-1, 0].map(|dx| IVec2::new(right.columns.start + dx, right.row)));
            }
        }
        for_each_pair(&runs, 1, |above, below| {
            let (above, below) = (&runs[above], &runs[below]);
            if above.code != below.code {
                for x in above.columns.clone() {
                    let under = (x - 1).max(below.columns.start)..(x + 2).min(below.columns.end);
                    pairs.extend(
                        under.map(|to| [IVec2::new(x, above.row), IVec2::new(to, below.row)]),
                    );
                }
            }
        });
        pairs.sort_unstable_by_key(|pair| pair.map(|tile| self.index(tile)));
        pairs
    }
}

pub(super) struct Run {
    row: i32,
    columns: Range<i32>,
    code: u32,
}

/// Visits each run with each in the row above that it overlaps once it is grown by `reach`.
fn for_each_pair(runs: &[Run], reach: i32, mut visit: impl FnMut(usize, usize)) {
    let mut first = 0;
    for (below, Run { row, columns, .. }) in runs.iter().enumerate() {
        while (runs[first].row, runs[first].columns.end) <= (row - 1, columns.start - reach) {
            first += 1;
        }
        (first..below)
            .take_while(|&at| {
                (runs[at].row, runs[at].columns.start) < (row - 1, columns.end + reach)
            })
            .for_each(|above| visit(above, below));
    }
}

fn root(parents: &mut [usize], mut at: usize) -> usize {
    while parents[at] != at {
        parents[at] = parents[parents[at]];
        at = parents[at];
    }
    at
}
