//! How likely each route is to be drawn.

use tapiti_core::Odds;
use tapiti_geom::{Alphabet, Door, Route, ShapeClass};

use crate::params::Params;
use crate::site::{Site, Wall};

/// Big rooms look right when they are the busy ones.
const LONG_ROOM: Odds = Odds::times(1.5);
const HALL: Odds = Odds::times(3.0);
/// The few doors of a round hall face no neighbour squarely, and this pays for the bends.
const ROUND_HALL: Odds = Odds::times(16.0);
/// A corridor from the notch of an L runs along the room's own wall.
const IN_A_NOTCH: Odds = Odds::times(0.15);
/// A door in the middle of its wall looks meant.
pub(super) const OFF_CENTER: Odds = Odds::times(0.5);

/// The parameters that rank routes, as odds. `None` is a weight of zero, which forbids.
pub(crate) struct Weights {
    /// Of I, L, Z and W routes, by the number of bends.
    pub(super) by_bends: [Option<Odds>; Route::MAX_BENDS + 1],
    pub(super) tee: Option<Odds>,
    pub(super) cross: Option<Odds>,
    mix: [[Option<Odds>; 5]; 5],
    bend_cost: Odds,
    pixel_cost: Odds,
    /// `None` where there are no diagonals.
    diagonal_cost: Option<Odds>,
    facing_bonus: Odds,
    max_bends: usize,
    max_length: Option<u32>,
}

impl Weights {
    /// The fewest bends of a W route.
    const DETOUR_BENDS: usize = 3;

    pub(super) fn new(Params { shapes, doors, corridors, routes, .. }: &Params) -> Self {
        let (weights, max_bends) = (&routes.weights, corridors.max_bends as usize);
        let kinds = [weights.i, weights.l, weights.z, weights.w].map(Odds::of_weight);
        Self {
            by_bends: core::array::from_fn(|bends| {
                if bends <= max_bends { kinds[bends.min(Self::DETOUR_BENDS)] } else { None }
            }),
            tee: Odds::of_weight(weights.t),
            cross: Odds::of_weight(weights.x),
            mix: shapes.mix.0.map(|row| row.map(Odds::of_weight)),
            bend_cost: Odds::exponent(routes.bend_cost),
            pixel_cost: Odds::exponent(routes.length_cost),
            diagonal_cost: (doors.directions == Alphabet::Eight)
                .then_some(Odds::exponent(routes.diagonal_cost)),
            facing_bonus: Odds::exponent(routes.facing_bonus),
            max_bends,
            max_length: corridors.max_length,
        }
    }

    pub(super) fn of_detours(&self) -> Option<Odds> {
        self.by_bends[Self::DETOUR_BENDS]
    }

    /// The odds of any corridor between two rooms; `None` if their classes may not be joined.
    #[inline]
    pub(crate) fn of_pair(&self, a: &Site, b: &Site) -> Option<Odds> {
        let size = |site: &Site| match (site.block.cell_count(), site.shape.class()) {
            (1, _) => Odds::EVEN,
            (2 | 3, _) => LONG_ROOM,
            (_, ShapeClass::Rect | ShapeClass::L) => HALL,
            _ => ROUND_HALL,
        };
        Some(self.mix[a.shape.class() as usize][b.shape.class() as usize]? + size(a) + size(b))
    }

    pub(super) fn of_wall(wall: &Wall) -> Odds {
        if wall.is_in_notch { IN_A_NOTCH } else { Odds::EVEN }
    }

    /// e to the minus its cost; `None` if it is too long or has too many bends.
    // Where a route has just been made, the compiler then knows how many segments it has.
    #[inline(always)]
    pub(super) fn of_route(&self, route: &Route) -> Option<Odds> {
        if route.bends() > self.max_bends
            || self.max_length.is_some_and(|most| route.is_longer_than(most))
        {
            return None;
        }
        let mut cost =
            self.bend_cost * route.bends() as u32 + self.pixel_cost * route.length() as u32;
        if let Some(diagonal_cost) = self.diagonal_cost {
            let turns = route.headings().windows(2);
            let slants = turns.filter(|turn| turn[0].is_diagonal() != turn[1].is_diagonal());
            cost += diagonal_cost * slants.count() as u32;
        }
        let [from, to] = route.ends().map(Door::direction);
        Some(self.facing_bonus * u32::from(from == to.opposite()) - cost)
    }
}
