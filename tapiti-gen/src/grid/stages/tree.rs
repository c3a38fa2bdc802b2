//! Joins every room to the network, with no new cycle.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;

use super::pairs::widened;
use super::scaffold::Scaffold;
use crate::grid::routing::{Choices, Network, Router, Site};
use crate::model::RoomId;
use crate::random::Seed;

/// How many cells away a room that is cut off looks for a partner, at the most.
const WIDEST_REACH: u32 = 3;

/// Where the tree grows from.
#[derive(Clone, Copy)]
pub(crate) struct Roots {
    /// Counts as reached, like every room that already has a corridor.
    pub(crate) start: RoomId,
    /// Takes no more corridors.
    pub(crate) stairs: Option<RoomId>,
}

pub(crate) fn grow_tree(
    mut network: Network,
    roots: Roots,
    choices: &Choices,
    scaffold: &Scaffold,
    sites: &[Site],
    router: &Router,
    seed: Seed,
) -> Network {
    let is_cut_off = |network: &Network, room| room != roots.start && network.degree(room) == 0;
    grow(&mut network, roots, choices, sites, router, seed);
    for reach in 1..=WIDEST_REACH {
        let choices = widened(|room| is_cut_off(&network, room), reach, scaffold, sites, router);
        if !choices.groups().is_empty() {
            grow(&mut network, roots, &choices, sites, router, seed.key(reach.into()));
        }
    }
    network
}

fn grow(
    network: &mut Network,
    roots: Roots,
    choices: &Choices,
    sites: &[Site],
    router: &Router,
    seed: Seed,
) {
    // The groups at each room, as lists threaded through one array.
    let mut first = vec![None; sites.len()];
    let mut entries = Vec::with_capacity(2 * choices.groups().len());
    for (id, group) in (0..).zip(choices.groups()) {
        let to = group.to.unwrap_or(group.from);
        for (room, other) in [(group.from, to), (to, group.from)] {
            entries.push((id, other, first[room.index()].replace(entries.len() as u32)));
        }
    }
    let is_reached = |network: &Network, room| room == roots.start || network.degree(room) > 0;
    let mut tickets = BinaryHeap::with_capacity(sites.len());
    let open = |room: RoomId, network: &Network, tickets: &mut BinaryHeap<_>| {
        let mut entry = first[room.index()].filter(|_| Some(room) != roots.stairs);
        while let Some((group, other, next)) = entry.map(|at| entries[at as usize]) {
            if !is_reached(network, other) {
                tickets.extend(choices.ticket(group, Some(seed)).map(|ticket| (ticket, other)));
            }
            entry = next;
        }
    };
    for room in (0..sites.len() as u32).map(RoomId).filter(|&room| is_reached(network, room)) {
        open(room, network, &mut tickets);
    }

    let mut tees = Choices::default();
    while let Some((ticket, room)) = tickets.pop() {
        if is_reached(network, room) {
            continue;
        }
        // The corridors beside a room compete for it with the route that was drawn.
        tees.clear();
        tees.add_tees(room, network, sites, router);
        if tees.lay_one(network, Some(ticket.odds), sites, router, seed)
            || choices.link(ticket, network).is_some_and(|link| network.lay(&link, sites, router))
        {
            open(room, network, &mut tickets);
        } else {
            tickets.extend(choices.after(ticket, Some(seed)).map(|ticket| (ticket, room)));
        }
    }
}
