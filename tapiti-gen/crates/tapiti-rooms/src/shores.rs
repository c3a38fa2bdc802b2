//! Which floor of a room can be walked to, which lies beyond terrain, and which nobody gets to.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::{Sort, Terrain};
use tapiti_geom::{Alphabet, Bounds, IVec2};

use crate::cell::Cell;
use crate::map::{Map, SIDES};
use crate::mask::Mask;

/// The kinds of terrain over any of which one gets to a tile: a bit for each of a room's `gaps`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reach(u64);

impl Reach {
    /// It takes nothing.
    pub const MAIN: Self = Self(u64::MAX);
    pub(crate) const NONE: Self = Self(0);

    fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

/// The pieces of a room's floor, by the terrain that lies before each.
#[derive(Clone, Debug)]
pub struct Shores {
    /// A tile of the main piece of floor, which no draw changes.
    pub(crate) heart: IVec2,
    /// The kinds of terrain that might be crossed.
    gaps: Vec<Terrain>,
    /// For each tile, unless all the floor is one piece.
    reach: Vec<Reach>,
}

impl Shores {
    /// The main piece is the largest of those that `has_door`, or else of all. None without floor.
    pub(crate) fn of(map: &Map, has_door: impl Fn(IVec2) -> bool) -> Option<Self> {
        let pieces = map.pieces(Alphabet::Four, Cell::is_walkable);
        let hearts = pieces.iter().rev().filter_map(|piece| {
            let heart = *piece.iter().find(|&&tile| map.cell(tile).is_sure_floor())?;
            Some((pieces.len() == 1 || piece.iter().any(|&it| has_door(it)), piece.len(), heart))
        });
        let (.., heart) = hearts.max_by_key(|&(has_door, size, _)| (has_door, size))?;
        let mut gaps = Vec::from_iter(map.palette().iter().filter_map(Cell::gap).cloned());
        gaps.order_by_cached(Clone::clone);
        gaps.dedup();
        gaps.truncate(u64::BITS as usize - 1);
        let mut shores = Self { heart, gaps, reach: Vec::new() };
        if pieces.len() > 1 {
            shores.reach = shores.survey(map);
        }
        Some(shores)
    }

    fn survey(&self, map: &Map) -> Vec<Reach> {
        let mut reach = vec![Reach::NONE; map.size.element_product() as usize];
        let overs = self.gaps.iter().zip(0..).map(|(gap, bit)| (Some(gap), 1 << bit));
        for (over, bits) in overs.chain([(None, Reach::MAIN.0)]) {
            let is_open = |cell: &Cell| cell.is_walkable() || over.is_some() && cell.gap() == over;
            for tile in map.flood(self.heart, Alphabet::Four, &mut Mask::new(map.size), is_open) {
                reach[map.index(tile)].0 |= bits;
            }
        }
        reach
    }

    /// Of a tile of the map that can be walked.
    pub(crate) fn at(&self, map: &Map, tile: IVec2) -> Reach {
        self.reach.get(map.index(tile)).copied().unwrap_or(Reach::MAIN)
    }

    /// Whether crossing some terrain gets one to such a tile.
    pub fn is_over(&self, reach: Reach, terrain: &Terrain) -> bool {
        self.terrain_before(reach).any(|it| it.name() == terrain.name())
    }

    /// The kinds of terrain over any of which one gets to such a tile.
    pub fn terrain_before(&self, reach: Reach) -> impl Iterator<Item = &Terrain> {
        let bits = self.gaps.iter().zip(0..).filter(move |(_, bit)| reach.0 >> bit & 1 == 1);
        bits.map(|(terrain, _)| terrain).filter(move |_| reach != Reach::MAIN)
    }

    /// The floor of a drawn map that nobody gets to, even over the terrain that is `crossed`.
    pub(crate) fn pockets(&self, drawn: &Map, crossed: &[Terrain]) -> Vec<IVec2> {
        // No draw cuts floor off.
        if self.reach.is_empty() {
            return Vec::new();
        }
        let can_enter = |cell: &Cell| match cell.undrawn() {
            Cell::Terrain(kind) if crossed.iter().any(|it| it.name() == kind.name()) => true,
            cell => cell.is_walkable(),
        };
        let mut reached = Mask::new(drawn.size);
        drawn.flood(self.heart, Alphabet::Four, &mut reached, can_enter);
        drawn.tiles().filter(|&it| !reached.contains(it) && drawn.cell(it).is_walkable()).collect()
    }

    /// Whether all the floor of a map on which something was drawn is as easy to get to as it was.
    pub(crate) fn hold_for(&self, drawn: &Map) -> bool {
        let reach = self.survey(drawn);
        let mut floor = drawn.tiles().filter(|&tile| drawn.cell(tile).is_walkable());
        floor.all(|tile| reach[drawn.index(tile)].includes(self.at(drawn, tile)))
    }
}

/// The walls that make a room's open tiles one piece, as the floor's outline must be.
pub(crate) fn walls_between_pieces(map: &Map, heart: IVec2) -> Vec<IVec2> {
    let inner = Bounds::new(IVec2::ONE, map.size - 2);
    let is_wall = |tile: IVec2| *map.cell(tile) == Cell::Wall && inner.contains(tile);
    // Breadth first, where only a step into a wall counts.
    let mut parents = vec![None; map.size.element_product() as usize];
    let (mut queue, mut is_joined) = (VecDeque::from([heart]), Mask::new(map.size));
    let mut walls = Vec::new();
    parents[map.index(heart)] = Some(heart);
    while let Some(tile) = queue.pop_front() {
        if map.cell(tile).is_open() {
            let mut back = parents[map.index(tile)];
            while let Some(wall) = back.filter(|&it| is_wall(it) && !is_joined.contains(it)) {
                is_joined.insert(wall);
                walls.push(wall);
                back = parents[map.index(wall)];
            }
        }
        for next in SIDES.map(|side| tile + side) {
            let is_open = map.cell(next).is_open();
            if (is_open || is_wall(next)) && parents[map.index(next)].is_none() {
                parents[map.index(next)] = Some(tile);
                if is_open { queue.push_front(next) } else { queue.push_back(next) }
            }
        }
    }
    walls
}
