//! Adds corridors between places that are already connected.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

use super::pairs::widened;
use super::scaffold::Scaffold;
use crate::grid::layout::CycleCounts;
use crate::grid::routing::{Choices, Guard, Link, Network, Plan, Router, Site, Ticket};
use crate::odds::{Odds, share};
use crate::random::Seed;

/// A pair whose best few routes are blocked has only ugly ones left.
const MOST_DRAWS: u32 = 3;
/// A vast floor is filled a few rows at a time, which keeps the work in the cache.
const ROOMS_A_BAND: u32 = 256;
/// A cycle of three offers no real choice of way.
const TRIANGLE: Odds = Odds::times(0.02);

pub(crate) fn add_cycles(
    mut network: Network,
    mut choices: Choices,
    plan: &Plan,
    scaffold: &Scaffold,
    sites: &[Site],
    router: &Router,
    seed: Seed,
) -> (Network, CycleCounts) {
    let settings = router.settings;
    choices.add_junctions(scaffold.blocks.len(), &network, sites, router);
    let reference = reference_cycles(network.copy_for(2 * sites.len()), &choices, sites, router);

    let topology = &settings.params.topology;
    let asked = topology.cycles.unwrap_or(share(topology.cycle_density, reference));
    let mut guard = Guard::new(&network, plan, settings);
    let mut draw = |network: &mut Network, choices: &Choices, seed| {
        let groups = 0..choices.groups().len() as u32;
        close_cycles(network, choices, groups, asked, Some((&mut guard, seed)), sites, router);
    };
    draw(&mut network, &choices, seed);
    if topology.cycles.is_some() && cycle_count(&network, sites) < asked {
        draw(&mut network, &widened(|_| true, 1, scaffold, sites, router), seed.key(0));
    }
    let delivered = cycle_count(&network, sites);
    (network, CycleCounts { reference, asked, delivered })
}

/// How many cycles there are once no more fit, adding the heaviest links first.
fn reference_cycles(
    mut network: Network,
    choices: &Choices,
    sites: &[Site],
    router: &Router,
) -> u32 {
    let band = |group: &u32| choices.groups()[*group as usize].from.0 / ROOMS_A_BAND;
    let mut groups: Vec<u32> = (0..choices.groups().len() as u32).collect();
    groups.sort_by_key(band);
    for groups in groups.chunk_by(|a, b| band(a) == band(b)) {
        close_cycles(&mut network, choices, groups.iter().copied(), u32::MAX, None, sites, router);
    }
    cycle_count(&network, sites)
}

/// Right for a connected network, and no other is valid.
fn cycle_count(network: &Network, sites: &[Site]) -> u32 {
    (network.passages.len() + 1).saturating_sub(sites.len() + network.junctions.len()) as u32
}

/// Lays links until there are `target` cycles: drawn by luck within what a guard allows, or else
/// simply the heaviest first.
fn close_cycles(
    network: &mut Network,
    choices: &Choices,
    groups: impl Iterator<Item = u32>,
    target: u32,
    drawn: Option<(&mut Guard, Seed)>,
    sites: &[Site],
    router: &Router,
) {
    let (mut guard, luck) = drawn.unzip();
    let is_open = |&group: &u32| {
        let group = &choices.groups()[group as usize];
        group.to.is_none_or(|to| !network.are_joined(group.from, to))
    };
    let firsts = groups.filter(is_open).filter_map(|group| choices.ticket(group, luck));
    // With each ticket goes whether it has paid for making a triangle.
    let mut tickets: BinaryHeap<(Ticket, bool)> = firsts.map(|ticket| (ticket, false)).collect();

    while let Some(missing @ 1..) = target.checked_sub(cycle_count(network, sites)) {
        let Some((ticket, has_paid)) = tickets.pop() else { break };
        let Some(link) = choices.link(ticket, network) else { continue };
        if link.junction.is_some() && link.to.is_some() && missing < 2 {
            continue;
        }
        let mut joined = None;
        if let Some(guard) = &mut guard {
            if !has_paid && makes_triangle(&link, network) {
                tickets.push((ticket.times(TRIANGLE), true));
                continue;
            }
            if !guard.allows(&link, network) {
                continue;
            }
            joined = Some((guard, Guard::joined(&link, network).0));
        }
        if network.lay(&link, sites, router) {
            joined.into_iter().for_each(|(guard, places)| guard.record(&places, network));
        } else if ticket.draws() < MOST_DRAWS {
            tickets.extend(choices.after(ticket, luck).map(|next| (next, false)));
        }
    }
}

fn makes_triangle(link: &Link, network: &Network) -> bool {
    let (places, rooms) = Guard::joined(link, network);
    match places.split_at(rooms) {
        (&[from, to], []) => network.neighbors(from).any(|it| network.are_joined(it, to)),
        (rooms, hosts) => {
            rooms.iter().any(|&room| hosts.iter().any(|&end| network.are_joined(room, end)))
        }
    }
}
