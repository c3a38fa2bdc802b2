//! Places for a game's own hazards, and the test that keeps them fair.

use core::iter::FusedIterator;
use core::ops::Range;

use glam::{DVec2, dvec2};

use crate::cave::Cave;
use crate::digest::Digest;
use crate::math::{clamp, max, sqrt};
use crate::object::BODY_REACH;
use crate::random::{Stream, unit};
use crate::world::{HEIGHT, SHIP_RADIUS, WORLD_END, confine};

/// The share of its stretch, about the middle, in which a slot may fall.
const PLAY: f64 = 0.7;
/// Keeps a slot's number within 32 bits.
const LEAST_SPACING: f64 = 1.0;
/// The walls and the lane are held against a disc this often in x.
const STEP: f64 = 2.0;
/// More than either can come nearer between two tests.
const MARGIN: f64 = 1.5;

/// One place of a series, from [`Cave::slots`].
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    number: u32,
    x: f64,
    draws: Stream,
}

impl Slot {
    /// Which of its series it is, from 0 at the start of the cave.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Where it is.
    pub fn x(&self) -> f64 {
        self.x
    }

    /// One of its own random numbers, from 0 up to 1. The same `index` always gives the same one.
    pub fn draw(&self, index: u32) -> f64 {
        unit(self.draws.get(index))
    }
}

/// The iterator of [`Cave::slots`]. It allocates nothing.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Slots {
    stream: Stream,
    spacing: f64,
    number: u32,
    range: Range<f64>,
}

impl Iterator for Slots {
    type Item = Slot;

    fn next(&mut self) -> Option<Slot> {
        loop {
            let number = self.number;
            let within = 0.5 + PLAY * (unit(self.stream.get(2 * number)) - 0.5);
            let x = (f64::from(number) + within) * self.spacing;
            if x >= self.range.end {
                return None;
            }
            self.number += 1;
            if x >= self.range.start {
                return Some(Slot {
                    number,
                    x,
                    draws: Stream::new(self.stream.get(2 * number + 1)),
                });
            }
        }
    }
}

impl FusedIterator for Slots {}

impl Cave {
    /// The slots of your series number `series` with x in `range`, in order: one somewhere in each
    /// stretch of `spacing`. The [`game`](crate::game) module has an example.
    ///
    /// Like objects, they are the same whatever was asked before, at any depth and in every
    /// release. Each series has its own stream, so adding one moves nothing else. A spacing below 1
    /// or NaN counts as 1.
    pub fn slots(&self, series: u32, spacing: f64, range: Range<f64>) -> Slots {
        let seed = self.corridor().seed.to_le_bytes();
        let stream = Stream::new(Digest::folded(&[&series.to_le_bytes(), &seed]));
        let spacing = max(spacing, LEAST_SPACING);
        let range = confine(range.start)..confine(range.end);
        Slots { stream, spacing, number: (range.start / spacing) as u32, range }
    }

    /// Whether a disc is clear of the walls, of every object wherever it bobs, and of a ship that
    /// keeps to the [lane](Self::lane) as loosely as our own hazards allow.
    ///
    /// So a hazard that stays within such a disc leaves the lane free. Shots may fly through it. The
    /// answer is the same in every release. It is `false` outside the world, and for a radius that
    /// is negative or NaN.
    pub fn is_clear(&self, center: impl Into<DVec2>, radius: f64) -> bool {
        let center = center.into();
        if !(0.0..=WORLD_END).contains(&center.x) || !(0.0..HEIGHT / 2.0).contains(&radius) {
            return false;
        }
        let corridor = self.corridor();
        let clears_walls =
            outline(center.x, radius + MARGIN).all(|at| corridor.walls(at.x).holds(center.y, at.y));
        let clears_lane = || {
            outline(center.x, radius + SHIP_RADIUS + MARGIN).all(|at| {
                let section = corridor.section(at.x);
                (center.y - section.lane).abs() >= section.slack + at.y
            })
        };
        let reach = radius + BODY_REACH;
        let clears_objects = || {
            let mut near = self.objects(center.x - reach..center.x + reach);
            !near.any(|object| object.envelope().overlaps(center, radius))
        };
        clears_walls && clears_lane() && clears_objects()
    }
}

/// Each x across a disc, with half of the disc's height there.
fn outline(center_x: f64, radius: f64) -> impl Iterator<Item = DVec2> {
    let steps = (radius / STEP) as i32 + 1;
    (-steps..=steps).map(move |step| {
        let offset = clamp(f64::from(step) * STEP, -radius, radius);
        dvec2(confine(center_x + offset), sqrt(radius * radius - offset * offset))
    })
}
