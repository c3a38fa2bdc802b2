//! The generated rooms of one floor, on their way into the layout.

use alloc::vec::Vec;

use tapiti_core::{Odds, Seed};
use tapiti_flow::Place;
use tapiti_geom::IVec2;

use super::brief::Brief;
use super::form::Form;
use super::plot::{Limits, Plot, plots};
use super::screens;
use super::sheet::bounds_of;
use super::site::Site;
use crate::arrange::{Arrangement, LinkBy, Offer, Plan, Stock};
use crate::look::params::LookKind;
use crate::rooms::stencil::Stencil;

/// The percentage of a given map that rooms and their walls may take, above which layouts get slow.
const FULLEST_MAP: i64 = 42;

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
    briefs: Vec<Option<Brief<'a>>>,
    /// For each place, the positions in `plots` of its own and its stand-by.
    offers: Vec<Option<[usize; 2]>>,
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
    let fills_cells = |offer: &Offer| {
        let mut facings = plan.stencil(offer.stencil).facings().iter();
        facings.any(|facing| (facing.size - 1) % lattice == IVec2::ZERO)
    };
    let doors = plan.links.iter().filter(|link| link.kind == LinkBy::Door);
    doors.flat_map(|link| link.ends).all(|place| plan.offers[place].iter().any(fills_cells))
}

impl<'a> Scheme<'a> {
    /// Draws the plots. They shrink toward the least size until they suit the map to `fit`.
    pub(crate) fn new(
        briefs: Vec<Option<Brief<'a>>>,
        door_width: i32,
        fit: Option<IVec2>,
        squeeze: Squeeze,
        seed: Seed,
    ) -> Self {
        let draw = |scale: i32| {
            Vec::from_iter(briefs.iter().zip(0..).map(|(brief, place)| {
                Some(plots(
                    brief.as_ref()?,
                    Limits { door_width, scale },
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
        let drawn =
            (1..=10).rev().map(|tenths| draw(10 * tenths)).find(suits).unwrap_or_else(|| draw(0));

        let area = area_taken(&drawn);
        let mut known: Vec<(Plot, Stencil)> = Vec::new();
        let mut position = |plot: Plot| {
            known.iter().position(|it| it.0 == plot).unwrap_or_else(|| {
                known.push((plot, plot.form.stencil(plot.size, door_width)));
                known.len() - 1
            })
        };
        let offers = drawn.into_iter().map(|plots| Some(plots?.map(&mut position))).collect();
        Self { briefs, offers, plots: known, area, squeeze, seed }
    }

    /// Makes its rooms the last stencils of a plan, offers them, and says how they like to be linked.
    pub(crate) fn stock<'p>(&'p self, plan: &mut Plan<'p>) {
        let first = plan.stencils.len();
        plan.stencils.extend(self.plots.iter().map(|(_, stencil)| Stock { stencil, most: None }));
        for (offers, own) in plan.offers.iter_mut().zip(&self.offers) {
            let own = own.iter().flatten().zip([Odds::EVEN, STAND_BY]);
            for (&plot, odds) in own {
                if offers.iter().all(|offer| offer.stencil != first + plot) {
                    offers.push(Offer { stencil: first + plot, odds });
                }
            }
        }
        let kind_of = |place: usize| self.briefs[place].map(|brief| brief.look.kind);
        let mut tunnels = 0;
        for link in &mut plan.links {
            if link.ends.map(kind_of).contains(&Some(LookKind::Cavern)) {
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
            // On a map with space to spare, more passages spread the rooms over it.
            let spread =
                plan.fit.map_or(0, |fit| (FULLEST_MAP - self.area * 100 / area_of(fit)).max(0));
            plan.passages = (15 + 55 * tunnels / links + 2 * spread as u32).min(70);
            plan.corridor = match plan.fit {
                _ if 2 * tunnels <= links => 1..=3 + spread as i32 / 6,
                Some(_) => 2..=5 + spread as i32 / 6,
                None => 3..=9,
            };
        }
    }

    /// The size of a screen, if all its rooms are made of equal ones.
    fn screen(&self) -> Option<IVec2> {
        let form = self.plots.first()?.0.form;
        let Form::Screens(screen) = form else { return None };
        self.plots.iter().all(|it| it.0.form == form).then_some(screen)
    }

    /// An arrangement that needs no search, if every place is a screen and has a cell that will do.
    pub(crate) fn on_cells(&self, plan: &Plan<'_>, places: &[Place]) -> Option<Arrangement> {
        let screen = self.screen()?;
        let first = plan.stencils.len() - self.plots.len();
        if plan.offers.iter().flatten().any(|offer| offer.stencil < first) {
            return None;
        }
        let briefs: Vec<_> = self.briefs.iter().copied().collect::<Option<_>>()?;
        let cells: Vec<_> =
            places.iter().map(|it| it.cell.map(IVec2::from)).collect::<Option<_>>()?;
        screens::arrange(plan, &briefs, &cells, screen, &mut self.seed.key(u64::MAX).stream())
    }

    /// For each place that became one of its rooms, where that lies.
    pub(super) fn sites(
        &self,
        plan: &Plan<'_>,
        arrangement: &Arrangement,
    ) -> Vec<Option<Site<'a>>> {
        let first = plan.stencils.len() - self.plots.len();
        let sites = arrangement.rooms.iter().enumerate().map(|(place, room)| {
            let (plot, stencil) = &self.plots[room.stencil.checked_sub(first)?];
            let [origin, ahead] =
                [IVec2::ZERO, IVec2::X].map(|it| room.pose.apply(stencil.size(), it));
            Some(Site {
                place,
                brief: self.briefs[place]?,
                form: plot.form,
                bounds: bounds_of(room.floor.iter().copied()),
                heading: ahead - origin,
                start: plan.start.filter(|start| start.0 == place).map(|start| start.1),
            })
        });
        sites.collect()
    }
}
