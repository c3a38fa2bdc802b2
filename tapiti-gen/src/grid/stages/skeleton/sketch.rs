//! Sketches paths that meet the requirements: a trunk from start to stairs, other routes beside it,
//! spokes from a hub and branches.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use tapiti_geom::IVec2;

use super::map::{Canvas, Map};
use crate::grid::routing::Plan;
use crate::grid::settings::Settings;
use crate::grid::stages::ends::{best_room, hall_penalty};
use crate::grid::stages::pairs::Pair;
use crate::model::RoomId;
use crate::odds::millionths;
use crate::random::Seed;
use crate::recipe::grid::Params;

/// How far routes bow apart, in per cent of their length.
const ROUTE_BOW: i32 = 30;
const LOOP_BOW: i32 = 42;
/// How far a trunk that is alone may bow.
const TRUNK_BOW: i32 = 25;

/// The corridors to lay, in order, and what they mean. After more `failures` it strays further from
/// the ideal ends.
pub(super) fn sketch(
    map: &Map,
    hub: Option<RoomId>,
    failures: u32,
    settings: &Settings,
    luck: Seed,
) -> Option<(Vec<Pair>, Plan)> {
    let (params, topology) = (&settings.params, &settings.params.topology);
    let stops = choose_stops(map, hub, failures, settings, luck.key(0))?;
    let mut canvas = Canvas::new(map, luck.key(1));
    canvas.claim(&stops);
    canvas.claim(hub.as_slice());

    let mut stream = luck.key(2).stream();
    let bow = match topology.min_exit_routes {
        _ if topology.min_loop > 0 => LOOP_BOW,
        2 if topology.bottleneck.is_some() => LOOP_BOW,
        1 => stream.between(0, TRUNK_BOW),
        _ => ROUTE_BOW,
    } * if stream.percent(50) { 1 } else { -1 };
    let (trunk, middle) = draw_trunk(&mut canvas, &stops, bow, params)?;

    let mut plan = Plan::between(trunk[0], trunk[trunk.len() - 1]);
    let waist = middle.filter(|_| topology.bottleneck.is_some());
    plan.waist = waist.map(|at| trunk[at]);
    plan.is_pinned = waist.is_some() || must_be_the_only_shortest(params);
    let mut links = Vec::new();
    add_path(&mut links, &trunk);
    plan.ring = draw_routes(&mut canvas, &mut links, &trunk, waist, bow, params)?;

    if let Some(hub) = hub {
        if !trunk.contains(&hub) {
            let center = map.sites[hub.index()].center;
            let distance =
                |room: &RoomId| (map.sites[room.index()].center - center).abs().element_sum();
            let nearest = trunk[..trunk.len() - 1].iter().copied().min_by_key(distance)?;
            add_path(&mut links, &canvas.path([nearest, hub], 0, true)?);
        }
        let degree = links.iter().filter(|link| link.contains(&hub)).count() as u32;
        for _ in degree..topology.min_hub_degree {
            add_path(&mut links, &canvas.branch(hub, 1)?);
        }
    }

    let (edges, count) = (trunk.len() - 1, topology.min_branches as usize);
    for i in 0..count {
        let ideal = ((2 * i as u64 + 1) * edges as u64 / (2 * count as u64)) as usize;
        let depth = topology.min_branch_depth.max(1) as usize;
        let branch = (ideal..edges)
            .chain((0..ideal).rev())
            .find_map(|at| canvas.branch(trunk[at], depth))?;
        plan.branches.push([branch[0], branch[1]]);
        add_path(&mut links, &branch);
    }
    Some((links, plan))
}

/// Branches and a late fork belong to one main path, so no other route may tie with it.
fn must_be_the_only_shortest(Params { topology, .. }: &Params) -> bool {
    topology.min_branches > 0 || (topology.min_exit_routes > 1 && topology.routes_from > 0.0)
}

fn add_path(links: &mut Vec<Pair>, path: &[RoomId]) -> Range<u32> {
    let first = links.len() as u32;
    links.extend(path.windows(2).map(|pair| [pair[0], pair[1]]));
    first..links.len() as u32
}

/// The start and the stairs at opposite rims, with the waist or the hub between them if there is one.
fn choose_stops(
    map: &Map,
    hub: Option<RoomId>,
    failures: u32,
    settings: &Settings,
    luck: Seed,
) -> Option<Vec<RoomId>> {
    let topology = &settings.params.topology;
    let (routes, mut stream) = (topology.min_exit_routes, luck.key(0).stream());
    // Mostly along the longer side, which leaves the most room for what must fit between them.
    let (along, across) = (if stream.percent(50) { 4 } else { -4 }, stream.between(-4, 4));
    let size = settings.params.area().max();
    let axis = if (size.x >= size.y) == (failures % 4 != 3) {
        IVec2::new(along, across)
    } else {
        IVec2::new(across, along)
    };
    let noise = (4 + failures.min(16)) * settings.cell().min_element() as u32;
    let pick = |key: u64, doors: u32, taken: &[RoomId], score: &dyn Fn(IVec2) -> i32| {
        best_room(map.sites, |room, site| {
            let cost = map.cost_of_doors(room, doors).filter(|_| !taken.contains(&room))?;
            let luck = luck.key(key).key(room.0.into()).stream().below(noise) as i32;
            // Ends are better small, and a waist big.
            let size = if doors > routes.max(2) { 2 } else { -6 } * hall_penalty(site, settings);
            Some(score(site.center) + luck + size - 3 * cost * settings.cell().min_element())
        })
    };
    let mut taken: Vec<_> = hub.into_iter().collect();
    let start = pick(1, routes.max(1 + topology.min_loop.min(1)), &taken, &|at| -axis.dot(at))?;
    taken.push(start);
    let stairs = pick(2, routes, &taken, &|at| axis.dot(at))?;
    let middle = match topology.bottleneck {
        Some(_) if hub.is_some() && failures.is_multiple_of(2) => hub,
        Some(stretch) => {
            let [from, to] = [start, stairs].map(|room| map.sites[room.index()].center.as_dvec2());
            let ideal = (from + (to - from) * ((stretch.from + stretch.to) / 2.0)).as_ivec2();
            Some(pick(3, 2 * routes, &[start, stairs], &|at| {
                -14 * (at - ideal).abs().element_sum()
            })?)
        }
        None => hub,
    };
    Some([Some(start), middle, Some(stairs)].into_iter().flatten().collect())
}

/// The main path through the stops, and the position in it of the middle stop.
fn draw_trunk(
    canvas: &mut Canvas,
    stops: &[RoomId],
    bow: i32,
    params: &Params,
) -> Option<(Vec<RoomId>, Option<usize>)> {
    let topology = &params.topology;
    // With three routes or more, the shortest is the one in the middle.
    let bow = if topology.min_exit_routes > 2 { 0 } else { bow };
    let mut legs = Vec::new();
    for pair in stops.windows(2) {
        legs.push(canvas.path([pair[0], pair[1]], bow, true)?);
    }
    let needed = params.hops_needed().max(2 * topology.min_loop.min(1)) as usize;
    loop {
        let (middle, edges) =
            (legs[0].len() - 1, legs.iter().map(|leg| leg.len() - 1).sum::<usize>());
        let position = |fraction| millionths(fraction) * edges as i64;
        let (leg, most) = match topology.bottleneck {
            Some(stretch) if (middle as i64) * 1_000_000 < position(stretch.from) => (0, 1),
            Some(stretch) if (middle as i64) * 1_000_000 > position(stretch.to) => (1, 1),
            _ if edges >= needed => break,
            _ => (usize::from(legs.len() > 1 && 2 * middle > edges), needed - edges + 1),
        };
        canvas
            .lengthen(&mut legs[leg], most)
            .or_else(|| canvas.lengthen(legs.get_mut(1 - leg)?, most))?;
    }
    // A ring is rounder if the trunk is its fair half.
    if let [leg] = &mut legs[..] {
        while 2 * leg.len() < topology.min_loop as usize && canvas.lengthen(leg, 2).is_some() {}
    }
    let middle = (legs.len() > 1).then(|| legs[0].len() - 1);
    let mut trunk = vec![stops[0]];
    trunk.extend(legs.iter().flat_map(|leg| &leg[1..]));
    Some((trunk, middle))
}

/// Adds the other routes to the stairs, or the one that closes the loop, and gives the loop's links.
fn draw_routes(
    canvas: &mut Canvas,
    links: &mut Vec<Pair>,
    trunk: &[RoomId],
    waist: Option<usize>,
    bow: i32,
    params: &Params,
) -> Option<[Range<u32>; 2]> {
    let (topology, edges) = (&params.topology, trunk.len() - 1);
    let (others, mut ring) = (topology.min_exit_routes - 1, [0..0, 0..0]);
    let (first, last) = match others {
        0 if topology.min_loop == 0 => return Some(ring),
        // The stairs hang off the ring, so that they need only one door.
        0 => (0, edges - 1),
        _ => (
            ((millionths(topology.routes_from) * edges as i64 / 1_000_000) as usize).min(edges - 1),
            edges,
        ),
    };
    let cut = waist.filter(|&at| first < at && at < last).unwrap_or(last);
    let stretches = [first..cut, cut..last];
    let longest = usize::from(stretches[1].len() > stretches[0].len());

    for (i, stretch) in stretches.iter().enumerate().filter(|(_, stretch)| !stretch.is_empty()) {
        for other in 0..others.max(u32::from(i == longest)) {
            let bow = [[-bow, 0, 0], [-bow, bow, 0], [-bow / 2, bow, -bow]]
                [others.max(1) as usize - 1][other as usize];
            let mut route = canvas.path([trunk[stretch.start], trunk[stretch.end]], bow, false)?;
            let is_ring = i == longest && other == 0 && topology.min_loop > 0;
            let cycle =
                topology.min_girth.max(if is_ring { topology.min_loop } else { 0 }) as usize;
            let shortest = stretch.len() + usize::from(must_be_the_only_shortest(params));
            let least = shortest.max(cycle.saturating_sub(stretch.len()));
            while let Some(missing @ 1..) = least.checked_sub(route.len() - 1) {
                canvas.lengthen(&mut route, missing + 1)?;
            }
            let added = add_path(links, &route);
            if is_ring {
                ring = [stretch.start as u32..stretch.end as u32, added];
            }
        }
    }
    Some(ring)
}
