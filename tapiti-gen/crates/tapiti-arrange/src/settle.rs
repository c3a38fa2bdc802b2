//! Puts a room on a spot, and makes its links to the neighbours that are there.

use tapiti_core::Stream;

use super::draft::{Connection, Draft, Spot};
use super::effort::Effort;
use super::order::Order;
use super::propose::{Anchor, Proposal};
use super::rect::Rect;
use super::route::Router;
use super::sites::{all_runs, doors_for, leaves_doors};
use super::straight::straight_way;
use crate::index::{LinkIndex, PlaceIndex};

/// From this many missing links on, a room cannot afford doors in the middle of its walls.
const BUSY: u32 = 4;

/// One room about to be laid down.
pub(crate) struct Settling<'r, 'a> {
    pub(crate) order: &'r Order,
    pub(crate) place: PlaceIndex,
    pub(crate) anchors: &'r [Anchor<'a>],
    pub(crate) effort: Effort,
}

impl<'a> Settling<'_, 'a> {
    /// Whether it now lies there, linked, with doors left for all that is to come. If not, the
    /// draft is as it was.
    pub(crate) fn settle(
        &self,
        draft: &mut Draft<'a>,
        proposal: Proposal<'a>,
        router: &mut Router,
        stream: &mut Stream,
    ) -> bool {
        if draft.spot(self.place).is_none() && !self.can_be_entered(draft, proposal.spot) {
            return false;
        }
        draft.put(self.place, proposal.spot);
        let is_settled =
            self.link(draft, proposal, router, stream).is_some() && draft.is_in_frame();
        if !is_settled {
            draft.lift(self.place);
        }
        is_settled
    }

    /// Whether the way in from outside is clear, if it leads here. At first it must meet a door site.
    fn can_be_entered(&self, draft: &Draft<'_>, spot: Spot<'_>) -> bool {
        let Some(lane) = draft.lane(self.place, spot) else { return true };
        let has_site = |(_, out)| all_runs(spot).any(|run| run.out == out);
        draft.board().is_free(lane)
            && (self.effort.strays() || draft.plan.entrance.is_some_and(has_site))
    }

    fn link(
        &self,
        draft: &mut Draft<'a>,
        Proposal { spot, bends, .. }: Proposal<'a>,
        router: &mut Router,
        stream: &mut Stream,
    ) -> Option<()> {
        let Self { order, place, anchors, effort } = *self;
        let mut touched = spot.bounds();
        for anchor in anchors {
            let other = anchor.link.other_end(place);
            let is_busy = draft.unmade(place).max(draft.unmade(other)) >= BUSY;
            let scatter = (is_busy || effort.failures > 1).then_some(&mut *stream);
            // The gap is from door to door, which is one more than the tiles between them.
            let longest = effort.longest_straight.max(anchor.gap - i32::from(draft.plan.is_strict));
            let to = (spot, draft.plan.class(place, spot.stencil, anchor.index));
            let way = match straight_way(draft, anchor.link, &anchor.runs, to, longest, scatter) {
                Some(way) => way,
                None if bends > 0 && anchor.link.may_be_corridor() => {
                    let own =
                        doors_for(draft, place, anchor.index, order.ring(place, anchor.index));
                    Connection::from(&router.route(
                        draft,
                        anchor.index,
                        [&anchor.runs, &own],
                        effort.longest_bent,
                    )?)
                }
                None => return None,
            };
            touched = way.pieces.iter().fold(touched, |all, piece| all.hull(piece.grown(1)));
            draft.join(
                anchor.index,
                if anchor.link.ends[0] == place { way.reversed() } else { way },
            );
        }
        let keeps_order = |&link: &LinkIndex| {
            let ring = order.ring(place, link);
            ring.is_empty()
                || draft.way(link).is_some()
                || !doors_for(draft, place, link, ring).is_empty()
        };
        let is_in_order = anchors.len() < 2 || draft.links_at[place].iter().all(keeps_order);
        (is_in_order && leaves_doors(draft, touched, effort.porch)).then_some(())
    }
}
