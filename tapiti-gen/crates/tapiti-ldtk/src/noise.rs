//! Perlin's gradient noise in integers, so that it is the same on every platform.

use tapiti_core::{Seed, millionths};

/// Positions and heights count in 2⁻¹⁶.
const BITS: u32 = 16;
const ONE: i64 = 1 << BITS;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Noise {
    /// Rules with the same key and scale agree on where the noise is high.
    key: u64,
    /// How far a cell is from the next, on the coarsest lattice.
    step: i64,
    octaves: u32,
}

impl Noise {
    /// Finer ones would add under a hundredth.
    const MAX_OCTAVES: u32 = 8;

    pub(crate) fn new(key: f64, scale: f64, octaves: f64) -> Self {
        let step = millionths(scale.clamp(0.0, 1000.0)) * ONE / 1_000_000;
        Self { key: key as u64, step, octaves: (octaves as u32).clamp(1, Self::MAX_OCTAVES) }
    }

    /// About as much work as so many terms of a pattern.
    pub(crate) const fn steps(self) -> u64 {
        8 * self.octaves as u64
    }

    pub(crate) fn is_negative(self, seed: Seed, cell: [i32; 2]) -> bool {
        let octave = |nth: u32| {
            let point = cell.map(|it| (i64::from(it) * self.step) << nth);
            height(seed.key(self.key).key(nth.into()), point) >> nth
        };
        (0..self.octaves).map(octave).sum::<i64>() < 0
    }
}

fn height(seed: Seed, point: [i64; 2]) -> i64 {
    let ([column, row], [x, y]) = (point.map(|it| it >> BITS), point.map(|it| it % ONE));
    let slope = |right: i64, down: i64| {
        let [along, across, ..] =
            seed.pair((column + right) as u32, (row + down) as u32).bits().to_le_bytes();
        i64::from(along as i8) * (x - right * ONE) + i64::from(across as i8) * (y - down * ONE)
    };
    let blend = |from: i64, to: i64, part: i64| {
        let eased = (part * part * (3 * ONE - 2 * part)) >> (2 * BITS);
        from + (((to - from) * eased) >> BITS)
    };
    blend(blend(slope(0, 0), slope(1, 0), x), blend(slope(0, 1), slope(1, 1), x), y)
}
