//! A plan, with what every attempt at it needs to know.

use alloc::vec::Vec;

use super::pins::Core;
use super::plan::{Offer, Plan};
use crate::index::{ByPlace, LinkIndex};

pub(crate) struct Task<'a> {
    pub(crate) plan: &'a Plan<'a>,
    /// The links at each place, portals apart.
    pub(crate) links_at: ByPlace<Vec<LinkIndex>>,
    /// The links of each block of loops, but for those of the core.
    pub(crate) cycles: Vec<Vec<LinkIndex>>,
    /// For each place, those of its offers that have doors enough.
    pub(crate) offers: ByPlace<Vec<Offer>>,
    /// For each place, the mean distance across its rooms, from wall to wall.
    pub(crate) widths: ByPlace<i32>,
    /// The mean of those.
    pub(crate) room: i32,
    /// Empty unless the plan is pinned.
    pub(crate) core: Core,
}

impl<'a> Task<'a> {
    pub(crate) fn new(plan: &'a Plan<'a>) -> Self {
        let links_at = plan.links_by_place();
        let solid = Vec::from_iter(plan.solid_links());
        let blocks = plan.graph(&solid).cyclic_blocks().into_iter();
        let cycles =
            blocks.map(|edges| edges.iter().map(|edge| solid[edge.index()]).collect()).collect();
        let offers =
            ByPlace::from_iter(plan.offers.iter().zip(&links_at).map(|(offers, links)| {
                let has_doors =
                    |offer: &Offer| plan.stencil(offer.stencil).capacity() as usize >= links.len();
                let mut offers = offers.clone();
                offers.retain(has_doors);
                offers
            }));
        let widths = ByPlace::from_iter(offers.iter().map(|offers| {
            let across = |offer: &Offer| plan.stencil(offer.stencil).size().element_sum() - 2;
            offers.iter().map(across).sum::<i32>() / (2 * offers.len().max(1) as i32)
        }));
        let room = (widths.iter().sum::<i32>() / widths.len().max(1) as i32).max(2);
        Self { plan, links_at, cycles, offers, widths, room, core: Core::default() }
    }

    /// Whether every link may be a corridor of any length.
    pub(crate) fn is_elastic(&self) -> bool {
        let mut links = self.plan.solid_links().map(|link| self.plan.links[link]);
        self.plan.longest_corridor.is_none() && links.all(|link| link.may_be_corridor())
    }
}
