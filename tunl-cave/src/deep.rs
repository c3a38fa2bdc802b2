//! What changes the corridor and the pace from [`DEEP_START`] on.

use core::f64::consts::PI;

use crate::figures::Figures;
use crate::math::{lerp, max, min, sin, smoothstep};
use crate::random::deep_hash;
use crate::world::DEEP_START;

const MORPH_STRETCH: f64 = 4200.0;
const MORPH_BLEND: f64 = 0.3 * MORPH_STRETCH;

const CHAMBER_STRETCH: f64 = 15_000.0;
const CHAMBER_ODDS: f64 = 0.55;
const CHAMBER_FADE: f64 = 900.0;
/// What a chamber adds to each side, in half-gaps.
const CHAMBER_DEPTH: f64 = 1.1;

const PULSE_PERIOD: f64 = 2600.0;
const PULSE_DEPTH: f64 = 0.12;

/// Each use of the deep hash has its own remainder modulo 8.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    Morph = 0,
    Chamber = 1,
    Apex = 2,
    Weave = 3,
    /// This remainder and the next three.
    Boulder = 4,
}

impl Topic {
    #[inline]
    pub(crate) fn hash(self, seed: u32, index: u32, draw: u32) -> u32 {
        deep_hash(seed, 8 * index + self as u32 + draw)
    }
}

/// The morph stretch and the chamber stretch that hold an x.
#[inline]
pub(crate) fn stretches(x: f64) -> [u32; 2] {
    let depth = max(x - DEEP_START, 0.0) as u32;
    [depth / MORPH_STRETCH as u32, depth / CHAMBER_STRETCH as u32]
}

/// One stretch of the morph, which starts by blending out of the character before its own.
pub(crate) struct Morph {
    blend_end: f64,
    previous: [f64; 2],
    own: [f64; 2],
}

impl Morph {
    #[inline]
    pub(crate) fn new(seed: u32, figures: &Figures, stretch: u32) -> Self {
        let character =
            |index| figures.characters[(Topic::Morph.hash(seed, index, 0) >> 30) as usize];
        Self {
            blend_end: DEEP_START + MORPH_BLEND + f64::from(stretch) * MORPH_STRETCH,
            previous: stretch.checked_sub(1).map_or(Reshaping::NONE.amplitudes, character),
            own: character(stretch),
        }
    }

    #[inline]
    pub(crate) fn at(&self, x: f64) -> [f64; 2] {
        let left = smoothstep((self.blend_end - x) * (1.0 / MORPH_BLEND));
        [lerp(self.own[0], self.previous[0], left), lerp(self.own[1], self.previous[1], left)]
    }
}

/// The chamber of one stretch. Where there is none, it has no length.
pub(crate) struct Chamber {
    start: f64,
    end: f64,
}

impl Chamber {
    #[inline]
    pub(crate) fn new(seed: u32, stretch: u32) -> Self {
        let word = Topic::Chamber.hash(seed, stretch, 0);
        let ten_bits = |shift: u32| f64::from((word >> shift) & 1023) / 1024.0;
        let share = if ten_bits(20) < CHAMBER_ODDS { lerp(0.16, 0.28, ten_bits(10)) } else { 0.0 };
        let offset = f64::from(stretch) + (1.0 - share) * ten_bits(0);
        let start = DEEP_START + offset * CHAMBER_STRETCH;
        Self { start, end: start + share * CHAMBER_STRETCH }
    }

    #[inline]
    pub(crate) fn at(&self, x: f64) -> f64 {
        CHAMBER_DEPTH * smoothstep(min(x - self.start, self.end - x) * (1.0 / CHAMBER_FADE))
    }
}

/// What the deep features do to the corridor at one x.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Reshaping {
    /// The factors on the two waves.
    pub(crate) amplitudes: [f64; 2],
    /// How far each wall stands back, in half-gaps.
    pub(crate) chamber: f64,
}

impl Reshaping {
    pub(crate) const NONE: Self = Self { amplitudes: [1.0, 1.0], chamber: 0.0 };

    /// The branches change no bit. They spare most x the work of a blend and of a chamber.
    #[inline(always)]
    pub(crate) fn at(seed: u32, figures: &Figures, x: f64) -> Self {
        let [morph, chamber] = stretches(x);
        let (morph, chamber) = (Morph::new(seed, figures, morph), Chamber::new(seed, chamber));
        Self {
            amplitudes: if x < morph.blend_end { morph.at(x) } else { morph.own },
            chamber: if chamber.start < x && x < chamber.end { chamber.at(x) } else { 0.0 },
        }
    }
}

/// The factor on the scroll speed.
pub(crate) fn pulse(x: f64) -> f64 {
    let periods = (x - DEEP_START) * (1.0 / PULSE_PERIOD);
    let wave = sin(PI * periods);
    1.0 - PULSE_DEPTH * smoothstep(periods) * (wave * wave)
}
