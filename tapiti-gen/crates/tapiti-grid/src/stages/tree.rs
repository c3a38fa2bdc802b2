//! Joins every room to the network, with no new cycle.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::Seed;
use tapiti_floor::RoomId;

use super::pairs::offers_around;
use super::rooms::Rooms;
use crate::routing::network::Network;
use crate::routing::offers::{Offers, Order};
use crate::routing::router::Router;
use crate::site::Site;

/// How many cells away a room that is cut off looks for a partner, at the most. A corridor from
/// further away would have to pass between too many rooms.
const WIDEST_REACH: u32 = 3;

/// Where the tree grows from.
#[derive(Clone, Copy)]
pub(super) struct Roots {
    /// Counts as reached, like every room that already has a corridor.
    pub(super) start: RoomId,
    /// Takes no more corridors.
    pub(super) stairs: Option<RoomId>,
}

impl Roots {
    fn reach(self, room: RoomId, network: &Network) -> bool {
        room == self.start || network.adjacency().degree(room) > 0
    }
}

pub(super) fn grow_tree(
    network: &mut Network,
    roots: Roots,
    offers: &Offers,
    rooms: &Rooms,
    router: &Router,
    seed: Seed,
) {
    grow(network, roots, offers, &rooms.sites, router, seed);
    for reach in 1..=WIDEST_REACH {
        let offers = offers_around(|room| !roots.reach(room, network), reach, rooms, router);
        if !offers.groups().is_empty() {
            grow(network, roots, &offers, &rooms.sites, router, seed.key(reach.into()));
        }
    }
}

/// Prim's algorithm: of all routes from a reached room to another, lays the first drawn that fits.
fn grow(
    network: &mut Network,
    roots: Roots,
    offers: &Offers,
    sites: &[Site],
    router: &Router,
    seed: Seed,
) {
    let (groups, order) = (GroupsByRoom::new(offers, sites.len()), Order::Drawn(seed));
    // With each draw goes the room that it would reach.
    let mut draws = BinaryHeap::with_capacity(sites.len());
    let grow_from = |room: RoomId, network: &Network, draws: &mut BinaryHeap<_>| {
        if Some(room) == roots.stairs {
            return;
        }
        for entry in groups.at(room) {
            if !roots.reach(entry.other, network)
                && let Some(draw) = offers.first_draw(entry.group, order)
            {
                draws.push((draw, entry.other));
            }
        }
    };
    let mut unreached = sites.len();
    for room in (0..sites.len() as u32).map(RoomId).filter(|&room| roots.reach(room, network)) {
        grow_from(room, network, &mut draws);
        unreached -= 1;
    }

    let mut tees = Offers::default();
    while unreached > 0
        && let Some((draw, room)) = draws.pop()
    {
        if roots.reach(room, network) {
            continue;
        }
        // The corridors beside a room compete for it with the route that was drawn.
        tees.clear();
        tees.add_tees(room, &sites[room.index()], network, router);
        let has_tee = !tees.groups().is_empty()
            && tees.lay_one(network, Some(draw.rank), sites, router, seed);
        if has_tee || offers.lay(draw, network, sites, router) {
            grow_from(room, network, &mut draws);
            unreached -= 1;
        } else if let Some(next) = offers.draw_after(draw, order) {
            draws.push((next, room));
        }
    }
}

/// The groups of routes at each room, as lists threaded through one array.
struct GroupsByRoom {
    firsts: Vec<Option<u32>>,
    entries: Vec<Entry>,
}

struct Entry {
    group: u32,
    /// The room at the other end of its routes.
    other: RoomId,
    next: Option<u32>,
}

impl GroupsByRoom {
    fn new(offers: &Offers, rooms: usize) -> Self {
        let mut firsts = vec![None; rooms];
        let mut entries = Vec::with_capacity(2 * offers.groups().len());
        for (group, ends) in (0..).zip(offers.groups()) {
            let Some(to) = ends.to else { continue };
            for (room, other) in [(ends.from, to), (to, ends.from)] {
                let next = firsts[room.index()].replace(entries.len() as u32);
                entries.push(Entry { group, other, next });
            }
        }
        Self { firsts, entries }
    }

    fn at(&self, room: RoomId) -> impl Iterator<Item = &Entry> {
        let entry = |at: Option<u32>| Some(&self.entries[at? as usize]);
        core::iter::successors(entry(self.firsts[room.index()]), move |it| entry(it.next))
    }
}
