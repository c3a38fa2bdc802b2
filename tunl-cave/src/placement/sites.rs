//! The x where objects may stand. Each series has numbered slots with fixed draws.

use core::ops::Range;

use super::spacing::Spacing;
use crate::deep::Topic;
use crate::random::unit;
use crate::world::{DEEP_START, Ramp};
use crate::{Cave, ObjectId};

/// How far a chicane's floor spike stands behind its ceiling spike.
pub(super) const CHICANE_OFFSET: f64 = 65.0;
const DRAWS_A_SLOT: u32 = 8;

static BOULDERS: Spacing = Spacing::new(DEEP_START, Ramp([3400.0; 3]));
static STALACTITES: Spacing = Spacing::new(1500.0, Ramp([260.0, 145.0, 70.0]));
static MINES: Spacing = Spacing::new(1800.0, Ramp([900.0, 340.0, 200.0]));
static CANNONS: Spacing = Spacing::new(6000.0, Ramp([4200.0, 2400.0, 1500.0]));
static COINS: Spacing = Spacing::new(500.0, Ramp([600.0, 320.0, 230.0]));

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
    pub(super) const ALL: [Self; 6] =
        [Self::Boulder, Self::Stalactite, Self::Chicane, Self::Mine, Self::Cannon, Self::Coin];

    /// A slot's draw number `index`, from 0 to 1.
    #[inline]
    fn draw(self, cave: &Cave, slot: u32, index: u32) -> f64 {
        let stream = match self {
            Self::Boulder => return unit(Topic::Boulder.hash(cave.seed(), slot, index)),
            Self::Stalactite | Self::Chicane => &cave.streams.stalactite,
            Self::Mine => &cave.streams.mine,
            Self::Cannon => &cave.streams.cannon,
            Self::Coin => &cave.streams.coin,
        };
        unit(stream.get(DRAWS_A_SLOT * slot + index))
    }

    #[inline]
    fn layout(self, cave: &Cave) -> Layout {
        let factors = cave.archetype().factors();
        let (spacing, factor, play, offset) = match self {
            Self::Boulder => (&BOULDERS, 1.0, 0.7, 0.0),
            Self::Stalactite => (&STALACTITES, factors.stalactite_spacing, 0.6, 0.0),
            Self::Chicane => (&STALACTITES, factors.stalactite_spacing, 0.6, CHICANE_OFFSET),
            Self::Mine => (&MINES, factors.mine_spacing, 0.7, 0.0),
            Self::Cannon => (&CANNONS, 1.0, 0.7, 0.0),
            // So little play keeps coins 99 apart, and the ship within reach of one at a time.
            Self::Coin => (&COINS, factors.coin_spacing, 0.4, 0.0),
        };
        Layout { spacing, factor, play, offset }
    }

    /// The sites with x in `range`, in order.
    #[inline]
    pub(super) fn sites(self, cave: &Cave, range: Range<f64>) -> Sites<'_> {
        let layout = self.layout(cave);
        // A site keeps to the middle of its slot, so rounding here cannot skip one.
        let slot = (layout.spacing.count_at(range.start - layout.offset) / layout.factor) as u32;
        Sites { cave, series: self, slot, range }
    }
}

struct Layout {
    spacing: &'static Spacing,
    /// The archetype's factor on the spacing.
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
    pub(super) fn draw(self, cave: &Cave, index: u32) -> f64 {
        self.series.draw(cave, self.slot, index)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Sites<'a> {
    cave: &'a Cave,
    series: Series,
    slot: u32,
    range: Range<f64>,
}

impl Iterator for Sites<'_> {
    type Item = Site;

    #[inline]
    fn next(&mut self) -> Option<Site> {
        let Layout { spacing, factor, play, offset } = self.series.layout(self.cave);
        loop {
            let slot = self.slot;
            let within = 0.5 + play * (self.series.draw(self.cave, slot, 0) - 0.5);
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
