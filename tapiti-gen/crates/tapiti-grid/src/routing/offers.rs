//! Draws among proposed routes by weight, without replacement.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::{Ordering, Reverse};

use tapiti_core::{Odds, Seed, Sort};
use tapiti_floor::RoomId;

use super::junctions::{propose_arms, propose_crossing};
use super::laying::{Course, Proposal};
use super::network::Network;
use super::router::{Effort, Offer, Router};
use crate::site::Site;

/// A group keeps this many routes at most, as each has a bit in [`Draw::tried`].
const MOST_IN_A_GROUP: usize = u32::BITS as usize;

/// The routes on offer, in groups by what they would join. No group is empty.
#[derive(Default)]
pub(crate) struct Offers {
    groups: Vec<Group>,
    /// Group after group.
    routes: Vec<Offer>,
}

/// The routes between two rooms, or from one room to the corridors near it.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    pub(crate) from: RoomId,
    /// `None` for T routes, which end at their junctions.
    pub(crate) to: Option<RoomId>,
    /// Whether its routes make an X with a corridor between the two rooms.
    crosses: bool,
    first: u32,
    count: u8,
}

/// The order in which routes come.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    HeaviestFirst,
    /// At random, in proportion to their weights.
    Drawn(Seed),
}

/// The next route of one group. Of the draws of all groups, the greatest comes first.
#[derive(Clone, Copy)]
pub(crate) struct Draw {
    /// The route's odds, with its share of chance if the order has any.
    pub(crate) rank: Odds,
    group: u32,
    /// The route's place in its group.
    route: u8,
    /// A bit for this route, and for each of its group that came before.
    tried: u32,
}

impl Draw {
    /// How many routes of its group have been drawn, this one included.
    pub(crate) fn count(&self) -> u32 {
        self.tried.count_ones()
    }
}

/// A group has one draw at a time, so its number settles a tie.
impl Ord for Draw {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank.with_tiebreak(self.group).cmp(&other.rank.with_tiebreak(other.group))
    }
}

impl PartialOrd for Draw {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Draw {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Draw {}

impl Offers {
    pub(crate) fn between(
        pairs: &[[RoomId; 2]],
        effort: Effort,
        sites: &[Site],
        router: &Router,
    ) -> Self {
        let mut offers = Self {
            groups: Vec::with_capacity(pairs.len()),
            routes: Vec::with_capacity(4 * pairs.len()),
        };
        for &pair in pairs {
            offers.add_pair(pair, effort, sites, router);
        }
        offers
    }

    pub(crate) fn add_pair(
        &mut self,
        [from, to]: [RoomId; 2],
        effort: Effort,
        sites: &[Site],
        router: &Router,
    ) {
        let first = self.routes.len();
        router.propose(&sites[from.index()], &sites[to.index()], effort, &mut self.routes);
        self.close_group(first, from, Some(to), false);
    }

    /// Adds the T routes of one room.
    pub(crate) fn add_tees(
        &mut self,
        room: RoomId,
        site: &Site,
        network: &Network,
        router: &Router,
    ) {
        let Some(kind) = router.weights.tee else { return };
        let first = self.routes.len();
        propose_arms(room, site, network, router, &mut self.routes);
        for offer in &mut self.routes[first..] {
            offer.odds += kind;
        }
        self.close_group(first, room, None, false);
    }

    /// Adds the T and X routes of these rooms, which are the first so many.
    pub(crate) fn add_junctions(&mut self, sites: &[Site], network: &Network, router: &Router) {
        let weights = &router.weights;
        if weights.tee.is_none() && weights.cross.is_none() {
            return;
        }
        // For each arm: where it meets its corridor, its room, and its place in `arms`.
        let (mut arms, mut mouths) = (Vec::new(), Vec::new());
        for (room, site) in (0..).map(RoomId).zip(sites) {
            let (known, first) = (arms.len(), self.routes.len());
            propose_arms(room, site, network, router, &mut arms);
            for (i, arm) in arms.iter().enumerate().skip(known) {
                mouths.push((arm.route.ends()[1].position().to_array(), room, i));
                if let Some(kind) = weights.tee {
                    self.routes.push(Offer { odds: arm.odds + kind, ..*arm });
                }
            }
            self.close_group(first, room, None, false);
        }
        if weights.cross.is_none() {
            return;
        }
        mouths.order_by(|&mouth| mouth);
        for meeting in mouths.chunk_by(|a, b| a.0 == b.0) {
            for (i, &(_, to, back)) in meeting.iter().enumerate() {
                for &(_, from, out) in meeting[..i].iter().filter(|other| other.1 != to) {
                    let ends = [from, to].map(|room| &sites[room.index()]);
                    let (halves, first) =
                        ([&arms[out].route, &arms[back].route], self.routes.len());
                    self.routes.extend(propose_crossing(halves, ends, weights));
                    self.close_group(first, from, Some(to), true);
                }
            }
        }
    }

    pub(crate) fn clear(&mut self) {
        self.groups.clear();
        self.routes.clear();
    }

    /// Makes a group of the routes from `first` on, if there are any.
    fn close_group(&mut self, first: usize, from: RoomId, to: Option<RoomId>, crosses: bool) {
        if self.routes.len() - first > MOST_IN_A_GROUP {
            self.routes[first..].order_by(|offer| Reverse(offer.odds));
            self.routes.truncate(first + MOST_IN_A_GROUP);
        }
        let count = (self.routes.len() - first) as u8;
        if count > 0 {
            self.groups.push(Group { from, to, crosses, first: first as u32, count });
        }
    }

    pub(crate) fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub(crate) fn first_draw(&self, group: u32, order: Order) -> Option<Draw> {
        self.best_untried(group, 0, order)
    }

    /// The draw that takes the place of one whose route did not fit.
    pub(crate) fn draw_after(&self, failed: Draw, order: Order) -> Option<Draw> {
        self.best_untried(failed.group, failed.tried, order)
    }

    #[inline]
    fn best_untried(&self, group: u32, tried: u32, order: Order) -> Option<Draw> {
        let Group { from, to, crosses, first, count } = self.groups[group as usize];
        // Keyed by the rooms, so that other groups change nothing. One pair may have many crossings.
        let seed = match order {
            Order::HeaviestFirst => None,
            Order::Drawn(seed) => {
                let seed = if crosses { seed.key(group.into()) } else { seed };
                Some(seed.pair(from.0, to.unwrap_or(from).0))
            }
        };
        let routes = &self.routes[first as usize..][..count.into()];
        let rank = |route: u32| {
            let odds = routes[route as usize].odds;
            seed.map_or(odds, |seed| odds.drawn(seed.key(route.into())))
        };
        let untried = (0..count.into()).filter(|route| tried >> route & 1 == 0);
        let route = untried.map(|route| rank(route).with_tiebreak(route)).max()? as u32;
        Some(Draw { rank: rank(route), group, route: route as u8, tried: tried | 1 << route })
    }

    /// The corridor that was drawn; `None` if the one that its junction was meant for is gone.
    #[inline]
    pub(crate) fn proposal(&self, draw: Draw, network: &Network) -> Option<Proposal<'_>> {
        let Group { from, to, crosses, first, .. } = self.groups[draw.group as usize];
        let route = &self.routes[first as usize + usize::from(draw.route)].route;
        let course = match to {
            Some(to) if crosses => Course::Cross(network.crossed_by(route)?, to),
            Some(to) => Course::Direct(to),
            None => Course::Tee(network.host_at(route.ends()[1].position())?),
        };
        Some(Proposal { from, course, route })
    }

    /// Lays the route of a draw if it fits. Tells whether it did.
    pub(crate) fn lay(
        &self,
        draw: Draw,
        network: &mut Network,
        sites: &[Site],
        router: &Router,
    ) -> bool {
        self.proposal(draw, network).is_some_and(|it| it.lay(network, sites, router))
    }

    /// Draws routes until one fits, and lays it. With a `rival`, only those that outrank it count.
    pub(crate) fn lay_one(
        &self,
        network: &mut Network,
        rival: Option<Odds>,
        sites: &[Site],
        router: &Router,
        seed: Seed,
    ) -> bool {
        let order = Order::Drawn(seed);
        let groups = 0..self.groups.len() as u32;
        let mut draws: BinaryHeap<_> = groups.filter_map(|it| self.first_draw(it, order)).collect();
        while let Some(draw) = draws.pop() {
            if rival.is_some_and(|rival| draw.rank <= rival) {
                break;
            }
            if self.lay(draw, network, sites, router) {
                return true;
            }
            draws.extend(self.draw_after(draw, order));
        }
        false
    }
}
