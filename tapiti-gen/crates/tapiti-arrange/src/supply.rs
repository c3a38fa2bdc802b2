//! Which rooms each place may take, in what order, and who gets those that may be used only so often.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_core::{Odds, Seed, Sort};

use super::draft::Draft;
use super::plan::{Offer, Plan};
use super::task::Task;
use crate::index::{ByPlace, ByStencil, PlaceIndex, StencilIndex};

pub(crate) type Stencils = SmallVec<[StencilIndex; 32]>;

/// The offers that have doors enough, and a share of the scarce ones such that no place goes without.
pub(crate) struct Supply<'a> {
    task: &'a Task<'a>,
    size_bias: u32,
    seed: Seed,
    /// For each place whose rooms are all scarce, the one that is kept for it.
    kept: ByPlace<Option<StencilIndex>>,
    /// For each stencil, the places that it is kept for.
    holders: ByStencil<Vec<PlaceIndex>>,
}

impl<'a> Supply<'a> {
    /// `size_bias` favours small rooms: at 1, one larger by a typical room is about a third as likely.
    ///
    /// Fails with some places that have too few rooms between them.
    pub(crate) fn new(
        task: &'a Task<'a>,
        size_bias: u32,
        seed: Seed,
    ) -> Result<Self, Vec<PlaceIndex>> {
        let Task { plan, offers, .. } = task;
        let (kept, holders) = (offers.filled(None), plan.stencils.filled(Vec::new()));
        let mut supply = Self { task, size_bias, seed, kept, holders };
        let is_scarce = |offer: &Offer| plan.stencils[offer.stencil].most.is_some();
        for place in offers.indices().filter(|&place| offers[place].iter().all(is_scarce)) {
            supply.keep_one_for(plan, place)?;
        }
        Ok(supply)
    }

    /// Finds a chain of places that can each take the next one's room, ending at a spare one.
    fn keep_one_for(&mut self, plan: &Plan<'_>, first: PlaceIndex) -> Result<(), Vec<PlaceIndex>> {
        let mut wanted_by = plan.stencils.filled(None);
        let mut places = vec![first];
        let mut next = 0;
        while let Some(&place) = places.get(next) {
            next += 1;
            for stencil in self.drawn(place, 0).into_iter().rev() {
                if wanted_by[stencil].is_some() {
                    continue;
                }
                wanted_by[stencil] = Some(place);
                if Some(self.holders[stencil].len() as u32) == plan.stencils[stencil].most {
                    places.extend(&self.holders[stencil]);
                    continue;
                }
                let mut spare = Some(stencil);
                while let Some((stencil, taker)) = spare.and_then(|it| Some((it, wanted_by[it]?))) {
                    spare = self.kept[taker].replace(stencil);
                    spare.iter().for_each(|&old| self.holders[old].retain(|&it| it != taker));
                    self.holders[stencil].push(taker);
                }
                return Ok(());
            }
        }
        places.order_by(|&it| it);
        Err(places)
    }

    /// A place's stencils in an order drawn by their odds, the first last.
    fn drawn(&self, place: PlaceIndex, round: u32) -> Stencils {
        let seed = self.seed.pair(place.0.into(), round);
        let draw = |&Offer { stencil, mut odds }: &Offer| {
            if self.size_bias > 0 {
                let area = self.task.plan.stencil(stencil).size().element_product();
                let percent = 100 * area / self.task.room.pow(2);
                odds = odds - const { Odds::exponent(0.01) } * (self.size_bias * percent as u32);
            }
            (odds.drawn(seed.key(stencil.0.into())), stencil)
        };
        let mut drawn = SmallVec::<[_; 32]>::new();
        self.task.offers[place].iter().for_each(|offer| drawn.push(draw(offer)));
        drawn.order_by(|&it| it);
        drawn.iter().map(|&(_, stencil)| stencil).collect()
    }

    /// Those of them that are still to be had. Each round has its own order.
    pub(crate) fn stencils(&self, draft: &Draft<'_>, place: PlaceIndex, round: u32) -> Stencils {
        let mut stencils = self.drawn(place, round);
        stencils.retain(|&mut stencil| {
            // A pinned room counts among the uses already.
            let most = draft.plan.stencils[stencil].most.filter(|_| draft.spot(place).is_none());
            let Some(most) = most else { return true };
            // A holder that lies as another room may yet be lifted, and need this one.
            let is_owed = |&&holder: &&PlaceIndex| {
                holder != place && draft.spot(holder).is_none_or(|spot| spot.stencil != stencil)
            };
            draft.uses(stencil) + (self.holders[stencil].iter().filter(is_owed).count() as u32)
                < most
        });
        stencils
    }
}
