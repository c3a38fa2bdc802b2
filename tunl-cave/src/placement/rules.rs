//! What stands at a site, if anything: one rule for each kind that gives way to others.

use core::f64::consts::TAU;

use glam::dvec2;

use super::plan::Plan;
use super::sites::{CHICANE_OFFSET, Series, Site};
use crate::corridor::{Section, Side};
use crate::deep::Topic;
use crate::figures::ApexMines;
use crate::math::{clamp, lerp, min};
use crate::object::{
    Body, CANNON_RADIUS, COIN_RADIUS, CoinKind, MINE_RADIUS, Object, SHOT_MEETING, SHOT_RADIUS,
};
use crate::random::unit;
use crate::world::{HEIGHT, Ramp, SHIP_RADIUS};

const SHORTEST_STALACTITE: f64 = 8.0;
const STALACTITE_HALF_BASE: Ramp = Ramp([14.0, 11.0, 9.0]);
/// The least and the most that a mine bobs, as shares of the world's height.
const BOBS: [f64; 2] = [0.02, 0.035];
const APEX_START: f64 = 54_000.0;
/// A posted mine is this near the centre line, in half-gaps.
const POST_REACH: f64 = 0.25;
/// A posted mine hardly bobs, or no lane could pass it where the corridor is narrowest.
const POST_BOB: f64 = 3.0;
/// The longest stalactite that leaves a posted mine its place, in half-gaps.
const POST_STALACTITE: f64 = 0.45;
/// A cannon aims this near the lane, since a shot along a wall threatens nobody.
const AIM_SPREAD: f64 = 70.0;
/// Falls as coins get denser and harder to miss, or a deep run would never leave slow motion.
const SLOW_SHARE: Ramp = Ramp([0.22, 0.15, 0.05]);
/// What stays free around a mine, a cannon or a coin.
const ELBOW_ROOM: f64 = 4.0;
/// The draw that decides whether a chamber keeps a hazard.
const CHAMBER_DRAW: u32 = 7;

/// Fills sites, given every boulder that has a say in them.
#[derive(Clone, Debug)]
pub(super) struct Placer<'a> {
    pub(super) plan: &'a Plan,
    pub(super) boulders: [Option<Object>; 2],
}

impl Placer<'_> {
    pub(super) fn place(&self, site: Site) -> Option<Object> {
        let (y, body) = match site.series {
            Series::Boulder => None,
            Series::Stalactite => self.stalactite(site, self.stalactite_side(site), 3),
            Series::Chicane => self.chicane(site),
            Series::Mine => self.mine(site),
            Series::Cannon => self.cannon(site),
            Series::Coin => self.coin(site),
        }?;
        Some(Object { id: site.id(), position: dvec2(site.x, y), body })
    }

    /// The corridor at a hazard's site, unless a boulder within `clearing` or a chamber has it go.
    fn hazard_section(&self, site: Site, clearing: f64) -> Option<Section> {
        let clearing = site.x - clearing..site.x + clearing;
        if self.boulders.iter().flatten().any(|boulder| clearing.contains(&boulder.position.x)) {
            return None;
        }
        let section = self.plan.corridor.section(site.x);
        let is_spared = section.is_chamber
            && site.draw(self.plan, CHAMBER_DRAW) >= self.plan.figures().chamber_share;
        if is_spared { None } else { Some(section) }
    }

    fn starts_chicane(&self, site: Site, x: f64) -> bool {
        site.draw(self.plan, 1) < Ramp([0.24, 0.24, 0.42]).at(x) * self.plan.flavour.chicane_odds
    }

    fn stalactite_side(&self, site: Site) -> Side {
        let hangs = self.starts_chicane(site, site.x) || site.draw(self.plan, 2) < 0.5;
        if hangs { Side::Ceiling } else { Side::Floor }
    }

    /// Is cut short at the lane.
    fn stalactite(&self, site: Site, side: Side, length_draw: u32) -> Option<(f64, Body)> {
        let figures = self.plan.figures();
        let section = self.hazard_section(site, figures.boulders.stalactite_clearing)?;
        let is_by_post = figures.apex_mines == ApexMines::Posted && is_apex(site.x, &section);
        let size =
            if is_by_post { POST_STALACTITE } else { figures.stalactites.longest.at(site.x) };
        let wanted = section.half_gap * size * lerp(0.55, 1.0, site.draw(self.plan, length_draw));
        let length = min(wanted, section.room(side) - section.clearance(0.0));
        let half_base = clamp(
            length * figures.stalactites.taper,
            STALACTITE_HALF_BASE.at(site.x),
            figures.stalactites.widest,
        );
        let body = Body::Stalactite { side, length, half_base };
        (length >= SHORTEST_STALACTITE).then_some((section.walls.wall(side), body))
    }

    /// Leaves the floor to the next slot's spike where their bases would overlap.
    fn chicane(&self, site: Site) -> Option<(f64, Body)> {
        if !self.starts_chicane(site, site.x - CHICANE_OFFSET) {
            return None;
        }
        let base = 2.0 * STALACTITE_HALF_BASE.at(site.x);
        let mut rivals = self.near(Series::Stalactite, site.x, base);
        if rivals.any(|rival| self.stalactite_side(rival) == Side::Floor) {
            return None;
        }
        self.stalactite(site, Side::Floor, 4)
    }

    fn mine(&self, site: Site) -> Option<(f64, Body)> {
        let plan = self.plan;
        let section = self.hazard_section(site, plan.figures().boulders.mine_clearing)?;
        let body = |bob| Body::Mine { bob, phase: TAU * site.draw(plan, 3) };
        let bob = HEIGHT * lerp(BOBS[0], BOBS[1], site.draw(plan, 2));
        let margin = MINE_RADIUS + bob;
        let mut wanted = across(&section, margin, site.draw(plan, 1));
        if is_apex(site.x, &section) {
            match plan.figures().apex_mines {
                ApexMines::Drawn => {
                    if unit(Topic::Apex.hash(plan.corridor.seed, site.slot, 0)) < 0.6 {
                        wanted = lerp(wanted, section.center, 0.75);
                    }
                }
                ApexMines::Posted => {
                    if let Some(y) = self.post(site, &section) {
                        return Some((y, body(POST_BOB)));
                    }
                }
            }
        }
        let choices = section.beside_lane(wanted, section.clearance(MINE_RADIUS) + bob);
        let fits =
            |&y: &f64| section.walls.holds(y, margin) && self.is_free(site, y, bob, MINE_RADIUS);
        Some((choices.into_iter().find(fits)?, body(bob)))
    }

    /// The y nearest to the centre line that the lane leaves a mine, if that is near enough.
    fn post(&self, site: Site, section: &Section) -> Option<f64> {
        let [y, _] = section.beside_lane(section.center, section.clearance(MINE_RADIUS) + POST_BOB);
        let is_central = (y - section.center).abs() <= POST_REACH * section.half_gap;
        (is_central && self.is_free(site, y, POST_BOB, MINE_RADIUS)).then_some(y)
    }

    /// Tries the other wall if the first has no room, or no clear line of fire.
    fn cannon(&self, site: Site) -> Option<(f64, Body)> {
        let plan = self.plan;
        let section = self.hazard_section(site, 0.0)?;
        let halfway = plan.corridor.walls(site.x - 0.5 * SHOT_MEETING);
        let meeting = plan.corridor.section(site.x - SHOT_MEETING);
        let wanted = meeting.lane + AIM_SPREAD * (2.0 * site.draw(plan, 2) - 1.0);
        let choices = meeting.beside_lane(wanted, meeting.shot_clearance());
        let aim_y = choices.into_iter().find(|&y| meeting.walls.holds(y, SHOT_RADIUS))?;

        let first = if site.draw(plan, 1) < 0.5 { Side::Ceiling } else { Side::Floor };
        let side = [first, first.opposite()].into_iter().find(|&side| {
            let y = section.walls.wall(side);
            section.room(side) >= section.clearance(CANNON_RADIUS)
                && halfway.holds((y + aim_y) * 0.5, SHOT_RADIUS)
                && self.is_free(site, y, 0.0, CANNON_RADIUS)
        })?;
        Some((section.walls.wall(side), Body::Cannon { side, aim_y }))
    }

    /// Moves toward the lane if its own place is taken.
    fn coin(&self, site: Site) -> Option<(f64, Body)> {
        let plan = self.plan;
        let section = plan.corridor.section(site.x);
        let wanted = across(&section, 2.0 * SHIP_RADIUS, site.draw(plan, 1));
        let choices = [wanted, lerp(wanted, section.lane, 0.6)];
        let y = choices.into_iter().find(|&y| self.is_free(site, y, 0.0, COIN_RADIUS))?;
        let is_slow = site.draw(plan, 2) < SLOW_SHARE.at(site.x) * plan.flavour.slow_odds;
        Some((y, Body::Coin(if is_slow { CoinKind::Slow } else { CoinKind::Gold })))
    }

    fn near(&self, series: Series, x: f64, distance: f64) -> impl Iterator<Item = Site> {
        series.sites(self.plan, x - distance..x + distance)
    }

    /// Whether a disc that bobs about `y` keeps clear of every object that the site gives way to.
    fn is_free(&self, site: Site, y: f64, bob: f64, radius: f64) -> bool {
        let path = [dvec2(site.x, y - bob), dvec2(site.x, y + bob)];
        let radius = radius + ELBOW_ROOM;
        let is_hit = |other: Object| other.envelope().is_hit(path, radius);
        let meets = |&series: &Series| {
            let reach = match series {
                Series::Stalactite | Series::Chicane => self.plan.figures().stalactites.widest,
                _ => MINE_RADIUS + HEIGHT * BOBS[1],
            };
            self.near(series, site.x, reach + radius).filter_map(|at| self.place(at)).any(is_hit)
        };
        !self.boulders.into_iter().flatten().any(is_hit)
            && !Series::AFTER_BOULDERS[..site.series.rank()].iter().any(meets)
    }
}

/// Whether `x` is at the apex of a bend, and deep enough for mines to make use of it.
pub(super) fn is_apex(x: f64, section: &Section) -> bool {
    x >= APEX_START && section.swing.abs() > 0.85
}

/// The y that is `share` of the way from the ceiling to the floor, keeping `margin` from both.
fn across(section: &Section, margin: f64, share: f64) -> f64 {
    lerp(section.walls.top + margin, section.walls.bottom - margin, share)
}
