//! Smooth noise, in integers.

use tapiti_core::Seed;
use tapiti_geom::IVec2;

/// Noise lies between this and its negative. Two values in three lie within half of it.
pub(super) const PEAK: i32 = 256;

/// Random heights on a lattice, and slopes between them.
#[derive(Clone, Copy)]
pub(super) struct Noise<const PERIOD: i32>(pub(super) Seed);

impl<const PERIOD: i32> Noise<PERIOD> {
    #[inline]
    pub(super) fn at(self, tile: IVec2) -> i32 {
        self.above(tile, i32::MIN).unwrap_or(-PEAK)
    }

    /// The same, if that is above a level. Often the lattice alone shows that it is not.
    #[inline]
    pub(super) fn above(self, tile: IVec2, level: i32) -> Option<i32> {
        // The lattice is tilted, or its rows and columns would show as straight walls and shores.
        let point = IVec2::new(7 * tile.x + 4 * tile.y, 7 * tile.y - 4 * tile.x);
        let (x, y) = (point.x.div_euclid(8 * PERIOD), point.y.div_euclid(8 * PERIOD));
        let height = |x: i32, y: i32| (self.0.pair(x as u32, y as u32).bits() >> 55) as i32 - PEAK;
        let [a, b, c, d] = [height(x, y), height(x + 1, y), height(x, y + 1), height(x + 1, y + 1)];
        if a.max(b).max(c).max(d) <= level {
            return None;
        }
        let blend = |from: i32, to: i32, position: i32| {
            let part = position.rem_euclid(8 * PERIOD) * 32 / PERIOD;
            from + (((to - from) * ((part * part * (768 - 2 * part)) >> 16)) >> 8)
        };
        Some(blend(blend(a, b, point.x), blend(c, d, point.x), point.y)).filter(|&it| it > level)
    }
}
