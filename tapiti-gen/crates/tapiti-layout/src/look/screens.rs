//! Lays screens out on the cells that a blueprint comes with, which takes no search.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use tapiti_core::Stream;
use tapiti_geom::{Bounds, IVec2};

use super::brief::{Brief, Rank};
use super::plot::screen_cells;
use super::sheet::{bounds_of, tiles_in};
use crate::arrange::{Arrangement, Cut, LinkBy, PlacedRoom, Plan};
use crate::params::LayoutParams;
use crate::rooms::stencil::Pose;

/// The arrangement in which each place has its cell, if the plan allows one.
///
/// Each place's first offer must be a room of screens, one of which has this size.
pub(super) fn arrange(
    plan: &Plan<'_>,
    briefs: &[Brief<'_>],
    cells: &[IVec2],
    screen: IVec2,
    stream: &mut Stream,
) -> Option<Arrangement> {
    let pitch = screen + 1;
    let furthest = LayoutParams::MAX_SIDE / (2 * pitch.max_element() as u32) - 2;
    let is_near = |cell: &IVec2| cell.x.unsigned_abs().max(cell.y.unsigned_abs()) <= furthest;
    let is_sound = cells.iter().all(is_near)
        && BTreeSet::from_iter(cells.iter().map(IVec2::to_array)).len() == cells.len()
        && briefs.iter().all(|brief| brief.things as i32 <= screen.element_product())
        && plan.links.iter().all(|link| match link.kind {
            LinkBy::Portal => true,
            LinkBy::Corridor => false,
            _ => cells[link.ends[0]].manhattan_distance(cells[link.ends[1]]) == 1,
        });
    if !is_sound {
        return None;
    }
    let (cells, offset) = (0..8).find_map(|way| {
        let pose = Pose { origin: IVec2::ZERO, mirrored: way >= 4, turns: way % 4 };
        let cells = Vec::from_iter(cells.iter().map(|&cell| pose.apply(IVec2::ONE, cell)));
        let offset = offset_on_map(plan, &cells, pitch)?;
        Some((cells, offset))
    })?;

    let tiles = |cells: Bounds| {
        Bounds::new(offset + cells.min() * pitch + 1, offset + cells.max() * pitch + screen)
    };
    let is_on_map = |cells: Bounds| {
        (plan.fit.is_none() && plan.start.is_none() || tiles(cells).min().min_element() >= 1)
            && plan.fit.is_none_or(|size| tiles(cells).max().cmple(size - 2).all())
    };
    let blocks = join_cells(briefs, &cells, is_on_map, stream);
    let rooms = blocks.iter().enumerate().map(|(place, &block)| PlacedRoom {
        stencil: plan.offers[place][0].stencil,
        pose: Pose { origin: tiles(block).min() - 1, ..Pose::default() },
        floor: tiles_in(tiles(block)).collect(),
        obstacles: Vec::new(),
        center: tiles(block).center(),
    });
    let links = plan.links.iter().map(|link| {
        if link.kind == LinkBy::Portal {
            return None;
        }
        let [from, to] = link.ends.map(|end| cells[end]);
        let along = (to - from).perp().abs();
        let first = offset + from.max(to) * pitch + along * (1 + (screen - plan.door_width) / 2);
        let door = Vec::from_iter((0..plan.door_width).map(|step| first + along * step));
        Some(Cut { doors: [door.clone(), door], corridor: Vec::new() })
    });
    Some(Arrangement {
        size: plan.fit.unwrap_or_default(),
        rooms: rooms.collect(),
        links: links.collect(),
    })
}

/// The tile at the top left of the cell at the origin, such that all keep to the map and the start.
fn offset_on_map(plan: &Plan<'_>, cells: &[IVec2], pitch: IVec2) -> Option<IVec2> {
    let extent = bounds_of(cells.iter().copied());
    let mut least = -extent.min() * pitch;
    let mut most = plan.fit.map_or(IVec2::MAX, |size| size - 1 - (extent.max() + 1) * pitch);
    if let Some((place, tile)) = plan.start {
        let corner = tile - cells[place] * pitch;
        (least, most) = (least.max(corner - pitch + 1), most.min(corner - 1));
    } else if plan.fit.is_none() {
        most = least;
    }
    least.cmple(most).all().then(|| (least + most) / 2)
}

/// The cells of each room: its own, and free ones beside it if it should be large. The grandest choose first.
fn join_cells(
    briefs: &[Brief<'_>],
    cells: &[IVec2],
    is_on_map: impl Fn(Bounds) -> bool,
    stream: &mut Stream,
) -> Vec<Bounds> {
    let extent = bounds_of(cells.iter().copied());
    let mut taken = BTreeSet::from_iter(cells.iter().map(IVec2::to_array));
    let mut blocks = Vec::from_iter(cells.iter().map(|&cell| Bounds::new(cell, cell)));
    let mut places = Vec::from_iter(0..cells.len());
    places.sort_by_key(|&place| core::cmp::Reverse(briefs[place].rank));
    for place in places {
        let (cell, rank) = (cells[place], briefs[place].rank);
        let more = screen_cells(rank, stream) - 1;
        let mut corners = [IVec2::ONE, IVec2::NEG_ONE, IVec2::new(1, -1), IVec2::new(-1, 1)];
        stream.shuffle(&mut corners);
        let shapes = [more, more * IVec2::X, more * IVec2::Y];
        let choices =
            shapes.iter().flat_map(|&more| corners.map(|it| Bounds::new(cell, cell + more * it)));
        let mut choices = choices.filter(|&block| {
            let is_free = tiles_in(block).all(|it| it == cell || !taken.contains(&it.to_array()));
            is_free && is_on_map(block) && (rank == Rank::Boss || extent.encloses(block))
        });
        if let Some(block) = choices.find(|block| block.min() != block.max()) {
            blocks[place] = block;
            taken.extend(tiles_in(block).map(|it| it.to_array()));
        }
    }
    blocks
}
