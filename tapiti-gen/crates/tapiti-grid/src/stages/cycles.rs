//! Adds corridors between places that are already connected.

mod guard;

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

use tapiti_core::{Odds, Seed, Sort, share};

use self::guard::Guard;
use super::landmarks::Landmarks;
use super::pairs::offers_around;
use super::rooms::Rooms;
use crate::layout::CycleCounts;
use crate::params::Params;
use crate::routing::adjacency::Adjacency;
use crate::routing::laying::Joined;
use crate::routing::network::Network;
use crate::routing::offers::{Draw, Offers, Order};
use crate::routing::router::Router;
use crate::site::Site;

/// A pair whose best few routes are blocked has only ugly ones left.
const MOST_DRAWS: u32 = 3;
/// A vast floor is filled a few rows at a time, which keeps the work in the cache.
const ROOMS_A_BAND: u32 = 256;
/// A cycle of three offers no real choice of way.
const TRIANGLE: Odds = Odds::times(0.02);

pub(super) fn add_cycles(
    network: &mut Network,
    mut offers: Offers,
    landmarks: &Landmarks,
    rooms: &Rooms,
    router: &Router,
    params: &Params,
    seed: Seed,
) -> CycleCounts {
    let (sites, topology) = (&rooms.sites[..], &params.topology);
    // A leaf chamber keeps its one door.
    offers.add_junctions(&sites[..rooms.first_leaf()], network, router);
    let reference = count_reference(network, &offers, sites, router);
    let asked = topology.cycles.unwrap_or(share(topology.cycle_density, reference));

    let mut guard = Guard::new(network.adjacency(), landmarks, params);
    draw_cycles(network, &offers, asked, &mut guard, sites, router, seed);
    if topology.cycles.is_some() && cycle_count(network, sites) < asked {
        let offers = offers_around(|_| true, 1, rooms, router);
        draw_cycles(network, &offers, asked, &mut guard, sites, router, seed.key(0));
    }
    CycleCounts { reference, asked }
}

/// Right for a connected network, and no other is valid.
fn cycle_count(network: &Network, sites: &[Site]) -> u32 {
    (network.passages().len() + 1).saturating_sub(sites.len() + network.junctions().len()) as u32
}

/// The first draw of a group, unless a corridor joins its two rooms already.
fn first_draw(group: u32, order: Order, offers: &Offers, network: &Network) -> Option<Draw> {
    let rooms = &offers.groups()[group as usize];
    match rooms.to {
        Some(to) if network.adjacency().are_joined(rooms.from.index(), to.index()) => None,
        _ => offers.first_draw(group, order),
    }
}

fn next_draw(failed: Draw, order: Order, offers: &Offers) -> Option<Draw> {
    if failed.count() < MOST_DRAWS { offers.draw_after(failed, order) } else { None }
}

/// How many cycles there would be once no more fit, laying the heaviest routes first.
fn count_reference(network: &Network, offers: &Offers, sites: &[Site], router: &Router) -> u32 {
    let (mut network, order) = (network.copy_for(2 * sites.len()), Order::HeaviestFirst);
    let band = |&group: &u32| offers.groups()[group as usize].from.0 / ROOMS_A_BAND;
    let mut groups: Vec<u32> = (0..offers.groups().len() as u32).collect();
    if sites.len() > ROOMS_A_BAND as usize {
        groups.order_by(band);
    }
    for groups in groups.chunk_by(|a, b| band(a) == band(b)) {
        let mut draws = BinaryHeap::with_capacity(groups.len());
        draws.extend(groups.iter().filter_map(|&it| first_draw(it, order, offers, &network)));
        while let Some(draw) = draws.pop() {
            let Some(proposal) = offers.proposal(draw, &network) else { continue };
            if !proposal.lay(&mut network, sites, router) {
                draws.extend(next_draw(draw, order, offers));
            }
        }
    }
    cycle_count(&network, sites)
}

/// Lays the corridors that are drawn and that the guard allows, until there are `asked` cycles.
fn draw_cycles(
    network: &mut Network,
    offers: &Offers,
    asked: u32,
    guard: &mut Guard,
    sites: &[Site],
    router: &Router,
    seed: Seed,
) {
    let (groups, order) = (0..offers.groups().len() as u32, Order::Drawn(seed));
    // With each draw goes whether its rank has been lowered for making a triangle.
    let mut draws = BinaryHeap::with_capacity(groups.len());
    draws.extend(groups.filter_map(|it| Some((first_draw(it, order, offers, network)?, false))));

    while cycle_count(network, sites) < asked {
        let Some((mut draw, is_lowered)) = draws.pop() else { break };
        let Some(proposal) = offers.proposal(draw, network) else { continue };
        if proposal.new_cycles() > asked - cycle_count(network, sites) {
            continue;
        }
        let joined = proposal.joined(network);
        if !is_lowered && makes_triangle(&joined, network.adjacency()) {
            draw.rank += TRIANGLE;
            draws.push((draw, true));
            continue;
        }
        if !guard.allows(&joined, network.adjacency()) {
            continue;
        }
        if proposal.lay(network, sites, router) {
            guard.record(&joined, network.adjacency());
        } else if let Some(next) = next_draw(draw, order, offers) {
            draws.push((next, false));
        }
    }
}

fn makes_triangle(joined: &Joined, adjacency: &Adjacency) -> bool {
    match joined.slots.split_at(joined.own_rooms) {
        (&[from, to], []) => adjacency.neighbors(from).any(|it| adjacency.are_joined(it, to)),
        (rooms, host_ends) => {
            rooms.iter().any(|&room| host_ends.iter().any(|&end| adjacency.are_joined(room, end)))
        }
    }
}
