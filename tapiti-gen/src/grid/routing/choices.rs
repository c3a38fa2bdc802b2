//! Draws among proposed routes by weight, without replacement.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use tapiti_geom::{IVec2, Route};

use super::router::Offer;
use super::{Effort, Link, Network, Router, Site};
use crate::model::RoomId;
use crate::odds::Odds;
use crate::random::Seed;

/// One bit each in [`Ticket::tried`].
const MOST_OFFERS: usize = 32;

/// The routes on offer, grouped by what they would join.
#[derive(Default)]
pub(crate) struct Choices {
    groups: Vec<Group>,
    filed: Vec<Filed>,
    points: Vec<IVec2>,
    /// The group that is being proposed.
    offers: Vec<Offer>,
}

/// An offer at half the size. Most are never drawn, and on a vast floor they outgrow the cache.
struct Filed {
    odds: Odds,
    points: Range<u32>,
}

/// The routes between two rooms, or from one room to the corridors near it.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    pub(crate) from: RoomId,
    pub(crate) to: Option<RoomId>,
    /// Whether its routes make an X with a corridor between the two rooms.
    crosses: bool,
    first: u32,
    count: u8,
}

/// A group's best route so far untried. The greatest ticket is the next to be drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ticket {
    pub(crate) odds: Odds,
    pub(crate) group: u32,
    offer: u8,
    tried: u32,
}

impl Ticket {
    pub(crate) fn times(self, factor: Odds) -> Self {
        Self { odds: self.odds + factor, ..self }
    }

    /// How many routes of its group have been drawn, this one included.
    pub(crate) fn draws(&self) -> u32 {
        self.tried.count_ones()
    }
}

impl Choices {
    pub(crate) fn between(
        pairs: &[[RoomId; 2]],
        effort: Effort,
        sites: &[Site],
        router: &Router,
    ) -> Self {
        let mut choices = Self {
            groups: Vec::with_capacity(pairs.len()),
            filed: Vec::with_capacity(4 * pairs.len()),
            points: Vec::with_capacity(16 * pairs.len()),
            offers: Vec::new(),
        };
        for &[from, to] in pairs {
            router.propose(&sites[from.index()], &sites[to.index()], effort, &mut choices.offers);
            choices.close_group(from, Some(to), false);
        }
        choices
    }

    /// Adds the T routes of one room.
    pub(crate) fn add_tees(
        &mut self,
        room: RoomId,
        network: &Network,
        sites: &[Site],
        router: &Router,
    ) {
        let Some(kind) = router.tee else { return };
        router.propose_arms(room, &sites[room.index()], network, &mut self.offers);
        self.offers.iter_mut().for_each(|offer| offer.odds += kind);
        self.close_group(room, None, false);
    }

    /// Adds the T and X routes of the first so many rooms.
    pub(crate) fn add_junctions(
        &mut self,
        rooms: usize,
        network: &Network,
        sites: &[Site],
        router: &Router,
    ) {
        if router.tee.or(router.cross).is_none() {
            return;
        }
        let (mut arms, mut mouths) = (Vec::new(), Vec::new());
        for room in (0..rooms as u32).map(RoomId) {
            let known = arms.len();
            router.propose_arms(room, &sites[room.index()], network, &mut arms);
            for (i, arm) in arms.iter().enumerate().skip(known) {
                mouths.push((arm.route.ends()[1].position().to_array(), room, i));
                self.offers.extend(router.tee.map(|kind| Offer { odds: arm.odds + kind, ..*arm }));
            }
            self.close_group(room, None, false);
        }
        mouths.sort_unstable();
        for meeting in mouths.chunk_by(|a, b| a.0 == b.0).filter(|_| router.cross.is_some()) {
            for (i, &(_, to, back)) in meeting.iter().enumerate() {
                for &(_, from, out) in meeting[..i].iter().filter(|other| other.1 != to) {
                    let ends = [from, to].map(|room| &sites[room.index()]);
                    self.offers.extend(
                        router.propose_crossing([&arms[out].route, &arms[back].route], ends),
                    );
                    self.close_group(from, Some(to), true);
                }
            }
        }
    }

    pub(crate) fn clear(&mut self) {
        self.groups.clear();
        self.filed.clear();
        self.points.clear();
    }

    fn close_group(&mut self, from: RoomId, to: Option<RoomId>, crosses: bool) {
        if self.offers.len() > MOST_OFFERS {
            self.offers.sort_by_key(|offer| Reverse(offer.odds));
            self.offers.truncate(MOST_OFFERS);
        }
        let (first, count) = (self.filed.len() as u32, self.offers.len() as u8);
        if count > 0 {
            self.groups.push(Group { from, to, crosses, first, count });
        }
        for Offer { route, odds } in &self.offers {
            let start = self.points.len() as u32;
            self.points.extend(route.points().iter().copied());
            self.filed.push(Filed { odds: *odds, points: start..self.points.len() as u32 });
        }
        self.offers.clear();
    }

    pub(crate) fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The first ticket of a group. With no `luck`, routes come in the order of their weights.
    pub(crate) fn ticket(&self, group: u32, luck: Option<Seed>) -> Option<Ticket> {
        self.best_untried(group, 0, luck)
    }

    /// The ticket that takes the place of one whose route did not fit.
    pub(crate) fn after(&self, failed: Ticket, luck: Option<Seed>) -> Option<Ticket> {
        self.best_untried(failed.group, failed.tried, luck)
    }

    fn best_untried(&self, group: u32, tried: u32, luck: Option<Seed>) -> Option<Ticket> {
        let Group { from, to, crosses, first, count } = self.groups[group as usize];
        let key = |seed: Seed| seed.pair(from.0, to.unwrap_or(from).0);
        let luck = luck.map(|seed| if crosses { key(seed.key(group.into())) } else { key(seed) });
        let untried = (0..count).filter(|offer| tried >> offer & 1 == 0).map(|offer| {
            let odds = self.filed[first as usize + usize::from(offer)].odds;
            (luck.map_or(odds, |seed| odds.drawn(seed.key(offer.into()))), offer)
        });
        let (odds, offer) = untried.max()?;
        Some(Ticket { odds, group, offer, tried: tried | 1 << offer })
    }

    /// What a ticket proposes, if the corridor that a junction was meant for can still be found.
    pub(crate) fn link(&self, ticket: Ticket, network: &Network) -> Option<Link> {
        let Group { from, to, crosses, first, .. } = self.groups[ticket.group as usize];
        let points = &self.filed[first as usize + usize::from(ticket.offer)].points;
        let route = Route::new(&self.points[points.start as usize..points.end as usize]).ok()?;
        let junction = match to {
            Some(_) if crosses => Some(network.crossed_by(&route)?),
            Some(_) => None,
            None => Some(network.host_at(route.ends()[1].position())?),
        };
        Some(Link { from, to, route, junction })
    }

    /// Lays the first route that fits, of those that are drawn with odds above `floor`.
    pub(crate) fn lay_one(
        &self,
        network: &mut Network,
        floor: Option<Odds>,
        sites: &[Site],
        router: &Router,
        luck: Seed,
    ) -> bool {
        let groups = 0..self.groups.len() as u32;
        let mut tickets: BinaryHeap<_> =
            groups.filter_map(|group| self.ticket(group, Some(luck))).collect();
        while let Some(ticket) = tickets.pop().filter(|ticket| Some(ticket.odds) > floor) {
            if self.link(ticket, network).is_some_and(|link| network.lay(&link, sites, router)) {
                return true;
            }
            tickets.extend(self.after(ticket, Some(luck)));
        }
        false
    }
}
