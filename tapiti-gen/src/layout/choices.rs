//! Draws among proposed routes by weight, without replacement.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::router::Offer;
use super::{Effort, Link, Network, Router, Site};
use crate::RoomId;
use crate::odds::Odds;
use crate::random::Seed;

/// One bit each in [`Ticket::tried`].
const MOST_OFFERS: usize = 32;

/// The routes on offer, grouped by what they would join.
#[derive(Default)]
pub(crate) struct Choices {
    groups: Vec<Group>,
    offers: Vec<Offer>,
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
        let (groups, offers) =
            (Vec::with_capacity(pairs.len()), Vec::with_capacity(3 * pairs.len()));
        let mut choices = Self { groups, offers };
        for &[from, to] in pairs {
            let first = choices.offers.len();
            router.propose(&sites[from.index()], &sites[to.index()], effort, &mut choices.offers);
            choices.close_group(from, Some(to), false, first);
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
        let first = self.offers.len();
        router.propose_arms(room, &sites[room.index()], network, &mut self.offers);
        self.offers[first..].iter_mut().for_each(|offer| offer.odds += kind);
        self.close_group(room, None, false, first);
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
            let (known, first) = (arms.len(), self.offers.len());
            router.propose_arms(room, &sites[room.index()], network, &mut arms);
            for (i, arm) in arms.iter().enumerate().skip(known) {
                mouths.push((arm.route.ends()[1].position().to_array(), room, i));
                self.offers.extend(router.tee.map(|kind| Offer { odds: arm.odds + kind, ..*arm }));
            }
            self.close_group(room, None, false, first);
        }
        mouths.sort_unstable();
        for meeting in mouths.chunk_by(|a, b| a.0 == b.0).filter(|_| router.cross.is_some()) {
            for (i, &(_, to, back)) in meeting.iter().enumerate() {
                for &(_, from, out) in meeting[..i].iter().filter(|other| other.1 != to) {
                    let (first, ends) =
                        (self.offers.len(), [from, to].map(|room| &sites[room.index()]));
                    self.offers.extend(
                        router.propose_crossing([&arms[out].route, &arms[back].route], ends),
                    );
                    self.close_group(from, Some(to), true, first);
                }
            }
        }
    }

    pub(crate) fn clear(&mut self) {
        self.groups.clear();
        self.offers.clear();
    }

    fn close_group(&mut self, from: RoomId, to: Option<RoomId>, crosses: bool, first: usize) {
        if self.offers.len() > first + MOST_OFFERS {
            self.offers[first..].sort_by_key(|offer| Reverse(offer.odds));
            self.offers.truncate(first + MOST_OFFERS);
        }
        let count = (self.offers.len() - first) as u8;
        if count > 0 {
            self.groups.push(Group { from, to, crosses, first: first as u32, count });
        }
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
            let odds = self.offers[first as usize + usize::from(offer)].odds;
            (luck.map_or(odds, |seed| odds.drawn(seed.key(offer.into()))), offer)
        });
        let (odds, offer) = untried.max()?;
        Some(Ticket { odds, group, offer, tried: tried | 1 << offer })
    }

    /// What a ticket proposes, if the corridor that a junction was meant for can still be found.
    pub(crate) fn link(&self, ticket: Ticket, network: &Network) -> Option<Link<'_>> {
        let Group { from, to, crosses, first, .. } = self.groups[ticket.group as usize];
        let route = &self.offers[first as usize + usize::from(ticket.offer)].route;
        let junction = match to {
            Some(_) if crosses => Some(network.crossed_by(route)?),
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
