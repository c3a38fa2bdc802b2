//! The generated rooms of one floor, on their way into the layout.

use alloc::vec::Vec;

use tapiti_arrange::index::{ByPlace, PlaceIndex, Position, StencilIndex};
use tapiti_arrange::{Arrangement, Candidate, LinkBy, Obstruction, Offer, Plan, arrange};
use tapiti_core::{Odds, Seed};
use tapiti_flow::Place;
use tapiti_geom::IVec2;
use tapiti_rooms::stencil::Stencil;

use super::brief::Brief;
use super::plot::{Limits, Plot};
use super::shape::RoomShape;
use super::sheet::bounds_of;
use super::site::{Site, Sites};
use super::{cells, temple};
use crate::doors::Routes;

/// The percentage of a given map that rooms and their walls may take, above which layouts get slow.
const FULLEST_MAP: i64 = 42;

/// Rooms that are spread over a given map grow to fill it, to so many tenths of their usual scale.
const LARGEST_SPREAD: i32 = 17;

/// The percentage of links that would rather be a corridor than a door: the least, what tunnels alone
/// add to that, and the most.
const LEAST_PASSAGES: u32 = 15;
const TUNNEL_PASSAGES: u32 = 55;
const MOST_PASSAGES: u32 = 70;

/// The layout takes a place's second plot only when the first does not fit.
const STAND_BY: Odds = Odds::times(1e-6);

/// How much beauty is given up to get onto a given map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Squeeze {
    None,
    /// For a second try: rooms take half as much of the map, and none would rather have a passage.
    Hard,
}

/// What each place is offered. Places with equal plots share a stencil.
pub(crate) struct Scheme<'a> {
    /// For each place, unless it must be a hand-made room.
    briefs: ByPlace<Option<Brief<'a>>>,
    /// For each place, the positions in `plots` of its own and its stand-by.
    offers: ByPlace<Option<[usize; 2]>>,
    plots: Vec<(Plot, Stencil)>,
    /// The tiles that the plots take, with their share of the walls.
    area: i64,
    squeeze: Squeeze,
    seed: Seed,
}

fn area_of(size: IVec2) -> i64 {
    i64::from(size.x) * i64::from(size.y)
}

fn area_taken(drawn: &[Option<[Plot; 2]>]) -> i64 {
    drawn.iter().flatten().map(|plots| area_of(plots[0].size + 1)).sum()
}

/// Whether each room that must share a wall can fill whole cells, as a hand-made one may not.
fn can_keep_to(lattice: IVec2, plan: &Plan<'_>) -> bool {
    let fills_cells = |offer: &Offer| cells::can_fill(plan.stencil(offer.stencil), lattice);
    let doors = plan.links.iter().filter(|link| link.kind == LinkBy::Door);
    doors.flat_map(|link| link.ends).all(|place| plan.offers[place].iter().any(fills_cells))
}

impl<'a> Scheme<'a> {
    /// Draws the plots. They shrink toward the least size until they suit the map to `fit`.
    pub(crate) fn new(
        briefs: ByPlace<Option<Brief<'a>>>,
        plan: &Plan<'_>,
        squeeze: Squeeze,
        seed: Seed,
    ) -> Self {
        let &Plan { door_width, fit, .. } = plan;
        let largest = if plan.cells.is_some() && fit.is_some() { LARGEST_SPREAD } else { 10 };
        let draw = |scale: i32| {
            Vec::from_iter(briefs.iter().zip(0..).map(|(brief, place)| {
                let brief = brief.as_ref()?;
                Some((brief.look.kind.style().plots)(
                    brief,
                    Limits { door_width, scale: scale * brief.scale / 100 },
                    &mut seed.key(place).stream(),
                ))
            }))
        };
        let suits = |drawn: &Vec<Option<[Plot; 2]>>| {
            let Some(fit) = fit else { return true };
            let is_small =
                |plots: &[Plot; 2]| plots[0].size.min_element() < fit.min_element() * 2 / 3;
            let fullest = if squeeze == Squeeze::Hard { FULLEST_MAP / 2 } else { FULLEST_MAP };
            100 * area_taken(drawn) <= fullest * area_of(fit)
                && drawn.iter().flatten().all(is_small)
        };
        let drawn = (1..=largest)
            .rev()
            .map(|tenths| draw(10 * tenths))
            .find(suits)
            .unwrap_or_else(|| draw(0));

        let area = area_taken(&drawn);
        let mut known: Vec<(Plot, Stencil)> = Vec::new();
        let mut position = |plot: Plot| {
            known.iter().position(|it| it.0 == plot).unwrap_or_else(|| {
                known.push((plot, plot.shape.stencil(plot.size, door_width)));
                known.len() - 1
            })
        };
        let offers = drawn.into_iter().map(|plots| Some(plots?.map(&mut position))).collect();
        Self { briefs, offers, plots: known, area, squeeze, seed }
    }

    /// Makes its rooms the last stencils of a plan, offers them, and says how they like to be linked.
    pub(crate) fn add_candidates<'p>(&'p self, plan: &mut Plan<'p>) {
        let first = plan.stencils.len();
        plan.stencils.extend(self.plots.iter().map(|(_, stencil)| Candidate::generated(stencil)));
        for (offers, own) in plan.offers.iter_mut().zip(&self.offers) {
            let own = own.iter().flatten().zip([Odds::EVEN, STAND_BY]);
            for (&plot, odds) in own {
                let stencil = StencilIndex::new(first + plot);
                if offers.iter().all(|offer| offer.stencil != stencil) {
                    offers.push(Offer { stencil, odds });
                }
            }
        }
        self.set_link_style(plan);
    }

    fn set_link_style(&self, plan: &mut Plan<'_>) {
        let has_tunnels = |place: PlaceIndex| {
            self.briefs[place].is_some_and(|it| it.look.kind.style().has_tunnels)
        };
        let mut tunnels = 0;
        for link in plan.links.iter_mut() {
            if link.ends.into_iter().any(has_tunnels) {
                // Rock is set aside for a tunnel to wind in. On a given map it takes what it finds.
                if plan.fit.is_none() {
                    link.width = link.width.max(plan.door_width + 2).min(4);
                }
                tunnels += 1;
            }
        }
        let links = plan.links.len().max(1) as u32;
        if let Some(screen) = self.screen() {
            plan.passages = 0;
            if can_keep_to(screen + 1, plan) {
                plan.lattice = screen + 1;
            }
        } else if self.squeeze == Squeeze::Hard {
            plan.passages = 0;
        } else if !self.plots.is_empty() {
            // On a map with space to spare, more and longer passages spread the rooms over it.
            let spare_percent =
                plan.fit.map_or(0, |fit| (FULLEST_MAP - self.area * 100 / area_of(fit)).max(0));
            let for_tunnels = TUNNEL_PASSAGES * tunnels / links;
            let for_spreading = 2 * spare_percent as u32;
            plan.passages = (LEAST_PASSAGES + for_tunnels + for_spreading).min(MOST_PASSAGES);
            let extra_tiles = spare_percent as i32 / 6;
            let is_mostly_built = 2 * tunnels <= links;
            plan.corridor = match plan.fit {
                _ if is_mostly_built => 1..=3 + extra_tiles,
                Some(_) => 2..=5 + extra_tiles,
                None => 3..=9,
            };
        }
    }

    /// The size of a screen, if all its rooms are made of equal ones.
    fn screen(&self) -> Option<IVec2> {
        let shape = self.plots.first()?.0.shape;
        let RoomShape::Screens(screen) = shape else { return None };
        self.plots.iter().all(|it| it.0.shape == shape).then_some(screen)
    }

    /// Places the rooms, by a look's own method if it has one that works here, and else by the search.
    pub(crate) fn arrange(
        &self,
        plan: &Plan<'_>,
        routes: Routes<'_>,
        seed: Seed,
    ) -> Result<(Arrangement, Sites<'a>), Obstruction> {
        let plots = self.offers.iter().map(|it| Some(self.plots[(*it)?[0]].0)).collect();
        if !plan.is_pinned()
            && let Some(planned) = temple::arrange(plan, routes, &self.briefs, &plots, seed)
        {
            return Ok(planned);
        }
        let places = &routes.blueprint.places;
        let on_cells = (!plan.is_pinned()).then(|| self.on_cells(plan, places)).flatten();
        let arrangement = on_cells.map_or_else(|| arrange(plan, seed), Ok)?;
        let mut sites = self.sites(plan, &arrangement);
        temple::face_entries(&mut sites, plan, &arrangement, routes);
        Ok((arrangement, sites))
    }

    /// An arrangement that needs no search, if every room is made of screens and each place has a cell that will do.
    fn on_cells(&self, plan: &Plan<'_>, places: &[Place]) -> Option<Arrangement> {
        let screen = self.screen()?;
        let cells = places.iter().map(|it| it.cell.map(IVec2::from)).collect::<Option<_>>()?;
        cells::arrange(plan, &self.briefs, &cells, screen, self.seed.key(u64::MAX))
    }

    /// For each place that became one of its rooms, where that lies.
    fn sites(&self, plan: &Plan<'_>, arrangement: &Arrangement) -> Sites<'a> {
        let first = plan.stencils.len() - self.plots.len();
        let sites = arrangement.rooms.indexed().map(|(place, room)| {
            let (plot, stencil) = &self.plots[room.stencil.index().checked_sub(first)?];
            let [origin, ahead] =
                [IVec2::ZERO, IVec2::X].map(|it| room.pose.apply(stencil.size(), it));
            Some(Site {
                place,
                brief: self.briefs[place]?,
                shape: plot.shape,
                bounds: bounds_of(room.floor.iter().copied()),
                heading: ahead - origin,
                start: plan.start_in(place),
            })
        });
        sites.collect()
    }
}
