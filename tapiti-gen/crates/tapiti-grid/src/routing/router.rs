//! Proposes a few routes between two rooms.

use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_core::Odds;
use tapiti_geom::{Alphabet, Bounds, Direction, Door, Gauge, IVec2, Route};

use super::weights::{OFF_CENTER, Weights};
use crate::settings::Settings;
use crate::site::{Site, Wall};

/// A route that keeps the gauge, but has not been tested against any room or corridor.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub(super) route: Route,
    pub(super) odds: Odds,
}

/// How hard to look for routes. The numbers key random streams, so they are frozen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effort {
    /// Only the routes that look good, from the walls that face each other.
    Quick = 0,
    /// From all walls, for when a corridor is needed.
    Thorough = 1,
}

/// All that routes depend on besides their rooms. It never changes, so two rooms are offered the
/// same routes whenever they ask.
pub(crate) struct Router {
    pub(crate) weights: Weights,
    pub(super) gauge: Gauge,
    /// What corridors stay inside.
    pub(super) area: Bounds,
    /// How far from a room a corridor may be for a T to end on it.
    pub(super) arm_reach: u32,
    directions: Alphabet,
    straight_door_step: u32,
}

impl Router {
    pub(crate) fn new(settings: &Settings) -> Self {
        Self {
            weights: Weights::new(&settings.params),
            gauge: settings.gauge,
            area: settings.params.area(),
            // Less than a cell, as an arm that passed another room would seldom fit.
            arm_reach: settings.cell_side() as u32 * 3 / 4,
            directions: settings.params.doors.directions,
            straight_door_step: settings.door_step(Direction::East),
        }
    }

    /// Adds the routes from `a` to `b` to `offers`.
    pub(super) fn propose(&self, a: &Site, b: &Site, effort: Effort, offers: &mut Vec<Offer>) {
        let Some(pair_odds) = self.weights.of_pair(a, b) else { return };
        let mut search =
            Search { router: self, effort, base_odds: pair_odds, offers, plainest: None };
        let mut far_walls = SmallVec::<[&Wall; 8]>::new();
        walls_toward(b, a.center, effort).for_each(|wall| far_walls.push(wall));
        for from in walls_toward(a, b.center, effort) {
            for &to in &far_walls {
                search.base_odds = pair_odds + Weights::of_wall(from) + Weights::of_wall(to);
                search.join(from, to, [a.center, b.center]);
            }
        }
        let (Some(kind), Some(plainest)) = (self.weights.of_detours(), search.plainest) else {
            return;
        };
        for route in self.detours(&plainest.route).into_iter().flatten() {
            if let Some(odds) = self.weights.of_route(&route) {
                offers.push(Offer { route, odds: pair_odds + odds + kind });
            }
        }
    }

    /// The door of `wall` that a corridor from a slanted door can turn toward soonest.
    pub(super) fn past_the_run(&self, slanted: Door, wall: &Wall) -> Door {
        let out = slanted.direction();
        let run = out.steps(self.gauge.min_segment().max(self.gauge.exit()));
        wall.door_nearest(slanted.position() + out.step() * (run + self.straight_door_step) as i32)
    }

    fn has_diagonals(&self) -> bool {
        self.directions == Alphabet::Eight
    }

    /// The I route from the middle of the shorter wall, or else from the middle of their overlap.
    fn straight(&self, a: &Wall, b: &Wall) -> Option<Route> {
        let from_a = |door| Route::straight(door, b.span.opposite(door)?, &self.gauge);
        let from_b = |door| Route::straight(a.span.opposite(door)?, door, &self.gauge);
        let centered =
            if a.span.steps() <= b.span.steps() { from_a(a.middle) } else { from_b(b.middle) };
        if centered.is_some() {
            return centered;
        }
        let across = |end| a.span.steps_to(b.span.door(end).position());
        let (low, high) = (across(u32::MAX), across(0));
        from_a(a.span.door(a.door_place(low.midpoint(high)).max(low).min(high)))
    }

    /// The W routes that a plainer one can be bent into.
    fn detours(&self, route: &Route) -> [Option<Route>; 3] {
        let gauge = &self.gauge;
        let longest = route.segments().map(|(_, steps)| steps).max().unwrap_or(0);
        // A bulge leaves a segment before it, one after it and one along it.
        if longest < 3 * gauge.min_segment() {
            return [None, None, route.stepped(gauge)];
        }
        let turn = if self.has_diagonals() { 1 } else { 2 };
        [route.bulged(turn, gauge), route.bulged(-turn, gauge), route.stepped(gauge)]
    }
}

/// The walls of a room that are worth leaving by for a point.
pub(super) fn walls_toward(
    site: &Site,
    point: IVec2,
    effort: Effort,
) -> impl Iterator<Item = &Wall> {
    site.walls.iter().filter(move |wall| effort == Effort::Thorough || wall.faces(point))
}

/// The search for the routes between two rooms. The order in which it finds them is frozen, as a
/// route's place among them keys its draw.
struct Search<'a> {
    router: &'a Router,
    effort: Effort,
    /// Of the two rooms, and of the two walls that are being joined.
    base_odds: Odds,
    offers: &'a mut Vec<Offer>,
    /// The likeliest route of any kind, forbidden or not, which detours are made from.
    plainest: Option<Offer>,
}

impl Search<'_> {
    fn join(&mut self, a: &Wall, b: &Wall, [a_center, b_center]: [IVec2; 2]) {
        let nearest_doors = || [a.door_nearest(b_center), b.door_nearest(a_center)];
        match a.direction().turn_to(b.direction().opposite()) {
            0 => self.join_facing(a, b, nearest_doors),
            turn @ -2..=2 => self.join_at_an_angle(a, b, turn, nearest_doors()),
            _ if self.effort == Effort::Thorough => {
                for &middle in self.router.directions.directions() {
                    let route = Route::two_bends(a.middle, b.middle, middle, &self.router.gauge);
                    self.offer(&route, Odds::EVEN);
                }
            }
            _ => {}
        }
    }

    /// An I, and Z routes.
    fn join_facing(&mut self, a: &Wall, b: &Wall, nearest_doors: impl Fn() -> [Door; 2]) {
        let (straight, middles) = (self.router.straight(a, b), [a.middle, b.middle]);
        self.offer(&straight, Odds::EVEN);
        self.swerve(middles, Odds::EVEN);
        if straight.is_none() {
            let nearest = nearest_doors();
            if nearest != middles {
                self.swerve(nearest, OFF_CENTER);
            }
        }
        if self.effort == Effort::Thorough || self.router.weights.by_bends[0].is_none() {
            // Facing walls run opposite ways, so like ends are far apart.
            for (from, to) in a.end_doors().into_iter().zip(b.end_doors()) {
                self.swerve([from, to], OFF_CENTER);
            }
        }
    }

    /// The Z routes between two doors that face each other, if they are not in line.
    fn swerve(&mut self, [from, to]: [Door; 2], bias: Odds) {
        let (out, gauge) = (from.direction(), &self.router.gauge);
        let side = out.step().perp_dot(to.position() - from.position()).signum();
        if side == 0 {
            return;
        }
        if self.router.has_diagonals() {
            self.offer(&Route::two_bends(from, to, out.turned(side), gauge), bias);
        }
        if self.may_turn_square(out) {
            self.offer(&Route::two_bends(from, to, out.turned(2 * side), gauge), bias);
        }
    }

    /// L routes that turn by so many eighths, and a Z that cuts the corner of a right angle.
    fn join_at_an_angle(&mut self, a: &Wall, b: &Wall, turn: i32, nearest: [Door; 2]) {
        let (router, out, is_square) = (self.router, a.direction(), turn.abs() == 2);
        if !is_square || self.may_turn_square(out) {
            self.offer(&Route::one_bend(a.middle, b.middle, &router.gauge), Odds::EVEN);
            let [from, to] = match (is_square, out.is_diagonal()) {
                (true, _) => nearest,
                (false, true) => [nearest[0], router.past_the_run(nearest[0], b)],
                (false, false) => [router.past_the_run(nearest[1], a), nearest[1]],
            };
            if [from, to] != [a.middle, b.middle] {
                self.offer(&Route::one_bend(from, to, &router.gauge), OFF_CENTER);
            }
        }
        if is_square && router.has_diagonals() {
            let slant = out.turned(turn / 2);
            self.offer(&Route::two_bends(a.middle, b.middle, slant, &router.gauge), Odds::EVEN);
        }
    }

    /// A right angle between two diagonals looks like a mistake.
    fn may_turn_square(&self, out: Direction) -> bool {
        self.effort == Effort::Thorough || !out.is_diagonal()
    }

    #[inline(always)]
    fn offer(&mut self, route: &Option<Route>, bias: Odds) {
        let weights = &self.router.weights;
        let Some(route) = route else { return };
        let Some(route_odds) = weights.of_route(route) else { return };
        let odds = self.base_odds + route_odds + bias;
        if weights.of_detours().is_some() && self.plainest.as_ref().is_none_or(|it| odds > it.odds)
        {
            self.plainest = Some(Offer { route: *route, odds });
        }
        if let Some(kind) = weights.by_bends[route.bends()] {
            self.offers.push(Offer { route: *route, odds: odds + kind });
        }
    }
}
