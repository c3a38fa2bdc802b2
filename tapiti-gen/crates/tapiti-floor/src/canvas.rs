//! A grid of codes, on which the validator and the tiles paint rooms and corridors.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use tapiti_core::OrdMap;
use tapiti_geom::{Alphabet, Bounds, IVec2, Polygon, UVec2, groups_around, neighbours};

use crate::floor::Floor;
use crate::model::{CorridorId, Patch, Region, RoomId};
use crate::rules::MAX_TILES;

pub(crate) const ROCK: u32 = 0;
const WALL: u32 = 1;
/// The code of the first room. The other rooms follow, then the corridors.
pub(crate) const FIRST_REGION: u32 = 2;

/// It has a code for each of its tiles, and at most [`MAX_TILES`].
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Canvas {
    pub(crate) size: u32,
    pub(crate) counts: UVec2,
    /// Row by row.
    pub(crate) codes: Vec<u32>,
}

/// A tile of a room or a corridor, and the topmost of that region's patches on it.
pub(crate) struct Covered<'a> {
    pub(crate) index: usize,
    pub(crate) region: Region,
    pub(crate) patch: &'a Patch,
}

/// A piece of a region that was cut off from the rest.
pub(crate) struct Scrap {
    pub(crate) code: u32,
    /// In reading order.
    pub(crate) tiles: Vec<IVec2>,
}

impl Floor {
    /// The region of a code, on a canvas that holds only rooms and corridors.
    pub(crate) fn region_of(&self, code: u32) -> Option<Region> {
        let at = code.checked_sub(FIRST_REGION)?;
        let corridor = at.checked_sub(self.rooms.len() as u32);
        Some(corridor.map_or(RoomId(at).into(), |corridor| CorridorId(corridor).into()))
    }

    pub(crate) fn code_of(&self, region: Region) -> u32 {
        match region {
            Region::Room(room) => FIRST_REGION + room.0,
            Region::Corridor(corridor) => FIRST_REGION + self.rooms.len() as u32 + corridor.0,
        }
    }

    /// The size of tile that is tried first: one that every corridor and every wall holds.
    pub(crate) fn usual_tile_size(&self) -> u32 {
        self.gauge.snap().unwrap_or(self.gauge.clearance().min(self.gauge.width() / 2))
    }
}

impl Canvas {
    /// Rock, in so many tiles as [`counts`](Self::counts) gives.
    pub(crate) fn new(pixels: UVec2, size: u32) -> Result<Self, u64> {
        let counts = Self::counts(pixels, size)?;
        Ok(Self { size, counts, codes: vec![ROCK; counts.element_product() as usize] })
    }

    /// The columns and rows of tiles, of a `size` above zero, that cover so many `pixels`. The error
    /// is how many tiles those are, if they are too many.
    pub(crate) fn counts(pixels: UVec2, size: u32) -> Result<UVec2, u64> {
        let counts = pixels.map(|length| length.div_ceil(size));
        let count = u64::from(counts.x) * u64::from(counts.y);
        if count > MAX_TILES.into() { Err(count) } else { Ok(counts) }
    }

    /// Where a tile that is in the grid is kept.
    #[inline]
    pub(crate) fn index(&self, tile: IVec2) -> usize {
        tile.y as usize * self.counts.x as usize + tile.x as usize
    }

    #[inline]
    pub(crate) fn position(&self, index: usize) -> IVec2 {
        UVec2::new(index as u32 % self.counts.x, index as u32 / self.counts.x).as_ivec2()
    }

    #[inline]
    pub(crate) fn position_of(&self, pixel: IVec2) -> IVec2 {
        pixel.div_euclid(IVec2::splat(self.size as i32))
    }

    pub(crate) fn square_of(&self, tile: IVec2) -> Option<Polygon> {
        Bounds::new(tile * self.size as i32, (tile + 1) * self.size as i32).try_into().ok()
    }

    #[inline]
    pub(crate) fn code(&self, tile: IVec2) -> u32 {
        if tile.as_uvec2().cmplt(self.counts).all() { self.codes[self.index(tile)] } else { ROCK }
    }

    /// The tile must be in the grid.
    pub(crate) fn set(&mut self, tile: IVec2, code: u32) {
        let index = self.index(tile);
        self.codes[index] = code;
    }

    /// The tiles that a box of pixels touches, in reading order.
    pub(crate) fn tiles_in(&self, pixels: Bounds) -> impl Iterator<Item = IVec2> + Clone + use<> {
        let (min, max) = self.corners_of(pixels);
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
    }

    /// The codes of those tiles a row at a time, each with its first tile.
    pub(crate) fn rows_in(&self, pixels: Bounds) -> impl Iterator<Item = (IVec2, &[u32])> {
        let (min, max) = self.corners_of(pixels);
        (min.y..=max.y).filter(move |_| min.x <= max.x).map(move |y| {
            let first = IVec2::new(min.x, y);
            (first, &self.codes[self.index(first)..=self.index(IVec2::new(max.x, y))])
        })
    }

    fn corners_of(&self, pixels: Bounds) -> (IVec2, IVec2) {
        let (min, max) = (self.position_of(pixels.min()), self.position_of(pixels.max()));
        (min.max(IVec2::ZERO), max.min(self.counts.as_ivec2() - 1))
    }

    /// Paints a region that lies in the grid. Gives a tile that was taken, and its code, if any was.
    pub(crate) fn paint(&mut self, region: &Polygon, code: u32) -> Option<(IVec2, u32)> {
        let mut taken = None;
        for (row, columns) in region.tile_runs(self.size) {
            let stretch = self.stretch(row, columns.clone());
            if let Some(at) = stretch.iter().position(|&other| other != ROCK) {
                taken = taken.or(Some((IVec2::new(columns.start + at as i32, row), stretch[at])));
            }
            stretch.fill(code);
        }
        taken
    }

    /// Finds the terrain of the painted regions, and turns to rock what cannot be walked. The terrain
    /// must lie in the grid.
    pub(crate) fn apply_terrain<'a>(&mut self, floor: &'a Floor) -> Vec<Covered<'a>> {
        let (mut covered, size) = (Vec::new(), self.size);
        for (region, _, patches) in floor.terrain() {
            let (first, code) = (covered.len(), floor.code_of(region));
            // The topmost patch takes a tile out of the room, so that none below it can.
            for patch in patches.iter().rev() {
                for polygon in &patch.polygons {
                    for (row, columns) in polygon.tile_runs(size) {
                        let first = self.index(IVec2::new(columns.start, row));
                        for (index, own) in (first..).zip(self.stretch(row, columns)) {
                            if *own == code {
                                *own = ROCK;
                                covered.push(Covered { index, region, patch });
                            }
                        }
                    }
                }
            }
            for tile in &covered[first..] {
                if tile.patch.terrain().is_walkable() {
                    self.codes[tile.index] = code;
                }
            }
        }
        covered
    }

    /// Each longest stretch of one region in one row, in reading order.
    pub(crate) fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::with_capacity(self.codes.len() / 16);
        for (codes, row) in self.codes.chunks(self.counts.x as usize).zip(0..) {
            let mut start = 0;
            while let Some(&code) = codes.get(start) {
                let end = start + count_leading(&codes[start..], code);
                if code >= FIRST_REGION {
                    runs.push(Run { row, columns: start as i32..end as i32, code });
                }
                start = end;
            }
        }
        runs
    }

    /// Whether a tile could go without cutting its region, as far as its eight neighbours show.
    pub(crate) fn can_spare(&self, tile: IVec2) -> bool {
        groups_around(tile, |other| self.code(other) == self.code(tile)) == 1
    }

    /// Whether one of a tile's eight neighbours is in another region.
    pub(crate) fn touches_another(&self, tile: IVec2) -> bool {
        neighbours(tile, Alphabet::Eight)
            .any(|it| ![ROCK, self.code(tile)].contains(&self.code(it)))
    }

    /// Leaves each region in one piece that can be walked in four directions: the one that holds
    /// one of the `anchors`, or else its largest, or the first in reading order of those that tie.
    /// Gives the others. It takes its [`runs`](Self::runs).
    pub(crate) fn keep_one_piece(&mut self, runs: &[Run], anchors: &[IVec2]) -> Vec<Scrap> {
        // A piece is named by its first run, so a run's parent is never after it.
        let mut parents: Vec<usize> = (0..runs.len()).collect();
        for_each_pair(runs, 0, |above, below| {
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
        for anchor in anchors {
            let at = runs.partition_point(|it| (it.row, it.columns.end) <= (anchor.y, anchor.x));
            if runs.get(at).is_some_and(|it| it.row == anchor.y && it.columns.contains(&anchor.x)) {
                areas[parents[at]] = usize::MAX;
            }
        }
        let mut largest =
            vec![(0, 0); runs.iter().fold(0, |most, run| run.code.max(most)) as usize + 1];
        for (at, (run, &area)) in runs.iter().zip(&areas).enumerate() {
            if area > largest[run.code as usize].0 {
                largest[run.code as usize] = (area, at);
            }
        }
        let mut scraps = OrdMap::new();
        for (run, &piece) in runs.iter().zip(&parents) {
            if piece != largest[run.code as usize].1 {
                self.stretch(run.row, run.columns.clone()).fill(ROCK);
                let scrap = scraps.or_insert(piece, Scrap { code: run.code, tiles: vec![] });
                scrap.tiles.extend(run.columns.clone().map(|x| IVec2::new(x, run.row)));
            }
        }
        scraps.into_values().collect()
    }

    /// Turns the rock beside anything that is painted into wall.
    pub(crate) fn add_walls(&mut self) {
        // Codes are joined by their bits, which the compiler does for many tiles at once.
        let width = self.counts.x as usize;
        let mut columns = vec![ROCK; width + 2];
        for first in (0..self.codes.len()).step_by(width) {
            let last_row = self.codes.len() - width;
            let [above, own, below] =
                [first.saturating_sub(width), first, last_row.min(first + width)]
                    .map(|first| &self.codes[first..first + width]);
            for (((column, above), own), below) in
                columns[1..].iter_mut().zip(above).zip(own).zip(below)
            {
                *column = above | own | below;
            }
            for (code, near) in self.codes[first..first + width].iter_mut().zip(columns.windows(3))
            {
                *code |= WALL * u32::from((*code == ROCK) & ((near[0] | near[1] | near[2]) > WALL));
            }
        }
    }

    fn stretch(&mut self, row: i32, columns: Range<i32>) -> &mut [u32] {
        let first = self.index(IVec2::new(columns.start, row));
        &mut self.codes[first..first + columns.len()]
    }

    /// Each two tiles of different regions that touch at a side or a corner. The earlier tile of a
    /// pair is first, and pairs are in the reading order of that tile and then of the other.
    pub(crate) fn touching(&self, runs: &[Run]) -> Vec<[IVec2; 2]> {
        // Each pair is its first tile's index, times four, and the step to the other.
        const STEPS: [IVec2; 4] = [IVec2::X, IVec2::new(-1, 1), IVec2::Y, IVec2::ONE];
        let mut pairs = Vec::with_capacity(runs.len());
        let key = |x: i32, y: i32| 4 * self.index(IVec2::new(x, y)) as i32;
        for (left, right) in runs.iter().zip(runs.iter().skip(1)) {
            if (left.row, left.columns.end) == (right.row, right.columns.start) {
                pairs.push(key(left.columns.end - 1, left.row));
            }
        }
        for_each_pair(runs, 1, |above, below| {
            let (above, below) = (&runs[above], &runs[below]);
            if above.code != below.code {
                let (start, end) = (below.columns.start, below.columns.end);
                for x in above.columns.start.max(start - 1)..above.columns.end.min(end + 1) {
                    let under = (x - 1).max(start)..(x + 2).min(end);
                    pairs.extend(under.map(|to| key(x, above.row) + 2 + to - x));
                }
            }
        });
        pairs.sort_unstable();
        let tiles = |pair: &i32| {
            let first = self.position(*pair as usize / 4);
            [first, first + STEPS[*pair as usize % 4]]
        };
        pairs.iter().map(tiles).collect()
    }
}

/// Tiles of one code, side by side.
pub(crate) struct Run {
    row: i32,
    columns: Range<i32>,
    code: u32,
}

/// How many of the first codes are this one. Most runs are long, so it takes four at a step.
fn count_leading(codes: &[u32], code: u32) -> usize {
    let fours = 4 * codes.chunks_exact(4).take_while(|&four| *four == [code; 4]).count();
    fours + codes[fours..].iter().take_while(|&&other| other == code).count()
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
