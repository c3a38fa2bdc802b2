//! Boulders, which give way to no other object and so can look for their place.

use core::ops::Range;

use glam::dvec2;

use super::plan::Plan;
use super::sites::{Series, Site, Sites};
use crate::corridor::Side;
use crate::math::{lerp, min};
use crate::object::{BODY_REACH, Body, Object, ObjectKind};
use crate::world::SHIP_RADIUS;

/// What stays free between a boulder and each wall.
const PASSAGE: f64 = 2.6 * SHIP_RADIUS;
/// A smaller one would pass for a mine.
const SMALLEST_RADIUS: f64 = 12.0;
/// From one place that a boulder tries to the next: about a ninth of the fast wave.
const STRIDE: f64 = 60.0;

/// The boulders with x in a range, in order. They stand over 600 apart.
#[derive(Clone, Debug)]
pub(super) struct Boulders<'a> {
    plan: &'a Plan,
    sites: Sites<'a>,
    range: Range<f64>,
    stride: f64,
}

impl<'a> Boulders<'a> {
    pub(super) fn new(plan: &'a Plan, range: Range<f64>) -> Self {
        // Denser boulders take shorter strides, and so stay in their slots.
        let stride = STRIDE * min(plan.stretches[ObjectKind::Boulder as usize], 1.0);
        let furthest = stride * f64::from(plan.figures().boulders.places - 1);
        let sites = Series::Boulder.sites(plan, range.start - furthest..range.end);
        Self { plan, sites, range, stride }
    }

    /// Takes the first place where it has the size that it wishes for, or else the best.
    fn place(&self, site: Site) -> Option<Object> {
        let mut best = self.fit(site, site.x);
        for place in 1..self.plan.figures().boulders.places {
            if best.is_whole {
                break;
            }
            let other = self.fit(site, site.x + self.stride * f64::from(place));
            if other.is_whole || other.radius > best.radius {
                best = other;
            }
        }
        let Fit { x, y, radius, .. } = best;
        let body = Body::Boulder { radius };
        (radius >= SMALLEST_RADIUS).then_some(Object { id: site.id(), position: dvec2(x, y), body })
    }

    /// Takes the roomier side of the lane, and shrinks until it fits there.
    fn fit(&self, site: Site, x: f64) -> Fit {
        let (plan, figures) = (self.plan, &self.plan.figures().boulders);
        let section = plan.corridor.section(x);
        let side = if section.lane > section.walls.center() { Side::Ceiling } else { Side::Floor };
        let room = section.room(side) - PASSAGE;
        let size = lerp(figures.least_size, 0.26, site.draw(plan, 1));
        let wanted = min(section.half_gap * size, BODY_REACH - 1.0);
        let radius = min(wanted, (room - section.clearance(0.0)) / 2.05);
        let share = figures.spread * site.draw(plan, 2);
        let y =
            section.lane - side.inward() * lerp(section.clearance(radius), room - radius, share);
        Fit { x, y, radius, is_whole: radius == wanted }
    }
}

/// The largest boulder that one place holds.
struct Fit {
    x: f64,
    y: f64,
    radius: f64,
    is_whole: bool,
}

impl Iterator for Boulders<'_> {
    type Item = Object;

    fn next(&mut self) -> Option<Object> {
        loop {
            let site = self.sites.next()?;
            let boulder = self.place(site).filter(|it| self.range.contains(&it.position.x));
            if boulder.is_some() {
                return boulder;
            }
        }
    }
}
