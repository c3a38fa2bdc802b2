//! Deals hand-made rooms out to the places so that their copies are few and apart.

use alloc::vec::Vec;
use core::cmp::Reverse;

use tapiti_arrange::index::{ByPlace, PlaceIndex};
use tapiti_arrange::{Offer, Plan};
use tapiti_core::{Odds, Seed, Sort};

/// Leaves each place one of its offers. A place that `has_look` may get none, and then takes that.
pub(crate) fn deal(
    plan: &mut Plan<'_>,
    doors: &ByPlace<u32>,
    has_look: impl Fn(PlaceIndex) -> bool,
    seed: Seed,
) {
    let (mut uses, mut dealt) = (plan.stencils.filled(0), plan.offers.filled(None));
    let mut neighbours = plan.offers.filled(Vec::new());
    for &[from, to] in plan.links.iter().map(|link| &link.ends) {
        neighbours[from].push(to);
        neighbours[to].push(from);
    }
    let suits =
        |place: PlaceIndex, offer: &Offer| plan.stencil(offer.stencil).capacity() >= doors[place];
    // Those with the least choice go first.
    let mut places = Vec::from_iter(plan.offers.indices());
    places.order_by_cached(|&place| {
        (plan.offers[place].iter().filter(|it| suits(place, it)).count(), Reverse(doors[place]))
    });
    for (&place, &(stencil, _)) in
        plan.pins.rooms.iter().filter(|it| !plan.stencils[it.1.0].is_generated)
    {
        dealt[place] = Some(stencil);
        uses[stencil] += 1;
    }
    places.retain(|place| !plan.pins.rooms.contains_key(place));
    for place in places {
        let draw =
            |offer: &Offer| offer.odds.drawn(seed.pair(place.0.into(), offer.stencil.0.into()));
        let is_left =
            |it: &Offer| plan.stencils[it.stencil].most.is_none_or(|most| uses[it.stencil] < most);
        let offers = plan.offers[place].iter().filter(|it| suits(place, it) && is_left(it));
        let look = has_look(place).then(|| Odds::EVEN.drawn(seed.key(place.0.into())));
        if look > offers.clone().map(draw).max() {
            continue;
        }
        let is_beside =
            |offer: &Offer| neighbours[place].iter().any(|&it| dealt[it] == Some(offer.stencil));
        let best = offers.min_by_key(|it| (is_beside(it), uses[it.stencil], Reverse(draw(it))));
        dealt[place] = best.map(|offer| offer.stencil);
        dealt[place].iter().for_each(|&stencil| uses[stencil] += 1);
    }
    for (place, &stencil) in dealt.indexed() {
        if stencil.is_some() || has_look(place) {
            plan.offers[place] =
                Vec::from_iter(stencil.map(|stencil| Offer { stencil, odds: Offer::FIRST_CHOICE }));
        }
    }
}
