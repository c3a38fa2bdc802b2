//! What stands in the way of a layout, and the part of that which can be told before any search.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::{Seed, Sort};
use tapiti_geom::IVec2;
use tapiti_rooms::stencil::{Facing, Stencil};

use super::draft::Frame;
use super::plan::{LinkBy, Plan};
use super::supply::Supply;
use super::task::Task;
use crate::index::{ByPlace, LinkIndex, PlaceIndex};

/// Why a plan has no arrangement.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant tells of its fields")]
pub enum Obstruction {
    /// This field of the plan has an index that names nothing, or breaks another rule of its own.
    Malformed { field: &'static str },
    /// Links must cross, unless these become portals.
    NotPlanar { links: Vec<LinkIndex> },
    /// A place has more doors than any of its rooms can hold.
    TooManyDoors { place: PlaceIndex, doors: u32, most: u32 },
    /// The rooms that these places may be cannot be used often enough for them all.
    TooFewRooms { places: Vec<PlaceIndex> },
    /// A loop of odd length, whose rooms can only lie like the squares of a chessboard.
    OddLoop { places: Vec<PlaceIndex> },
    /// Three rectangles that each touch the others, none with two doors in one wall.
    Triangle { places: [PlaceIndex; 3] },
    /// No room of this place is small enough for the map.
    RoomTooLarge { place: PlaceIndex },
    /// The smallest rooms cover more tiles than the map has.
    MapTooSmall { needed: u64 },
    /// No room of the start has floor on the start tile while it lies within the map.
    StartOutside { place: PlaceIndex },
    /// Once finished, the corridor between these places is too long, the start in this one is on a
    /// marker, or it has no space for a crossing.
    LimitBroken { places: Vec<PlaceIndex> },
    /// The search ran out of steps, and failed most often at these places.
    GaveUp { places: Vec<PlaceIndex> },
}

/// How many orders of the links are tried for the fewest portals.
const PORTAL_TRIES: u64 = 16;

pub(crate) fn check(task: &Task<'_>) -> Result<(), Obstruction> {
    let plan = task.plan;
    let links: Vec<_> = task.cycles.iter().flat_map(|links| crossing_links(plan, links)).collect();
    if !links.is_empty() {
        return Err(Obstruction::NotPlanar { links });
    }
    if let Some(place) = task.offers.indices().find(|&place| task.offers[place].is_empty()) {
        let capacities =
            plan.offers[place].iter().map(|offer| plan.stencil(offer.stencil).capacity());
        let doors = task.links_at[place].len() as u32;
        return Err(Obstruction::TooManyDoors {
            place,
            doors,
            most: capacities.max().unwrap_or(0),
        });
    }
    Supply::new(task, 0, Seed::new(0, 0)).map_err(|places| Obstruction::TooFewRooms { places })?;
    check_map(task)?;
    if let Some(places) = odd_loop(task) {
        return Err(Obstruction::OddLoop { places });
    }
    triangle(task).map_or(Ok(()), |places| Err(Obstruction::Triangle { places }))
}

fn stencils<'a>(task: &Task<'a>, place: PlaceIndex) -> impl Iterator<Item = &'a Stencil> + Clone {
    task.offers[place].iter().map(|offer| task.plan.stencil(offer.stencil))
}

fn facings<'a>(task: &Task<'a>, place: PlaceIndex) -> impl Iterator<Item = &'a Facing> + Clone {
    stencils(task, place).flat_map(Stencil::facings)
}

/// Some links of a block without which the rest are planar, none of them needless.
fn crossing_links(plan: &Plan<'_>, block: &[LinkIndex]) -> Vec<LinkIndex> {
    // The least graph that is not planar has nine edges.
    if block.len() < 9 || plan.graph(block).is_planar() {
        return Vec::new();
    }
    let tries = (PORTAL_TRIES * 128 / block.len() as u64).clamp(1, PORTAL_TRIES);
    let attempts = (0..tries).map(|attempt| {
        let mut links = block.to_vec();
        Seed::new(attempt, 0).stream().shuffle(&mut links);
        let (mut kept, mut crossing) = (Vec::new(), Vec::new());
        // Links are kept in batches, which halve until the one that crosses stands alone.
        let mut batches = vec![links.as_slice()];
        while let Some(batch) = batches.pop() {
            kept.extend(batch);
            if plan.graph(&kept).is_planar() {
                continue;
            }
            kept.truncate(kept.len() - batch.len());
            match batch.split_at(batch.len() / 2) {
                ([], last) => crossing.extend(last),
                (first, second) => batches.extend([second, first]),
            }
        }
        crossing.order_by(|&it| it);
        crossing
    });
    attempts.min_by_key(Vec::len).unwrap_or_default()
}

fn check_map(task: &Task<'_>) -> Result<(), Obstruction> {
    let map = task.plan.fit.unwrap_or(IVec2::splat(Frame::MAX_SIDE));
    let mut needed = 0;
    for place in task.offers.indices() {
        let fits = |it: &&Stencil| it.facings().iter().any(|facing| facing.size.cmple(map).all());
        // Each room has to itself its open tiles and the walls above and to the left of them.
        let own = |it: &Stencil| it.open_count() + (it.size().min_element() as u32).min(3);
        let least = stencils(task, place).filter(fits).map(own).min();
        needed += u64::from(least.ok_or(Obstruction::RoomTooLarge { place })?);
    }
    if needed > map.x as u64 * map.y as u64 {
        return Err(Obstruction::MapTooSmall { needed });
    }
    let Some((place, start)) = task.plan.start else { return Ok(()) };
    let holds_start = |stencil: &Stencil| {
        stencil.facings().iter().any(|facing| {
            let is_inside = |origin: IVec2| {
                origin.min_element() >= 0 && (origin + facing.size).cmple(map).all()
            };
            stencil.floor(facing.poses[0]).any(|tile| is_inside(start - tile))
        })
    };
    if stencils(task, place).any(holds_start) {
        Ok(())
    } else {
        Err(Obstruction::StartOutside { place })
    }
}

/// The neighbours with which a place must share a wall.
fn wall_neighbours(task: &Task<'_>, place: PlaceIndex) -> impl Iterator<Item = PlaceIndex> + Clone {
    let links = task.links_at[place].iter().map(|&link| task.plan.links[link]);
    links.filter(|link| link.kind == LinkBy::Door).map(move |link| link.other_end(place))
}

/// The one size that a place's rooms have, if their doors are all in the middle of its sides.
fn cell_size(task: &Task<'_>, place: PlaceIndex) -> Option<IVec2> {
    let size = facings(task, place).next()?.size;
    let is_cell = |facing: &Facing| {
        facing.size == size
            && facing.runs.iter().all(|run| {
                let across = run.out.perp().abs();
                let middle = (size - task.plan.door_width) * across
                    + 2 * (size - 1) * run.out.max(IVec2::ZERO);
                run.site_count() == 1 && 2 * run.doors.min() == middle
            })
    };
    facings(task, place).all(is_cell).then_some(size)
}

fn odd_loop(task: &Task<'_>) -> Option<Vec<PlaceIndex>> {
    let has_walls = |place| wall_neighbours(task, place).nth(1).is_some();
    let sizes = ByPlace::from_iter(
        task.offers.indices().map(|place| has_walls(place).then(|| cell_size(task, place))?),
    );
    // Each place's parent and depth in a breadth-first forest.
    let mut found: ByPlace<Option<(PlaceIndex, usize)>> = sizes.filled(None);
    for root in sizes.indices().filter(|&root| sizes[root].is_some()) {
        if found[root].is_some() {
            continue;
        }
        found[root] = Some((root, 0));
        let mut queue = alloc::collections::VecDeque::from([(root, 0)]);
        while let Some((place, depth)) = queue.pop_front() {
            for other in wall_neighbours(task, place).filter(|&other| sizes[other] == sizes[root]) {
                match found[other] {
                    None => {
                        found[other] = Some((place, depth + 1));
                        queue.push_back((other, depth + 1));
                    }
                    Some((_, same)) if same == depth => return close_loop(&found, place, other),
                    Some(_) => {}
                }
            }
        }
    }
    None
}

/// The loop through two linked places of the same depth.
fn close_loop(
    found: &ByPlace<Option<(PlaceIndex, usize)>>,
    mut a: PlaceIndex,
    mut b: PlaceIndex,
) -> Option<Vec<PlaceIndex>> {
    let (mut up, mut down) = (Vec::new(), Vec::new());
    while a != b {
        up.push(a);
        down.push(b);
        (a, b) = (found[a]?.0, found[b]?.0);
    }
    Some(up.into_iter().chain([a]).chain(down.into_iter().rev()).collect())
}

/// Of three rectangles that all touch, one has the other two along the same wall.
fn triangle(task: &Task<'_>) -> Option<[PlaceIndex; 3]> {
    let is_plain = |facing: &Facing| {
        let in_wall = |out| facing.runs.iter().filter(move |run| run.out == out);
        let doors = |out| in_wall(out).map(|run| run.capacity(task.plan.door_width)).sum::<u32>();
        facing.runs.iter().all(|run| doors(run.out) == 1)
            && facing.open.count() as i32 == (facing.size - 2).element_product()
    };
    let is_plain = ByPlace::from_iter(task.offers.indices().map(|place| {
        wall_neighbours(task, place).nth(1).is_some() && facings(task, place).all(is_plain)
    }));
    let plain_neighbours = |place| wall_neighbours(task, place).filter(|&other| is_plain[other]);
    is_plain.indices().filter(|&a| is_plain[a]).find_map(|a| {
        plain_neighbours(a).find_map(|b| {
            let c = plain_neighbours(b).find(|&c| plain_neighbours(c).any(|other| other == a))?;
            Some([a, b, c])
        })
    })
}
