//! The objects around a ship, kept so that each is placed once.

use alloc::vec::Vec;
use core::ops::Range;

use crate::cave::Cave;
use crate::object::{BODY_REACH, Object};
use crate::world::SHIP_RADIUS;

/// A ship touches no body and no coin that is further away in x.
pub(super) const REACH: f64 = BODY_REACH + SHIP_RADIUS;
/// Placing a stretch costs less than placing each tick's sliver of it.
const READ_AHEAD: f64 = 1500.0;

#[derive(Clone, Debug)]
pub(crate) struct Surroundings {
    /// Every object in `covered`, in order of x.
    objects: Vec<Object>,
    covered: Range<f64>,
}

impl Surroundings {
    pub(crate) fn starting_at(x: f64) -> Self {
        Self { objects: Vec::new(), covered: x..x }
    }

    /// The same objects as `cave.objects(range)`, for a range that starts no earlier than what
    /// was last forgotten.
    pub(crate) fn within(&mut self, cave: &Cave, range: Range<f64>) -> &[Object] {
        if range.end > self.covered.end {
            let forgotten = self.index_of(self.covered.start);
            self.objects.drain(..forgotten);
            self.objects.extend(cave.objects(self.covered.end..range.end + READ_AHEAD));
            self.covered.end = range.end + READ_AHEAD;
        }
        &self.objects[self.index_of(range.start)..self.index_of(range.end)]
    }

    /// Lets go of what no ship at `x` or beyond can touch.
    pub(crate) fn forget_behind(&mut self, x: f64) {
        self.covered.start = x - REACH;
    }

    fn index_of(&self, x: f64) -> usize {
        self.objects.partition_point(|object| object.position.x < x)
    }
}
