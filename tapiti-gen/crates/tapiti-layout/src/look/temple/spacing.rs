//! Finds the tiles on which the rows and columns of a diagram lie, as close as their rooms allow.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_arrange::index::{ByPlace, LinkIndex, PlaceIndex};
use tapiti_arrange::{LinkBy, Plan};
use tapiti_geom::{Bounds, IVec2};

use super::diagram::Diagram;
use crate::look::sheet::{Sheet, bounds_of, tiles_in};

/// A cell and its mirror image, which lie equally far from the axis.
#[derive(Clone, Copy, Default)]
struct Bay {
    /// The most tiles that either has to one side of its middle. With none it takes no space.
    reach: Option<i32>,
    /// Whether a room or a link ties it to the next row, so that both lie in one line.
    is_tied: bool,
    x: i32,
}

/// Rows run straight through. A column bends outward round the wide rooms of the axis.
pub(super) struct Spacing<'a> {
    plan: &'a Plan<'a>,
    diagram: &'a Diagram,
    reaches: &'a ByPlace<[IVec2; 2]>,
    bays: Sheet<Bay>,
    /// The y of each row, from the first.
    rows: Vec<i32>,
}

fn folded(cell: IVec2) -> IVec2 {
    cell.with_x(cell.x.abs())
}

impl<'a> Spacing<'a> {
    pub(super) fn new(
        plan: &'a Plan<'a>,
        diagram: &'a Diagram,
        reaches: &'a ByPlace<[IVec2; 2]>,
    ) -> Self {
        let corners = diagram.blocks.iter().flat_map(|it| [it.min(), it.max()]);
        let extent = bounds_of(corners.flat_map(|it| [folded(it), it.with_x(0)]));
        let mut depths = vec![0; extent.size().y as usize + 1];
        let mut bays = Sheet::new(extent, Bay::default());
        let mut claim = |block: Bounds, reach: IVec2| {
            for cell in tiles_in(block) {
                let (bay, row) = (bays.get(folded(cell)), (cell.y - extent.min().y) as usize);
                let width = if cell.x == 0 && block.size().x > 0 { 0 } else { reach.x };
                let is_tied = bay.is_tied || cell.y < block.max().y;
                bays.set(folded(cell), Bay { reach: bay.reach.max(Some(width)), is_tied, x: 0 });
                if block.size().y == 0 {
                    depths[row] = depths[row].max(reach.y);
                }
            }
        };
        for (&block, reach) in diagram.blocks.iter().zip(reaches) {
            claim(block, reach[0].max(reach[1]).with_y(0));
            for (row, reach) in [block.min().y, block.max().y].into_iter().zip(reach) {
                claim(
                    Bounds::new(block.min().with_y(row), block.max().with_y(row)),
                    reach.with_x(0),
                );
            }
        }
        for (link, way) in plan.links.iter().zip(&diagram.ways) {
            let (Some([from, to]), reach) = (*way, (link.width - plan.door_width + 1) / 2) else {
                continue;
            };
            match from.x == to.x {
                true => claim(Bounds::new(from, to), IVec2::X * reach),
                false => [from, to]
                    .into_iter()
                    .for_each(|it| claim(Bounds::new(it, it), IVec2::Y * reach)),
            }
        }
        let mut spacing = Self { plan, diagram, reaches, bays, rows: vec![0; depths.len()] };
        spacing.space_rows(&depths);
        spacing.space_columns();
        spacing
    }

    fn space_rows(&mut self, depths: &[i32]) {
        let top = self.bays.bounds().min().y;
        for row in 1..depths.len() {
            self.rows[row] =
                self.rows[row - 1] + depths[row - 1] + self.plan.door_width + 1 + depths[row];
            while self.is_cramped(|[a, b]| a.x == b.x && a.y.max(b.y) == top + row as i32) {
                self.rows[row] += 1;
            }
        }
    }

    fn space_columns(&mut self) {
        let (min, max, width) =
            (self.bays.bounds().min(), self.bays.bounds().max(), self.plan.door_width);
        // For each row, the first x at which a further room may have floor.
        let free = |y| self.bays.get(IVec2::new(0, y)).reach.map_or(width, |it| width + it + 1);
        let mut free = Vec::from_iter((min.y..=max.y).map(free));
        for column in 1..=max.x {
            let cells =
                Vec::from_iter(tiles_in(Bounds::new(min.with_x(column), max.with_x(column))));
            let ranges = Vec::from_iter(cells.chunk_by(|&it, _| self.bays.get(it).is_tied));
            for range in ranges {
                let reaches = range
                    .iter()
                    .filter_map(|&it| Some(((it.y - min.y) as usize, self.bays.get(it).reach?)));
                let reaches = Vec::from_iter(reaches);
                let Some(mut x) = reaches.iter().map(|&(row, reach)| free[row] + reach).max()
                else {
                    continue;
                };
                loop {
                    self.bays.edit(bounds_of(range.iter().copied()), |_, bay| bay.x = x);
                    let outer = |[a, b]: [IVec2; 2]| folded(a).max(folded(b));
                    if !self.is_cramped(|way| way[0].y == way[1].y && range.contains(&outer(way))) {
                        break;
                    }
                    x += 1;
                }
                reaches.into_iter().for_each(|(row, reach)| free[row] = x + width + reach + 1);
            }
        }
    }

    /// Whether one of some links is too short for a passage, and yet no door in a shared wall.
    fn is_cramped(&self, is_chosen: impl Fn([IVec2; 2]) -> bool) -> bool {
        let mut ways = self.diagram.ways.indexed().filter(|it| it.1.is_some_and(&is_chosen));
        ways.any(|(link, _)| {
            match self.way(link).map(|(tiles, along)| tiles.size().as_ivec2().dot(along.abs())) {
                Some(0) => self.plan.links[link].kind == LinkBy::Corridor,
                length => length == Some(1),
            }
        })
    }

    /// The square in the middle of a cell, which is as wide as a door.
    pub(super) fn middle(&self, cell: IVec2) -> Bounds {
        let row = (cell.y - self.bays.bounds().min().y) as usize;
        let corner = IVec2::new(self.bays.get(folded(cell)).x * cell.x.signum(), self.rows[row]);
        Bounds::new(corner, corner + self.plan.door_width - 1)
    }

    /// What lies within a room's walls.
    pub(super) fn room(&self, place: PlaceIndex) -> Bounds {
        let (block, [before, beyond]) = (self.diagram.blocks[place], self.reaches[place]);
        Bounds::new(
            self.middle(block.min()).min() - before,
            self.middle(block.max()).max() + beyond,
        )
    }

    /// The tiles of a link from wall to wall, as wide as its doors, and the step from its first end.
    pub(super) fn way(&self, link: LinkIndex) -> Option<(Bounds, IVec2)> {
        let ([from, to], ends) = (self.diagram.ways[link]?, self.plan.links[link].ends);
        let along = (to - from).signum();
        let wall = |cell: IVec2, place: PlaceIndex, out: IVec2| {
            let (middle, [before, beyond]) = (self.middle(cell), self.reaches[place]);
            let edge =
                if out.element_sum() > 0 { beyond + self.plan.door_width } else { before + 1 };
            middle.min() + out * edge
        };
        let door = along.perp().abs() * (self.plan.door_width - 1);
        let walls = Bounds::new(wall(from, ends[0], along), wall(to, ends[1], -along));
        Some((Bounds::new(walls.min(), walls.max() + door), along))
    }
}
