//! The look `keep`: built rooms that share walls.

use alloc::vec::Vec;

use tapiti_arrange::Cut;
use tapiti_core::{Sort, Stream};
use tapiti_geom::{Bounds, IVec2};

use super::brief::{Brief, Rank};
use super::furnish;
use super::ground::{Ground, Owner};
use super::params::Look;
use super::plot::{Limits, Plot, by_rank, weighted};
use super::shape::RoomShape;
use super::sheet::{AROUND, SIDES, bounds_of, tiles_in};
use super::site::Site;
use super::style::{Reshaping, Style};
use crate::look::params::LookKind;

/// The most tiles that a wall moves to meet another. A wider gap reads as a yard, and not as a fault.
const WIDEST_GAP: i32 = 4;

pub(super) const STYLE: Style = Style {
    usual: Look {
        kind: LookKind::Keep,
        room_size: 3..=17,
        corridor_width: 1,
        roughness: 0.2,
        water: 0.25,
        chasms: 0.2,
        furnishing: 0.7,
    },
    plots,
    has_tunnels: false,
    reshape: square_up,
    furnish: furnish::furnish,
};

fn plots(brief: &Brief<'_>, limits: Limits, stream: &mut Stream) -> [Plot; 2] {
    by_rank(brief, limits, true, stream, |size, stream| {
        built(brief, size, limits.door_width, stream)
    })
}

fn built(brief: &Brief<'_>, size: IVec2, door_width: i32, stream: &mut Stream) -> Plot {
    let across = size.y + (size.x - size.y + 2) / 4 * 2;
    let fits =
        |breadth: i32, least: i32| u32::from(brief.doors <= 4 && breadth >= least + door_width);
    let is_squarish = u32::from(size.x <= 2 * size.y);
    let [hall, octagon, rotunda, cross, apse] = match (brief.rank, brief.is_shrine) {
        (Rank::Boss, _) => [1, 1, 2, 2, 8],
        (Rank::Great, true) => [1, 1, 2, 3, 6],
        (Rank::Great, false) => [5, 2, 3, 4, 1],
        (_, true) => [6, 1, 3, 2, 4],
        (_, false) => [16, 1, 2, 2, 2],
    };
    let shapes = [
        (RoomShape::Hall, hall),
        (RoomShape::Octagon, octagon * fits(size.y, 6)),
        (RoomShape::Rotunda, rotunda * fits(across, 6) * is_squarish),
        (RoomShape::Cross, cross * fits(across, 6) * is_squarish * u32::from(!brief.has_island)),
        (RoomShape::Apse, apse * fits(size.y, 6) * fits(size.x, 8) * u32::from(brief.doors <= 3)),
    ];
    match weighted(&shapes, stream) {
        shape @ (RoomShape::Rotunda | RoomShape::Cross) => {
            Plot { shape, size: IVec2::splat(across) }
        }
        shape => Plot { shape, size },
    }
}

/// Halls close the gaps between them, and doors move onto axes.
fn square_up(Reshaping { ground, arrangement, sites, plan, .. }: &mut Reshaping<'_, '_>) {
    let boss = sites.iter().flatten().filter(|site| site.brief.rank == Rank::Boss);
    let largest = boss.map(|site| arrangement.rooms[site.place].floor.len() as i32 * 3 / 4).min();
    for site in sites.iter_mut().flatten() {
        if site.is(LookKind::Keep) && site.shape == RoomShape::Hall {
            let most = area(site.bounds) * 2;
            let most =
                largest.filter(|_| site.brief.rank != Rank::Boss).map_or(most, |it| it.min(most));
            SIDES.into_iter().for_each(|side| push_wall(ground, site, side, most));
        }
    }
    for (link, cut) in plan.links.iter().zip(arrangement.links.iter_mut()) {
        let is_hall = |site: &Site<'_>| {
            site.is(LookKind::Keep) && matches!(site.shape, RoomShape::Hall | RoomShape::Apse)
        };
        if let ([Some(a), Some(b)], Some(cut)) =
            (link.ends.map(|end| sites[end].filter(is_hall)), cut)
        {
            centre_link(ground, cut, [a, b]);
        }
    }
}

fn area(bounds: Bounds) -> i32 {
    (bounds.size().as_ivec2() + 1).element_product()
}

/// Moves a wall outward, if it then is shared with a neighbour or runs on from a neighbour's.
fn push_wall(ground: &mut Ground, site: &mut Site<'_>, side: IVec2, most_area: i32) {
    let (min, max, owner) = (site.bounds.min(), site.bounds.max(), site.owner());
    let edge = if side.element_sum() > 0 {
        [min + (max - min) * side, max]
    } else {
        [min, max + (max - min) * side]
    };
    let row = |steps: i32| Bounds::new(edge[0] + side * steps, edge[1] + side * steps);
    let grown = |steps: i32| Bounds::new(min.min(row(steps).min()), max.max(row(steps).max()));
    let is_room = |tile: IVec2| matches!(ground.owner(tile), Owner::Room(_));
    let is_possible = |&steps: &i32| {
        let length = grown(steps).size().as_ivec2().dot(side.abs()) + 1;
        length <= *site.brief.look.room_size.end() as i32
            && area(grown(steps)) <= most_area
            && tiles_in(row(steps)).all(|tile| ground.is_free_for(tile, owner))
    };
    let meets = |&steps: &i32| {
        tiles_in(row(steps + 2)).filter(|&it| !ground.owner(it).is_solid()).count() > 1
    };
    let lines_up = |&steps: &i32| {
        let across = 2 * side.perp().abs();
        let beside = [row(steps).min() - across, row(steps).max() + across];
        steps <= 2 && beside.into_iter().any(|tile| is_room(tile) && !is_room(tile + side))
    };
    let can_move = |&steps: &i32| (1..=steps).all(|step| is_possible(&step));
    let meeting = (0..=WIDEST_GAP).find(meets).filter(can_move);
    let steps = meeting.or_else(|| (0..=WIDEST_GAP).find(lines_up).filter(can_move));
    if let Some(steps) = steps.filter(|&steps| steps > 0) {
        site.bounds = grown(steps);
        tiles_in(site.bounds).for_each(|tile| ground.set(tile, owner));
    }
}

/// Slides a link along its walls to the axis of the grander room, or else to that of the other.
fn centre_link(ground: &mut Ground, cut: &mut Cut, sites: [Site<'_>; 2]) {
    let door = cut.doors[0][0];
    let is_inward = |&side: &IVec2| ground.owner(door + side) == sites[0].owner();
    let Some(inward) = SIDES.into_iter().find(is_inward) else { return };
    let doors = bounds_of(cut.doors[0].iter().copied());
    let mut by_grandeur = sites;
    by_grandeur.order_by(|site| -area(site.bounds));
    let tiles = cut.doors.iter().flatten().chain(&cut.corridor);
    let tiles = Vec::from_iter(tiles.map(|&tile| (tile, ground.owner(tile))));
    tiles.iter().for_each(|&(tile, _)| ground.set(tile, Owner::Rock));

    let fits = |&shift: &IVec2| {
        let opens = |end: usize, inward: IVec2| {
            let has_room = |tile: IVec2| ground.owner(tile + shift + inward) == sites[end].owner();
            let is_in_wall = |tile: IVec2| {
                [1, -1]
                    .iter()
                    .all(|&way| ground.owner(tile + shift + inward.perp() * way).is_solid())
            };
            let is_alone = |tile: IVec2| {
                let others = AROUND.iter().filter(|step| step.dot(inward) < 0);
                cut.corridor.is_empty()
                    || others.clone().all(|&it| ground.owner(tile + shift + it).is_solid())
            };
            cut.doors[end].iter().all(|&tile| has_room(tile) && is_in_wall(tile) && is_alone(tile))
        };
        opens(0, inward)
            && opens(1, -inward)
            && tiles.iter().all(|&(tile, owner)| ground.is_free_for(tile + shift, owner))
    };
    let shifts = by_grandeur.map(|site| {
        (site.bounds.min() + site.bounds.max() - doors.min() - doors.max()) / 2
            * inward.perp().abs()
    });
    let shift = shifts.into_iter().find(fits).unwrap_or_default();
    tiles.iter().for_each(|&(tile, owner)| ground.set(tile + shift, owner));
    cut.doors.iter_mut().flatten().chain(&mut cut.corridor).for_each(|tile| *tile += shift);
}
