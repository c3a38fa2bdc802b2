//! Proposes a few routes between two rooms, and weighs them.

use alloc::vec::Vec;

use smallvec::SmallVec;
use tapiti_geom::{Alphabet, Direction, Door, DoorSpan, Gauge, IVec2, Route, ShapeClass};

use super::Site;
use crate::grid::settings::Settings;
use crate::odds::Odds;

/// Big rooms look right when they are the busy ones.
const LONG_ROOM: Odds = Odds::times(1.5);
const HALL: Odds = Odds::times(3.0);
/// The few doors of a round hall face no neighbour squarely, and this pays for the bends.
const ROUND_HALL: Odds = Odds::times(16.0);
/// A door in the middle of its wall looks meant.
const OFF_CENTER: Odds = Odds::times(0.5);
/// A corridor from the notch of an L runs along the room's own wall.
const IN_A_NOTCH: Odds = Odds::times(0.15);

/// A route that nothing has been tested against yet.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    pub(crate) route: Route,
    pub(crate) odds: Odds,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effort {
    /// Only the routes that look good, from the walls that face each other.
    Quick,
    /// From all walls, for when a link is needed.
    Thorough,
}

pub(crate) struct Router<'a> {
    pub(crate) settings: &'a Settings,
    /// By the number of bends; `None` where that kind is forbidden.
    kinds: [Option<Odds>; Route::MAX_BENDS + 1],
    pub(super) tee: Option<Odds>,
    pub(super) cross: Option<Odds>,
    mix: [[Option<Odds>; 5]; 5],
    costs: Costs,
    /// Between the places that doors are tried at, on straight and on diagonal walls.
    door_steps: [u32; 2],
}

struct Costs {
    bend: Odds,
    pixel: Odds,
    diagonal: Odds,
    facing: Odds,
}

impl<'a> Router<'a> {
    pub(crate) fn new(settings: &'a Settings) -> Self {
        let params = &settings.params;
        let (routes, weights) = (&params.routes, &params.routes.weights);
        let by_bends = [weights.i, weights.l, weights.z, weights.w].map(Odds::of_weight);
        let allowed = |bends: usize| bends <= params.corridors.max_bends as usize;
        Self {
            settings,
            kinds: core::array::from_fn(|bends| by_bends[bends.min(3)].filter(|_| allowed(bends))),
            tee: Odds::of_weight(weights.t),
            cross: Odds::of_weight(weights.x),
            mix: params.shapes.mix.0.map(|row| row.map(Odds::of_weight)),
            door_steps: [Direction::East, Direction::SouthEast].map(|along| {
                along.steps(params.doors.step).next_multiple_of(settings.gauge.snap().unwrap_or(1))
            }),
            costs: Costs {
                bend: Odds::exponent(routes.bend_cost),
                pixel: Odds::exponent(routes.length_cost),
                diagonal: Odds::exponent(routes.diagonal_cost),
                facing: Odds::exponent(routes.facing_bonus),
            },
        }
    }

    pub(crate) fn gauge(&self) -> &Gauge {
        &self.settings.gauge
    }

    /// The odds of any corridor between two rooms; `None` if their classes may not be joined.
    pub(crate) fn affinity(&self, a: &Site, b: &Site) -> Option<Odds> {
        let size = |site: &Site| match (site.block.cell_count(), site.shape.class()) {
            (1, _) => Odds::EVEN,
            (2 | 3, _) => LONG_ROOM,
            (_, ShapeClass::Rect | ShapeClass::L) => HALL,
            _ => ROUND_HALL,
        };
        Some(self.mix[a.shape.class() as usize][b.shape.class() as usize]? + size(a) + size(b))
    }

    /// e to the minus its cost; `None` if it is too long or has too many bends.
    #[inline]
    pub(super) fn appeal(&self, route: &Route) -> Option<Odds> {
        let limits = &self.settings.params.corridors;
        if route.bends() > limits.max_bends as usize
            || limits.max_length.is_some_and(|most| route.is_longer_than(most))
        {
            return None;
        }
        let [from, to] = route.ends().map(Door::direction);
        let slants =
            route.headings().windows(2).filter(|h| h[0].is_diagonal() != h[1].is_diagonal());
        let cost = self.costs.bend * route.bends() as u32
            + self.costs.pixel * route.length() as u32
            + self.costs.diagonal * slants.count() as u32;
        Some(self.costs.facing * u32::from(from == to.opposite()) - cost)
    }

    /// Adds the routes from `a` to `b` to `offers`.
    pub(super) fn propose(&self, a: &Site, b: &Site, effort: Effort, offers: &mut Vec<Offer>) {
        let Some(affinity) = self.affinity(a, b) else { return };
        let mut plainest: Option<Offer> = None;
        let mut offer = |route: &Option<Route>, bias: Odds| {
            let Some((route, appeal)) = route.as_ref().and_then(|it| Some((it, self.appeal(it)?)))
            else {
                return;
            };
            let odds = affinity + appeal + bias;
            if self.kinds[3].is_some() && plainest.as_ref().is_none_or(|best| odds > best.odds) {
                plainest = Some(Offer { route: *route, odds });
            }
            if let Some(kind) = self.kinds[route.bends()] {
                offers.push(Offer { route: *route, odds: odds + kind });
            }
        };
        let mut far_walls = SmallVec::<[Wall; 4]>::new();
        self.walls(b, a.center, effort).for_each(|wall| far_walls.push(wall));
        for from in self.walls(a, b.center, effort) {
            for &to in &far_walls {
                self.join(from, to, effort, &mut |route, bias| {
                    offer(route, bias + from.odds + to.odds);
                });
            }
        }
        if let (Some(kind), Some(Offer { route, .. })) = (self.kinds[3], plainest) {
            for route in self.detours(&route).into_iter().flatten() {
                let odds = self.appeal(&route).map(|appeal| affinity + appeal + kind);
                offers.extend(odds.map(|odds| Offer { route, odds }));
            }
        }
    }

    /// The walls of a room that are worth leaving by for a point.
    #[inline]
    pub(super) fn walls(
        &self,
        site: &Site,
        toward: IVec2,
        effort: Effort,
    ) -> impl Iterator<Item = Wall> {
        site.spans.iter().filter_map(move |&span| {
            let ahead = span.direction().step().dot(toward - span.door(0).position());
            (effort == Effort::Thorough || ahead > 0).then(|| {
                let near = span.door(self.sampled(span, span.steps_to(toward)));
                let is_ahead =
                    |&corner: &IVec2| span.direction().step().dot(corner - near.position()) > 0;
                let is_in_notch = site.shape.class() == ShapeClass::L
                    && site.outline.corners().iter().any(is_ahead);
                let odds = if is_in_notch { IN_A_NOTCH } else { Odds::EVEN };
                Wall { span, middle: span.door(self.middle(span)), near, odds }
            })
        })
    }

    fn middle(&self, span: DoorSpan) -> u32 {
        let steps = span.steps() / 2;
        self.gauge().snap().map_or(steps, |tile| steps / tile * tile)
    }

    /// Moves a place on a span toward its middle, until it is a whole number of door steps from it.
    pub(super) fn sampled(&self, span: DoorSpan, place: u32) -> u32 {
        let middle = self.middle(span);
        let step = self.door_steps[usize::from(span.direction().is_diagonal())];
        let offset = place.abs_diff(middle) / step * step;
        if place > middle { middle + offset } else { middle - offset }
    }

    fn join(&self, a: Wall, b: Wall, effort: Effort, offer: &mut impl FnMut(&Option<Route>, Odds)) {
        let gauge = self.gauge();
        let (out, back) = (a.span.direction(), b.span.direction().opposite());
        let is_thorough = effort == Effort::Thorough;
        let has_diagonals = self.settings.params.doors.directions == Alphabet::Eight;
        // A right angle between two diagonals looks like a mistake.
        let may_turn_square = is_thorough || !out.is_diagonal();
        let turn = out.turn_to(back);
        match turn.abs() {
            0 => {
                let straight = self.straight(a, b);
                offer(&straight, Odds::EVEN);
                let mut swerve = |from: Door, to: Door, bias| {
                    let side = out.step().perp_dot(to.position() - from.position()).signum();
                    if side != 0 && has_diagonals {
                        offer(&Route::two_bends(from, to, out.turned(side), gauge), bias);
                    }
                    if side != 0 && may_turn_square {
                        offer(&Route::two_bends(from, to, out.turned(2 * side), gauge), bias);
                    }
                };
                swerve(a.middle, b.middle, Odds::EVEN);
                if straight.is_none() && (a.near, b.near) != (a.middle, b.middle) {
                    swerve(a.near, b.near, OFF_CENTER);
                }
                if is_thorough || self.kinds[0].is_none() {
                    // Facing walls run opposite ways, so like ends are far apart.
                    for end in [0, u32::MAX] {
                        let door = |wall: Wall| {
                            wall.span.door(self.sampled(wall.span, end.min(wall.span.steps())))
                        };
                        swerve(door(a), door(b), OFF_CENTER);
                    }
                }
            }
            1 | 2 => {
                let may_bend = turn.abs() == 1 || may_turn_square;
                if may_bend {
                    offer(&Route::one_bend(a.middle, b.middle, gauge), Odds::EVEN);
                }
                let near = match (turn.abs(), out.is_diagonal()) {
                    (1, true) => (a.near, self.past_the_run(a.near, b.span)),
                    (1, false) => (self.past_the_run(b.near, a.span), b.near),
                    _ => (a.near, b.near),
                };
                if may_bend && near != (a.middle, b.middle) {
                    offer(&Route::one_bend(near.0, near.1, gauge), OFF_CENTER);
                }
                if turn.abs() == 2 && has_diagonals {
                    offer(
                        &Route::two_bends(a.middle, b.middle, out.turned(turn / 2), gauge),
                        Odds::EVEN,
                    );
                }
            }
            _ if is_thorough => {
                for &middle in self.settings.params.doors.directions.directions() {
                    offer(&Route::two_bends(a.middle, b.middle, middle, gauge), Odds::EVEN);
                }
            }
            _ => {}
        }
    }

    /// The door of `span` that a corridor from a slanted door can turn toward soonest.
    pub(super) fn past_the_run(&self, slanted: Door, span: DoorSpan) -> Door {
        let (gauge, out) = (self.gauge(), slanted.direction());
        let run = out.steps(gauge.min_segment().max(gauge.exit())) + self.door_steps[0];
        span.door(self.sampled(span, span.steps_to(slanted.position() + out.step() * run as i32)))
    }

    /// The I route from the middle of the shorter wall, or else from the middle of their overlap.
    fn straight(&self, a: Wall, b: Wall) -> Option<Route> {
        let from_a = |door| Route::straight(door, b.span.opposite(door)?, self.gauge());
        let from_b = |door| Route::straight(a.span.opposite(door)?, door, self.gauge());
        let centered =
            if a.span.steps() <= b.span.steps() { from_a(a.middle) } else { from_b(b.middle) };
        centered.or_else(|| {
            let [low, high] = [u32::MAX, 0].map(|end| a.span.steps_to(b.span.door(end).position()));
            let place = self.sampled(a.span, low.midpoint(high)).max(low).min(high);
            from_a(a.span.door(place))
        })
    }

    fn detours(&self, route: &Route) -> [Option<Route>; 3] {
        let gauge = self.gauge();
        let longest = route.segments().map(|(_, steps)| steps).max().unwrap_or(0);
        let turn = if self.settings.params.doors.directions.contains(Direction::SouthEast) {
            1
        } else {
            2
        };
        let bulge =
            |turn| (longest >= 3 * gauge.min_segment()).then(|| route.bulged(turn, gauge))?;
        [bulge(turn), bulge(-turn), route.stepped(gauge)]
    }
}

/// A door span with the two doors of it that routes are tried from.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    pub(super) span: DoorSpan,
    pub(super) middle: Door,
    /// The one nearest to where the corridor is going.
    pub(super) near: Door,
    pub(super) odds: Odds,
}
