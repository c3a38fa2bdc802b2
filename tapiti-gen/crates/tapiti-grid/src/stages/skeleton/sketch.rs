//! Sketches paths that meet the requirements: the main path, other routes beside it, spokes from a
//! hub and branches.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use tapiti_core::{Seed, millionths};
use tapiti_floor::{CorridorId, RoomId};

use super::neighbors::Neighbors;
use super::paths::PathFinder;
use super::stops::choose_stops;
use crate::params::{Params, TopologyParams};
use crate::settings::Settings;
use crate::site::Site;
use crate::stages::landmarks::Landmarks;
use crate::stages::pairs::Pair;

/// How far routes bow apart, in per cent of their length: enough that rooms lie between them.
const ROUTE_BOW: i32 = 30;
/// Two arcs of this bow are nearly a circle.
const LOOP_BOW: i32 = 42;
/// A main path that is alone bows by up to this, so that it is not always a straight line.
const MOST_LONE_BOW: i32 = 25;

/// Pairs of rooms which, if each gets a corridor, meet the requirements.
pub(super) struct Sketch {
    /// In the order in which they are laid, which gives them their ids. The main path comes first.
    pub(super) corridors: Vec<Pair>,
    pub(super) landmarks: Landmarks,
}

/// `None` if some path found no free rooms.
pub(super) fn sketch(
    neighbors: &Neighbors,
    hub: Option<RoomId>,
    failures: u32,
    settings: &Settings,
    seed: Seed,
) -> Option<Sketch> {
    let (params, topology) = (&settings.params, &settings.params.topology);
    let stops = choose_stops(neighbors, hub, failures, settings, seed.key(0))?;
    let mut finder = PathFinder::new(neighbors, settings.cell_side(), seed.key(1));
    finder.claim(&stops);
    finder.claim(hub.as_slice());

    let bow = draw_bow(topology, seed.key(2));
    let legs = find_legs(&mut finder, &stops, bow, params)?;
    let mut main_path = vec![stops[0]];
    main_path.extend(legs.iter().flat_map(|leg| &leg[1..]));
    let bottleneck_at = topology.bottleneck.map(|_| legs[0].len() - 1);

    let mut landmarks = Landmarks::between(stops[0], stops[stops.len() - 1]);
    landmarks.bottleneck = bottleneck_at.map(|at| main_path[at]);
    landmarks.is_main_path_fixed = bottleneck_at.is_some() || must_be_the_only_shortest(topology);
    let mut sketch = Sketch { corridors: Vec::new(), landmarks };
    sketch.add_path(&main_path);
    sketch.add_routes(&mut finder, &main_path, bottleneck_at, bow, topology)?;
    if let Some(hub) = hub {
        sketch.add_spokes(&mut finder, &main_path, hub, neighbors.sites, topology)?;
    }
    sketch.add_branches(&mut finder, &main_path, topology)?;
    Some(sketch)
}

/// Branches and a late fork belong to one main path, so no other route may tie with it.
fn must_be_the_only_shortest(topology: &TopologyParams) -> bool {
    topology.min_branches > 0 || (topology.min_exit_routes > 1 && topology.routes_from > 0.0)
}

/// How far the main path bows, to the right if positive.
fn draw_bow(topology: &TopologyParams, seed: Seed) -> i32 {
    let mut stream = seed.stream();
    let bow = match topology.min_exit_routes {
        _ if topology.min_loop > 0 => LOOP_BOW,
        2 if topology.bottleneck.is_some() => LOOP_BOW,
        1 => stream.between(0, MOST_LONE_BOW),
        _ => ROUTE_BOW,
    };
    if stream.percent(50) { bow } else { -bow }
}

/// The main path as one or two legs, each from a stop to the next. They are lengthened until the
/// stairs are far enough, and a bottleneck between them lies within its stretch.
fn find_legs(
    finder: &mut PathFinder,
    stops: &[RoomId],
    bow: i32,
    params: &Params,
) -> Option<Vec<Vec<RoomId>>> {
    let topology = &params.topology;
    // With three routes or more, the shortest is the one in the middle.
    let bow = if topology.min_exit_routes > 2 { 0 } else { bow };
    let mut legs = Vec::new();
    for pair in stops.windows(2) {
        legs.push(finder.path([pair[0], pair[1]], bow, true)?);
    }
    // A loop closes at a room between the start and the stairs.
    let needed = params.hops_needed().max(if topology.min_loop > 0 { 2 } else { 0 }) as usize;
    loop {
        let first_leg = legs[0].len() - 1;
        let hops: usize = legs.iter().map(|leg| leg.len() - 1).sum();
        let middle_at = first_leg as i64 * millionths(1.0);
        let hops_at = |fraction| millionths(fraction) * hops as i64;
        let (leg, most) = match topology.bottleneck {
            Some(stretch) if middle_at < hops_at(stretch.from) => (0, 1),
            Some(stretch) if middle_at > hops_at(stretch.to) => (1, 1),
            _ if hops >= needed => break,
            _ => (usize::from(legs.len() > 1 && 2 * first_leg > hops), needed - hops + 1),
        };
        if !finder.lengthen(&mut legs[leg], most) && !finder.lengthen(legs.get_mut(1 - leg)?, most)
        {
            return None;
        }
    }
    // A loop is rounder if the main path is its fair half.
    if let [leg] = &mut legs[..] {
        while 2 * leg.len() < topology.min_loop as usize && finder.lengthen(leg, 2) {}
    }
    Some(legs)
}

impl Sketch {
    /// Gives the ids of its corridors.
    fn add_path(&mut self, path: &[RoomId]) -> Range<usize> {
        let first = self.corridors.len();
        self.corridors.extend(path.windows(2).map(|pair| [pair[0], pair[1]]));
        first..self.corridors.len()
    }

    /// Adds the other routes to the stairs, or the one that closes the loop.
    fn add_routes(
        &mut self,
        finder: &mut PathFinder,
        main_path: &[RoomId],
        bottleneck_at: Option<usize>,
        bow: i32,
        topology: &TopologyParams,
    ) -> Option<()> {
        let (hops, other_routes) = (main_path.len() - 1, topology.min_exit_routes as usize - 1);
        let (fork, join) = if other_routes > 0 {
            let fork = millionths(topology.routes_from) * hops as i64 / millionths(1.0);
            ((fork as usize).min(hops - 1), hops)
        } else if topology.min_loop > 0 {
            // The stairs hang off the loop, so that they need only one door.
            (0, hops - 1)
        } else {
            return Some(());
        };
        // All routes meet at a bottleneck, so the stretch on each side of it has its own.
        let stretches = match bottleneck_at {
            Some(at) if fork < at && at < join => [fork..at, at..join],
            _ => [fork..join, join..join],
        };
        let longest = usize::from(stretches[1].len() > stretches[0].len());
        // The bows fan out, the first on the side away from the main path.
        let bows: &[i32] = match other_routes {
            0 | 1 => &[-bow],
            2 => &[-bow, bow],
            _ => &[-bow / 2, bow, -bow],
        };

        for (i, stretch) in stretches.into_iter().enumerate() {
            if stretch.is_empty() || (other_routes == 0 && i != longest) {
                continue;
            }
            let ends = [main_path[stretch.start], main_path[stretch.end]];
            for (nth, &bow) in bows.iter().enumerate() {
                let is_loop = topology.min_loop > 0 && i == longest && nth == 0;
                let cycle = topology.min_girth.max(if is_loop { topology.min_loop } else { 0 });
                let least_hops = (stretch.len() + usize::from(must_be_the_only_shortest(topology)))
                    .max((cycle as usize).saturating_sub(stretch.len()));

                let mut route = finder.path(ends, bow, false)?;
                while route.len() - 1 < least_hops {
                    let missing = least_hops - (route.len() - 1);
                    if !finder.lengthen(&mut route, missing + 1) {
                        return None;
                    }
                }
                let added = self.add_path(&route);
                if is_loop {
                    let around = stretch.clone().chain(added.rev());
                    self.landmarks.long_loop = around.map(|id| CorridorId(id as u32)).collect();
                }
            }
        }
        Some(())
    }

    /// Joins the hub to the main path, and to neighbours until it has its degree.
    fn add_spokes(
        &mut self,
        finder: &mut PathFinder,
        main_path: &[RoomId],
        hub: RoomId,
        sites: &[Site],
        topology: &TopologyParams,
    ) -> Option<()> {
        if !main_path.contains(&hub) {
            let center = sites[hub.index()].center;
            let distance =
                |room: &RoomId| (sites[room.index()].center - center).abs().element_sum();
            let before_stairs = &main_path[..main_path.len() - 1];
            let nearest = before_stairs.iter().copied().min_by_key(distance)?;
            self.add_path(&finder.path([nearest, hub], 0, true)?);
        }
        let degree = self.corridors.iter().filter(|pair| pair.contains(&hub)).count() as u32;
        for _ in degree..topology.min_hub_degree {
            self.add_path(&finder.branch(hub, 1)?);
        }
        Some(())
    }

    /// Adds the branches, spread evenly along the main path as far as there is space.
    fn add_branches(
        &mut self,
        finder: &mut PathFinder,
        main_path: &[RoomId],
        topology: &TopologyParams,
    ) -> Option<()> {
        let (hops, count) = (main_path.len() - 1, u64::from(topology.min_branches));
        let depth = topology.min_branch_depth.max(1) as usize;
        for i in 0..count {
            let ideal = ((2 * i + 1) * hops as u64 / (2 * count)) as usize;
            let mut anchors = (ideal..hops).chain((0..ideal).rev());
            let branch = anchors.find_map(|at| finder.branch(main_path[at], depth))?;
            self.landmarks.branches.push([branch[0], branch[1]]);
            self.add_path(&branch);
        }
        Some(())
    }
}
