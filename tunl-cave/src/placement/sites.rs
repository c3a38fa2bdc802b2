//! The x where objects may stand. Each series has numbered slots with fixed draws.

use core::ops::Range;

use super::plan::Plan;
use crate::deep::Topic;
use crate::object::{ObjectId, ObjectKind};
use crate::random::unit;
use crate::spacing::Spacing;
use crate::world::{DEEP_START, Ramp};

/// How far a chicane's floor spike stands behind its ceiling spike.
pub(super) const CHICANE_OFFSET: f64 = 65.0;
const DRAWS_A_SLOT: u32 = 8;

static BOULDERS: Spacing = Spacing::new(DEEP_START, Ramp([3400.0; 3]));
static STALACTITES: Spacing = Spacing::new(1500.0, Ramp([260.0, 145.0, 70.0]));
static MINES: Spacing = Spacing::new(1800.0, Ramp([900.0, 340.0, 200.0]));
static CANNONS: Spacing = Spacing::new(6000.0, Ramp([4200.0, 2400.0, 1500.0]));

/// A sequence of slots in order of x. Each gives way only to those listed before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Series {
    Boulder,
    Stalactite,
    /// The floor spikes of chicanes, which share the stalactites' slots and draws.
    Chicane,
    Mine,
    Cannon,
    Coin,
}

impl Series {
    pub(super) const AFTER_BOULDERS: [Self; 5] =
        [Self::Stalactite, Self::Chicane, Self::Mine, Self::Cannon, Self::Coin];

    /// Its place in [`AFTER_BOULDERS`](Self::AFTER_BOULDERS).
    pub(super) fn rank(self) -> usize {
        self as usize - 1
    }

    /// A slot's draw number `index`, from 0 to 1.
    #[inline]
    fn draw(self, plan: &Plan, slot: u32, index: u32) -> f64 {
        let stream = match self {
            Self::Boulder => return unit(Topic::Boulder.hash(plan.corridor.seed, slot, index)),
            Self::Stalactite | Self::Chicane => &plan.streams.stalactite,
            Self::Mine => &plan.streams.mine,
            Self::Cannon => &plan.streams.cannon,
            Self::Coin => &plan.streams.coin,
        };
        unit(stream.get(DRAWS_A_SLOT * slot + index))
    }

    #[inline]
    fn layout(self, plan: &Plan) -> Layout {
        let figures = plan.figures();
        let (kind, spacing, play, offset) = match self {
            Self::Boulder => (ObjectKind::Boulder, &BOULDERS, figures.boulders.play, 0.0),
            Self::Stalactite => (ObjectKind::Stalactite, &STALACTITES, 0.6, 0.0),
            Self::Chicane => (ObjectKind::Stalactite, &STALACTITES, 0.6, CHICANE_OFFSET),
            Self::Mine => (ObjectKind::Mine, &MINES, 0.7, 0.0),
            Self::Cannon => (ObjectKind::Cannon, &CANNONS, 0.7, 0.0),
            Self::Coin => (ObjectKind::Coin, &figures.coins.spacing, figures.coins.play, 0.0),
        };
        Layout { spacing, factor: plan.stretches[kind as usize], play, offset }
    }

    /// The sites with x in `range`, in order.
    #[inline]
    pub(super) fn sites(self, plan: &Plan, range: Range<f64>) -> Sites<'_> {
        let layout = self.layout(plan);
        // A site keeps to the middle of its slot, so rounding here cannot skip one.
        let slot = (layout.spacing.count_at(range.start - layout.offset) / layout.factor) as u32;
        Sites { plan, series: self, slot, range }
    }
}

struct Layout {
    spacing: &'static Spacing,
    /// What the archetype and the game multiply the spacing by.
    factor: f64,
    /// The share of its slot, about the middle, in which a site may fall.
    play: f64,
    offset: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub(super) series: Series,
    pub(super) slot: u32,
    pub(super) x: f64,
}

impl Site {
    pub(super) fn id(self) -> ObjectId {
        ObjectId(8 * self.slot + self.series as u32)
    }

    /// Draw 0 has gone into x.
    #[inline]
    pub(super) fn draw(self, plan: &Plan, index: u32) -> f64 {
        self.series.draw(plan, self.slot, index)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Sites<'a> {
    plan: &'a Plan,
    series: Series,
    slot: u32,
    range: Range<f64>,
}

impl Iterator for Sites<'_> {
    type Item = Site;

    #[inline]
    fn next(&mut self) -> Option<Site> {
        let Layout { spacing, factor, play, offset } = self.series.layout(self.plan);
        loop {
            let slot = self.slot;
            let within = 0.5 + play * (self.series.draw(self.plan, slot, 0) - 0.5);
            let x = spacing.x_at((f64::from(slot) + within) * factor) + offset;
            if x >= self.range.end {
                return None;
            }
            self.slot += 1;
            if x >= self.range.start {
                return Some(Site { series: self.series, slot, x });
            }
        }
    }
}
