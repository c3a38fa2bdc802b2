//! The walls: two sine waves and a narrowing gap.

use crate::deep::{Chamber, Morph, Reshaping, stretches};
use crate::figures::Figures;
use crate::lane::{self, Bend};
use crate::math::{clamp, lerp, max, min, sin};
use crate::random::unit;
use crate::world::{HEIGHT, PADDING, Ramp, confine, early_progress};

/// The y of the ceiling and of the floor at one x. y points down, so `top < bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bounds {
    /// The ceiling.
    pub top: f64,
    /// The floor.
    pub bottom: f64,
}

impl Bounds {
    /// The y halfway between the walls.
    pub fn center(self) -> f64 {
        (self.top + self.bottom) * 0.5
    }

    /// The room between the walls.
    pub fn gap(self) -> f64 {
        self.bottom - self.top
    }

    pub(crate) fn wall(self, side: Side) -> f64 {
        match side {
            Side::Ceiling => self.top,
            Side::Floor => self.bottom,
        }
    }

    /// Moves each wall back by `extra`, as far as the padding.
    #[inline]
    pub(crate) fn widened(self, extra: f64) -> Self {
        Self {
            top: max(self.top - extra, PADDING),
            bottom: min(self.bottom + extra, HEIGHT - PADDING),
        }
    }

    /// Whether `y` is `margin` or more from both walls.
    pub(crate) fn holds(self, y: f64, margin: f64) -> bool {
        y - margin >= self.top && y + margin <= self.bottom
    }
}

/// One of the two walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Side {
    /// The wall at the smaller y.
    Ceiling,
    /// The wall at the larger y.
    Floor,
}

impl Side {
    /// The sign of a move in y from this wall into the corridor.
    pub(crate) fn inward(self) -> f64 {
        match self {
            Self::Ceiling => 1.0,
            Self::Floor => -1.0,
        }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Ceiling => Self::Floor,
            Self::Floor => Self::Ceiling,
        }
    }
}

/// A cut across the corridor at one x.
pub(crate) struct Section {
    pub(crate) walls: Bounds,
    /// The centre line, which chambers leave alone.
    pub(crate) center: f64,
    /// Half the room between the walls, but for a chamber.
    pub(crate) half_gap: f64,
    pub(crate) is_chamber: bool,
    /// The line that hazards keep clear of.
    pub(crate) lane: f64,
    /// How far a ship may stray from the lane and touch no hazard.
    pub(crate) slack: f64,
    /// The sine of the slow wave: near ±1 at the apex of a bend.
    pub(crate) swing: f64,
}

/// The two waves at one x, and the walls that they give.
struct Waves {
    walls: Bounds,
    center: f64,
    bend: Bend,
    fast_amplitude: f64,
}

/// A weaving lane keeps this much more than its slack from the walls.
const LANE_MARGIN: f64 = 10.0;

/// From 0 to 1 while the corridor narrows and its waves grow.
#[inline]
fn narrowing(x: f64) -> f64 {
    clamp((x - 3000.0) * (1.0 / 90_000.0), 0.0, 1.0)
}

/// All that decides a cave's walls and its lane.
#[derive(Clone)]
pub(crate) struct Corridor {
    /// The cave's seed with its game's salt.
    pub(crate) seed: u32,
    pub(crate) figures: &'static Figures,
    pub(crate) phases: [f64; 2],
    pub(crate) amplitude_jitter: f64,
    pub(crate) frequency_jitter: f64,
    /// The half-gap at the start, and what the narrowing adds to it.
    half_gap: [f64; 2],
    slack: Ramp,
}

impl Corridor {
    pub(crate) fn new(
        seed: u32,
        words: [u32; 4],
        figures: &'static Figures,
        slack: Ramp,
        gap: f64,
    ) -> Self {
        let [first, second, amplitude, frequency] = words;
        let phase = |word: u32| f64::from(word % 6283) / 1000.0;
        let jitter = |word: u32| 1.0 + (unit(word) * 2.0 - 1.0) * 0.08;
        let [widest, narrowest] = [HEIGHT * 0.34 * gap, HEIGHT * 0.163 * gap];
        Self {
            seed,
            figures,
            phases: [phase(first), phase(second)],
            amplitude_jitter: jitter(amplitude),
            frequency_jitter: jitter(frequency),
            half_gap: [widest, narrowest - widest],
            slack,
        }
    }

    /// Half the baseline corridor's height.
    #[inline]
    pub(crate) fn half_gap(&self, x: f64) -> f64 {
        self.half_gap[0] + self.half_gap[1] * narrowing(x)
    }

    pub(crate) fn section(&self, x: f64) -> Section {
        let reshaping = self.reshaping(x);
        let Waves { walls, center, bend, fast_amplitude } = self.waves(x, reshaping);
        let (half_gap, slack) = (self.half_gap(x), self.slack.at(x));
        let lane = if self.figures.lane_weaves {
            lane::weaving(self.seed, x, bend, half_gap - fast_amplitude - slack - LANE_MARGIN)
        } else {
            lane::steady(bend)
        };
        let is_chamber = reshaping.chamber > 0.0;
        Section { walls, center, half_gap, is_chamber, lane, slack, swing: bend.swing }
    }

    /// The section's walls, without the cost of the rest.
    #[inline]
    pub(crate) fn walls(&self, x: f64) -> Bounds {
        self.waves(x, self.reshaping(x)).walls
    }

    /// The walls without the deep features.
    pub(crate) fn baseline(&self, x: f64) -> Bounds {
        self.waves(x, Reshaping::NONE).walls
    }

    #[inline(always)]
    fn reshaping(&self, x: f64) -> Reshaping {
        Reshaping::at(self.seed, self.figures, x)
    }

    #[inline(always)]
    fn waves(&self, x: f64, reshaping: Reshaping) -> Waves {
        let [amplitude, fast_amplitude] = self.amplitudes(x, reshaping);
        let [slow_frequency, fast_frequency] = self.frequencies(x);
        let angle = x * slow_frequency + self.phases[0];
        let swing = sin(angle);
        let ripple = sin(x * fast_frequency + (1.57 + self.phases[1]));
        let arc = amplitude * swing;

        let half_gap = self.half_gap(x);
        let highest = half_gap + PADDING;
        let center = clamp(HEIGHT / 2.0 + arc + fast_amplitude * ripple, highest, HEIGHT - highest);
        let line = Bounds { top: center, bottom: center };
        let walls = line.widened(half_gap * (1.0 + reshaping.chamber));
        Waves { walls, center, bend: Bend { amplitude, angle, swing }, fast_amplitude }
    }

    #[inline]
    fn amplitudes(
        &self,
        x: f64,
        Reshaping { amplitudes: [slow, fast], .. }: Reshaping,
    ) -> [f64; 2] {
        let growth = narrowing(x);
        [
            lerp(HEIGHT * 0.07, HEIGHT * 0.12, growth) * self.amplitude_jitter * slow,
            lerp(HEIGHT * 0.035, HEIGHT * 0.055, growth) * self.amplitude_jitter * fast,
        ]
    }

    #[inline]
    fn frequencies(&self, x: f64) -> [f64; 2] {
        let progress = early_progress(x);
        [
            lerp(0.0025, 0.0048, progress) * self.frequency_jitter,
            lerp(0.0060, 0.0115, progress) * self.frequency_jitter,
        ]
    }

    /// Hashes once for each batch of x that share their stretches, which leaves a loop of plain
    /// arithmetic for the compiler to vectorise.
    pub(crate) fn fill(&self, xs: &[f64], bounds: &mut [Bounds]) {
        const BATCH: usize = 32;
        for (xs, bounds) in xs.chunks(BATCH).zip(bounds.chunks_mut(BATCH)) {
            let mut confined = [confine(xs[0]); BATCH];
            confined.iter_mut().zip(xs).for_each(|(slot, &x)| *slot = confine(x));
            let [morph, chamber] = stretches(extreme(confined, min));
            let pairs = bounds.iter_mut().zip(&confined[..xs.len()]);
            if [morph, chamber] == stretches(extreme(confined, max)) {
                let (morph, chamber) =
                    (Morph::new(self.seed, self.figures, morph), Chamber::new(self.seed, chamber));
                let reshaping = |x| Reshaping { amplitudes: morph.at(x), chamber: chamber.at(x) };
                pairs.for_each(|(walls, &x)| *walls = self.waves(x, reshaping(x)).walls);
            } else {
                pairs.for_each(|(walls, &x)| *walls = self.walls(x));
            }
        }
    }
}

/// Folds by halves, so that no step waits for the one before. `N` is a power of two.
#[inline]
fn extreme<const N: usize>(mut values: [f64; N], pick: impl Fn(f64, f64) -> f64) -> f64 {
    for half in (0..N.ilog2()).rev().map(|level| 1 << level) {
        for i in 0..half {
            values[i] = pick(values[i], values[i + half]);
        }
    }
    values[0]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edition::Edition;
    use crate::testing::{caves, days, depths};
    use crate::world::DEEP_START;

    #[test]
    fn the_morph_adds_at_most_three_percent_of_wiggle() {
        let mut calmest = 1.0;
        for cave in caves(150) {
            for x in depths() {
                let energy = |reshaping| {
                    let [a1, a2] = cave.corridor().amplitudes(x, reshaping);
                    let [f1, f2] = cave.corridor().frequencies(x);
                    a1 * f1 + a2 * f2
                };
                let ratio = energy(cave.corridor().reshaping(x)) / energy(Reshaping::NONE);
                assert!(ratio <= 1.03, "{cave} at {x}: {ratio}");
                calmest = min(calmest, ratio);
            }
        }
        assert!(calmest < 0.3, "no stretch was straight");
    }

    #[test]
    fn no_morph_of_edition_two_is_steeper_than_the_baseline() {
        for cave in days(Edition::Two, 40) {
            for stretch in (0..25).chain([20_000]) {
                let start = DEEP_START + 4200.0 * f64::from(stretch);
                let steepness = |reshaping: &dyn Fn(f64) -> Reshaping| {
                    let center = |x| cave.corridor().waves(x, reshaping(x)).center;
                    let xs = (0..210).map(|step| start + 20.0 * f64::from(step));
                    xs.map(|x| center(x + 1.0) - center(x)).map(|slope| slope * slope).sum::<f64>()
                };
                let ratio =
                    steepness(&|x| cave.corridor().reshaping(x)) / steepness(&|_| Reshaping::NONE);
                assert!(ratio <= 1.03, "{cave} from {start}: {ratio}");
            }
        }
    }

    #[test]
    fn chambers_only_widen_and_stay_on_screen() {
        let mut widest = 0.0;
        for cave in caves(150) {
            for x in depths() {
                let reshaping = cave.corridor().reshaping(x);
                let plain = cave.corridor().waves(x, Reshaping { chamber: 0.0, ..reshaping });
                let walls = cave.bounds(x);
                assert!(walls.top <= plain.walls.top && walls.bottom >= plain.walls.bottom);
                assert!(walls.top >= PADDING && walls.bottom <= HEIGHT - PADDING);
                assert!(x > DEEP_START || reshaping == Reshaping::NONE);
                widest = max(widest, walls.gap() / (2.0 * cave.corridor().half_gap(x)));
            }
        }
        assert!((widest - 2.1).abs() < 1e-9, "{widest}");
    }
}
