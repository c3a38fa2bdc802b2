//! What stands at a site, if anything: one rule for each kind.

use core::f64::consts::TAU;

use glam::dvec2;

use super::lane::{self, SHOT_CLEARANCE};
use super::sites::{CHICANE_OFFSET, Series, Site};
use crate::Cave;
use crate::corridor::{Section, Side, half_gap};
use crate::deep::Topic;
use crate::math::{lerp, min};
use crate::object::{
    BODY_REACH, Body, CANNON_RADIUS, COIN_RADIUS, CoinKind, MINE_RADIUS, Object, SHOT_MEETING,
    SHOT_RADIUS,
};
use crate::random::unit;
use crate::world::{HEIGHT, Ramp, SHIP_RADIUS};

/// What stays free between a boulder and each wall.
const BOULDER_PASSAGE: f64 = 2.6 * SHIP_RADIUS;
/// No stalactite stands this near a boulder's x, so that both passages can be flown.
const BOULDER_APPROACH: f64 = 110.0;
const SHORTEST_STALACTITE: f64 = 8.0;
const STALACTITE_HALF_BASE: Ramp = Ramp([14.0, 11.0, 9.0]);
const APEX_START: f64 = 54_000.0;
/// A cannon aims this near the lane, since a shot along a wall threatens nobody.
const AIM_SPREAD: f64 = 70.0;
/// Falls as coins get denser and harder to miss, or a deep run would never leave slow motion.
const SLOW_SHARE: Ramp = Ramp([0.22, 0.15, 0.05]);
/// What stays free around a mine, a cannon or a coin.
const ELBOW_ROOM: f64 = 4.0;

pub(super) fn place(cave: &Cave, site: Site) -> Option<Object> {
    let (y, body) = match site.series {
        Series::Boulder => boulder(cave, site),
        Series::Stalactite => stalactite(cave, site, stalactite_side(cave, site), 3),
        Series::Chicane => chicane(cave, site),
        Series::Mine => mine(cave, site),
        Series::Cannon => cannon(cave, site),
        Series::Coin => coin(cave, site),
    }?;
    Some(Object { id: site.id(), position: dvec2(site.x, y), body })
}

/// Takes the roomier side of the lane, and shrinks until it fits there.
fn boulder(cave: &Cave, site: Site) -> Option<(f64, Body)> {
    let section = cave.corridor.section(site.x);
    let side = if section.lane > section.walls.center() { Side::Ceiling } else { Side::Floor };
    let room = section.room(side) - BOULDER_PASSAGE;
    let wanted = half_gap(site.x) * lerp(0.18, 0.26, site.draw(cave, 1));
    let radius = min(wanted, (room - lane::clearance(0.0)) / 2.05);
    let offset = lerp(lane::clearance(radius), room - radius, 0.5 * site.draw(cave, 2));
    let y = section.lane - side.inward() * offset;
    (radius >= 12.0).then_some((y, Body::Boulder { radius }))
}

fn starts_chicane(cave: &Cave, site: Site, x: f64) -> bool {
    site.draw(cave, 1) < Ramp([0.24, 0.24, 0.42]).at(x) * cave.archetype().factors().chicane_odds
}

fn stalactite_side(cave: &Cave, site: Site) -> Side {
    let hangs = starts_chicane(cave, site, site.x) || site.draw(cave, 2) < 0.5;
    if hangs { Side::Ceiling } else { Side::Floor }
}

/// Is cut short at the lane.
fn stalactite(cave: &Cave, site: Site, side: Side, length_draw: u32) -> Option<(f64, Body)> {
    if near(cave, Series::Boulder, site.x, BOULDER_APPROACH).any(|at| boulder(cave, at).is_some()) {
        return None;
    }
    let section = cave.corridor.section(site.x);
    let longest = half_gap(site.x) * Ramp([0.46, 0.64, 0.76]).at(site.x);
    let wanted = longest * lerp(0.55, 1.0, site.draw(cave, length_draw));
    let length = min(wanted, section.room(side) - lane::clearance(0.0));
    let body = Body::Stalactite { side, length, half_base: STALACTITE_HALF_BASE.at(site.x) };
    (length >= SHORTEST_STALACTITE).then_some((section.walls.wall(side), body))
}

/// Leaves the floor to the next slot's spike where their bases would overlap.
fn chicane(cave: &Cave, site: Site) -> Option<(f64, Body)> {
    if !starts_chicane(cave, site, site.x - CHICANE_OFFSET) {
        return None;
    }
    let base = 2.0 * STALACTITE_HALF_BASE.at(site.x);
    let mut rivals = near(cave, Series::Stalactite, site.x, base);
    if rivals.any(|rival| stalactite_side(cave, rival) == Side::Floor) {
        return None;
    }
    stalactite(cave, site, Side::Floor, 4)
}

fn mine(cave: &Cave, site: Site) -> Option<(f64, Body)> {
    let section = cave.corridor.section(site.x);
    let bob = HEIGHT * lerp(0.02, 0.035, site.draw(cave, 2));
    let margin = MINE_RADIUS + bob;
    let mut wanted = across(&section, margin, site.draw(cave, 1));
    if is_apex_mine(cave, site, &section) {
        wanted = lerp(wanted, section.center, 0.75);
    }
    let choices = section.beside_lane(wanted, lane::clearance(MINE_RADIUS) + bob);
    let fits =
        |&y: &f64| section.walls.holds(y, margin) && is_free(cave, site, y, bob, MINE_RADIUS);
    Some((choices.into_iter().find(fits)?, Body::Mine { bob, phase: TAU * site.draw(cave, 3) }))
}

pub(super) fn is_apex_mine(cave: &Cave, site: Site, section: &Section) -> bool {
    site.x >= APEX_START
        && section.swing.abs() > 0.85
        && unit(Topic::Apex.hash(cave.seed(), site.slot, 0)) < 0.6
}

/// Tries the other wall if the first has no room, or no clear line of fire.
fn cannon(cave: &Cave, site: Site) -> Option<(f64, Body)> {
    let [section, halfway, meeting] =
        [0.0, 0.5, 1.0].map(|share| cave.corridor.section(site.x - share * SHOT_MEETING));
    let wanted = meeting.lane + AIM_SPREAD * (2.0 * site.draw(cave, 2) - 1.0);
    let choices = meeting.beside_lane(wanted, SHOT_CLEARANCE);
    let aim_y = choices.into_iter().find(|&y| meeting.walls.holds(y, SHOT_RADIUS))?;

    let first = if site.draw(cave, 1) < 0.5 { Side::Ceiling } else { Side::Floor };
    let side = [first, first.opposite()].into_iter().find(|&side| {
        let y = section.walls.wall(side);
        section.room(side) >= lane::clearance(CANNON_RADIUS)
            && halfway.walls.holds((y + aim_y) * 0.5, SHOT_RADIUS)
            && is_free(cave, site, y, 0.0, CANNON_RADIUS)
    })?;
    Some((section.walls.wall(side), Body::Cannon { side, aim_y }))
}

/// Moves toward the lane if its own place is taken.
fn coin(cave: &Cave, site: Site) -> Option<(f64, Body)> {
    let section = cave.corridor.section(site.x);
    let wanted = across(&section, 2.0 * SHIP_RADIUS, site.draw(cave, 1));
    let choices = [wanted, lerp(wanted, section.lane, 0.6)];
    let y = choices.into_iter().find(|&y| is_free(cave, site, y, 0.0, COIN_RADIUS))?;
    let is_slow = site.draw(cave, 2) < SLOW_SHARE.at(site.x);
    Some((y, Body::Coin(if is_slow { CoinKind::Slow } else { CoinKind::Gold })))
}

/// The y that is `share` of the way from the ceiling to the floor, keeping `margin` from both.
fn across(section: &Section, margin: f64, share: f64) -> f64 {
    lerp(section.walls.top + margin, section.walls.bottom - margin, share)
}

fn near(cave: &Cave, series: Series, x: f64, distance: f64) -> impl Iterator<Item = Site> {
    series.sites(cave, x - distance..x + distance)
}

/// Whether a disc that bobs about `y` keeps clear of every object that the site gives way to.
fn is_free(cave: &Cave, site: Site, y: f64, bob: f64, radius: f64) -> bool {
    let path = [dvec2(site.x, y - bob), dvec2(site.x, y + bob)];
    let radius = radius + ELBOW_ROOM;
    Series::ALL[..site.series as usize].iter().all(|&series| {
        let reach = match series {
            Series::Stalactite | Series::Chicane => STALACTITE_HALF_BASE.0[0],
            _ => BODY_REACH,
        };
        let mut others =
            near(cave, series, site.x, reach + radius).filter_map(|at| place(cave, at));
        !others.any(|other| other.envelope().is_hit(path, radius))
    })
}
