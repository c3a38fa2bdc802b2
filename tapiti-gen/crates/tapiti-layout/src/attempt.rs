//! One try at a layout, and what the next one concedes.

use alloc::vec::Vec;

use tapiti_arrange::index::{ByPlace, PlaceIndex, Position};
use tapiti_arrange::{Arrangement, Link, Obstruction, Offer, Plan};
use tapiti_core::{Role, Seed, Stage};
use tapiti_flow::{Blueprint, LinkBy};
use tapiti_geom::IVec2;
use tapiti_rooms::{Holds, Repeat};

use crate::doors::{self, Routes};
use crate::error::DesignError;
use crate::look::{self, Brief, Dressing, Scheme, Squeeze};
use crate::looks::{self, Source};
use crate::params::LayoutParams;
use crate::pins::Pins;
use crate::{explain, repeats, templates};

/// A strict attempt breaks a limit only where a wide corridor bends, or a tunnel winds far.
const STRICT_ATTEMPTS: u32 = 16;

/// With one room for each place the search has one part in so many of its steps, since it can then
/// go on with them all.
const DEALT_HASTE: u64 = 8;

pub(crate) struct Finished {
    pub(crate) arrangement: Arrangement,
    pub(crate) dressings: ByPlace<Option<Dressing>>,
    /// What was settled beforehand.
    pub(crate) pins: tapiti_arrange::Pins,
}

/// One try at a layout. The first concedes nothing, so that a remedy moves only the seeds that need it.
pub(crate) struct Attempt<'a> {
    params: &'a LayoutParams,
    routes: Routes<'a>,
    pins: &'a Pins<'a>,
    seed: u64,
    haste: u64,
    squeeze: Squeeze,
    /// How many attempts so far have broken a limit.
    strictness: u32,
    /// The places that take the look's room once their hand-made ones are used up.
    is_backed: ByPlace<bool>,
    /// Whether rooms are dealt out beforehand, to keep their copies apart.
    is_dealt: bool,
}

impl<'a> Attempt<'a> {
    pub(crate) fn first(
        params: &'a LayoutParams,
        routes: Routes<'a>,
        pins: &'a Pins<'a>,
        seed: u64,
        haste: u64,
    ) -> Self {
        let (squeeze, is_backed) = (Squeeze::None, routes.joins.doors.filled(false));
        let is_dealt = params.rooms.options().repeat == Repeat::Apart;
        Self { params, routes, pins, seed, haste, squeeze, strictness: 0, is_backed, is_dealt }
    }

    /// Offers each place its rooms, arranges them, and lets the looks finish theirs. The outer error
    /// is one that no attempt avoids.
    pub(crate) fn run(&self) -> Result<Result<Finished, (Obstruction, DesignError)>, DesignError> {
        // The first strict attempt keeps its seed, and so most of its rooms.
        let root =
            Seed::new(self.seed, self.squeeze as u32 + 2 * self.strictness.saturating_sub(1));
        let mut plan = self.empty_plan();
        let briefs = self.offer_rooms(&mut plan)?;
        self.pins.hold(&mut plan);
        if self.is_dealt {
            let seed = root.stage(Stage::Layout).key(u64::MAX - 1);
            repeats::deal(
                &mut plan,
                &self.routes.joins.doors,
                |place| briefs[place].is_some(),
                seed,
            );
            plan.budget /= DEALT_HASTE;
        }
        self.make_way_for_crossings(&mut plan, &briefs);
        let look_seed = root.stage(Stage::Look).key(0);
        let scheme = Scheme::new(briefs, &plan, self.squeeze, look_seed);
        let links = plan.links.clone();
        scheme.add_candidates(&mut plan);
        self.narrow_tunnels(&mut plan, &links);

        let arranged = scheme.arrange(&plan, self.routes, root.stage(Stage::Layout));
        let finished = arranged.and_then(|(mut arrangement, sites)| {
            doors::open(&plan, &mut arrangement);
            let links = self.routes.joins.links.iter().zip(&self.routes.crossings.links);
            let has_gate = links.map(|(link, it)| link.is_gated && it.is_none()).collect();
            let dressings = look::finish(
                sites,
                &plan,
                &mut arrangement,
                &has_gate,
                self.routes.crossings,
                root,
            );
            self.step_off_markers(&plan, &mut arrangement);
            check_limits(&plan, &arrangement)?;
            let is_cramped = |it: &Option<Dressing>| it.as_ref().is_some_and(|it| it.is_cramped);
            if let Some(place) = dressings.indices().find(|&it| is_cramped(&dressings[it]))
                && self.strictness < STRICT_ATTEMPTS / 2
            {
                return Err(Obstruction::LimitBroken { places: [place].into() });
            }
            Ok(Finished { arrangement, dressings, pins: core::mem::take(&mut plan.pins) })
        });
        Ok(finished.map_err(|it| (it.clone(), explain::in_words(it, &plan, self.routes.blueprint))))
    }

    /// Concedes what may get round an obstruction. Tells whether there was anything left to concede.
    pub(crate) fn adapt(&mut self, obstruction: &Obstruction, is_mission: bool) -> bool {
        let LayoutParams { fit, look, rooms, .. } = self.params;
        let can_shrink = fit.is_some() && (look.is_some() || rooms.rooms().is_empty());
        match obstruction {
            Obstruction::GaveUp { .. } if can_shrink && self.squeeze == Squeeze::None => {
                self.squeeze = Squeeze::Hard;
            }
            Obstruction::LimitBroken { .. } if self.strictness < STRICT_ATTEMPTS => {
                self.strictness += 1;
            }
            _ if self.is_dealt => self.is_dealt = false,
            Obstruction::TooFewRooms { places } if is_mission && look.is_some() => {
                let asked = |place: PlaceIndex| &self.routes.blueprint.places[place.index()].rooms;
                for place in self.is_backed.indices() {
                    self.is_backed[place] |=
                        places.iter().any(|&short| asked(short) == asked(place));
                }
            }
            _ => return false,
        }
        true
    }

    /// All of the plan but its rooms.
    fn empty_plan<'p>(&self) -> Plan<'p> {
        let LayoutParams { rooms, longest_corridor, fit, start_at, .. } = self.params;
        let for_looks = looks::corridor_width(self.params);
        let width = rooms.corridor_width().max(for_looks) as i32;
        let links =
            self.routes.joins.links.iter().map(|it| Link { ends: it.ends, kind: it.kind, width });
        let plan = Plan::new(self.params.door_width() as i32);
        Plan {
            links: links.collect(),
            longest_corridor: longest_corridor.map(|it| it.min(LayoutParams::MAX_SIDE) as i32),
            fit: fit.map(|size| size.as_ivec2()),
            start: start_at.map(|tile| (self.routes.joins.start, tile.as_ivec2())),
            cells: spread_cells(self.routes.blueprint),
            is_strict: self.strictness > 0,
            budget: plan.budget / self.haste,
            ..plan
        }
    }

    /// A crossing's corridor is as wide as its opening. Between hand-made rooms it must have one.
    fn make_way_for_crossings(&self, plan: &mut Plan<'_>, briefs: &ByPlace<Option<Brief<'_>>>) {
        let links = plan.links.iter_mut().zip(&self.routes.crossings.links);
        for (link, _) in links.filter(|(_, crossing)| crossing.is_some()) {
            let may_be_drawn = |end: PlaceIndex| !plan.offers[end].is_empty();
            let is_screen = |end: PlaceIndex| briefs[end].is_some_and(|it| it.is_screens());
            if !link.ends.into_iter().all(may_be_drawn) {
                link.width = link.width.max(look::OPENING);
            } else if link.kind == LinkBy::Any && !link.ends.into_iter().any(is_screen) {
                link.kind = LinkBy::Corridor;
            }
        }
    }

    /// Among pinned rooms, a link gets no rock to wind in if it will not wind, or has found no space.
    fn narrow_tunnels(&self, plan: &mut Plan<'_>, before: &[Link]) {
        let is_kept = |place: &PlaceIndex| plan.pins.rooms.contains_key(place);
        for (link, before) in plan.links.iter_mut().zip(before) {
            let is_stuck = link.ends.iter().any(|&end| self.pins.failures_at(end) > 0);
            if is_stuck || link.ends.iter().all(is_kept) {
                link.width = before.width;
            }
        }
    }

    /// Puts the hand-made rooms on offer, and says what each place asks of a generated one.
    fn offer_rooms<'p>(
        &'p self,
        plan: &mut Plan<'p>,
    ) -> Result<ByPlace<Option<Brief<'p>>>, DesignError> {
        let (Self { params, routes: Routes { joins, .. }, .. }, mut briefs) =
            (self, ByPlace::default());
        templates::add_candidates(plan, &params.rooms);
        for (index, place) in joins.things.indices().zip(&self.routes.blueprint.places) {
            let (source, things) = (Source::of(params, place), joins.things[index]);
            let mut offers = match source {
                Source::HandMade => templates::offers(&params.rooms, place, things)?,
                Source::Either(_) if !params.rooms.rooms().is_empty() => {
                    templates::offers(&params.rooms, place, things).unwrap_or_default()
                }
                Source::Either(_) | Source::Look(_) => Vec::new(),
            };
            let backing =
                self.is_backed[index].then(|| Source::generating(params, place).look()).flatten();
            if backing.is_some() {
                offers.iter_mut().for_each(|offer| offer.odds += Offer::FIRST_CHOICE);
            }
            plan.offers.push(offers);
            let look = source.look().or(backing);
            if !plan.offers[index].is_empty() {
                templates::fit(plan, &params.rooms, self.routes, index, look.is_some())?;
            }
            let has_island = self.routes.crossings.islands[index].iter().any(Option::is_some);
            let brief = |look| {
                Brief::new(look, place, joins.doors[index], things, has_island)
                    .scaled(self.pins.scale(index))
            };
            briefs.push(look.map(brief));
        }
        Ok(briefs)
    }

    /// Moves the start and the stairs to the tiles that hold them, or else from a marker to the nearest
    /// free tile, as items keep off those.
    fn step_off_markers(&self, plan: &Plan<'_>, arrangement: &mut Arrangement) {
        let start = Some((self.routes.joins.start, Role::Start));
        let stairs = self.routes.joins.goals.first().map(|&goal| (goal, Role::Stairs));
        for (place, role) in
            start.into_iter().chain(stairs).filter(|it| plan.start_in(it.0).is_none())
        {
            let room = &mut arrangement.rooms[place];
            let is_free = |tile: &_| !plan.stencils[room.stencil].is_marked(room.pose, *tile, role);
            let thing = if role == Role::Start { Holds::Start } else { Holds::Stairs };
            let drawn = self.params.rooms.prepared().get(room.stencil.index());
            if let Some(spot) = drawn.and_then(|it| it.spots(thing).next()) {
                room.center = room.pose.apply(plan.stencil(room.stencil).size(), spot);
            } else if !is_free(&room.center) {
                let free = room.floor.iter().copied().filter(is_free);
                let nearest = free.min_by_key(|it| (it.distance_squared(room.center), it.y, it.x));
                room.center = nearest.unwrap_or(room.center);
            }
        }
    }
}

/// Those of a blueprint that is spread, counted from 0, if each place has one and they lie together.
fn spread_cells(blueprint: &Blueprint) -> Option<ByPlace<IVec2>> {
    let places = Some(&blueprint.places).filter(|_| blueprint.spread)?;
    let cells: Vec<_> = places.iter().map(|it| it.cell.map(IVec2::from)).collect::<Option<_>>()?;
    let corner = cells.iter().copied().reduce(IVec2::min)?;
    let is_near = |cell: &IVec2| cell.chebyshev_distance(corner) <= cells.len() as u32;
    cells.iter().all(is_near).then(|| cells.iter().map(|&cell| cell - corner).collect())
}

/// Measures the finished rooms and links, since looks reshape them.
fn check_limits(plan: &Plan<'_>, arrangement: &Arrangement) -> Result<(), Obstruction> {
    if let Some(most) = plan.longest_corridor {
        let mut cuts = plan.links.iter().zip(&arrangement.links);
        if let Some((link, _)) =
            cuts.find(|(_, cut)| cut.as_ref().is_some_and(|it| it.length() > most))
        {
            return Err(Obstruction::LimitBroken { places: link.ends.into() });
        }
    }
    let Some((place, tile)) = plan.start else { return Ok(()) };
    let room = &arrangement.rooms[place];
    let is_marked = |&tile: &_| plan.stencils[room.stencil].is_marked(room.pose, tile, Role::Start);
    if is_marked(&tile) && !room.floor.iter().all(is_marked) {
        return Err(Obstruction::LimitBroken { places: [place].into() });
    }
    Ok(())
}
