//! Turns a spacing curve into a map between x and the number of objects before it.

use crate::world::{EARLY_END, LATE_LENGTH, Ramp};

/// The pieces of each of the two ramps. Within a piece the spacing is constant.
const PIECES: usize = 8;
const KNOTS: usize = 2 * PIECES + 1;

/// Where each piece starts, at even steps of progress. The last one has no end.
const STARTS: [f64; KNOTS] = {
    let mut starts = [0.0; KNOTS];
    let mut i = 0;
    while i <= PIECES {
        let progress = i as f64 / PIECES as f64;
        starts[i] = EARLY_END * progress * progress;
        starts[PIECES + i] = EARLY_END + LATE_LENGTH * progress;
        i += 1;
    }
    starts
};

pub(crate) struct Spacing {
    spacings: [f64; KNOTS],
    /// How many spacings lie between the first x and the start of each piece.
    counts: [f64; KNOTS],
}

impl Spacing {
    pub(crate) const fn new(first_x: f64, Ramp(ramp): Ramp) -> Self {
        let mut spacings = [ramp[2]; KNOTS];
        let mut counts = [0.0; KNOTS];
        let mut before_first = 0.0;
        let mut i = 0;
        while i + 1 < KNOTS {
            let (from, to) = (ramp[i / PIECES], ramp[i / PIECES + 1]);
            spacings[i] = from + (to - from) * (((i % PIECES) as f64 + 0.5) / PIECES as f64);
            counts[i + 1] = counts[i] + (STARTS[i + 1] - STARTS[i]) / spacings[i];
            if STARTS[i] <= first_x {
                before_first = counts[i] + (first_x - STARTS[i]) / spacings[i];
            }
            i += 1;
        }
        let mut i = 0;
        while i < KNOTS {
            counts[i] -= before_first;
            i += 1;
        }
        Self { spacings, counts }
    }

    /// Negative before the first x.
    #[inline]
    pub(crate) fn count_at(&self, x: f64) -> f64 {
        let piece = piece(&STARTS, x);
        self.counts[piece] + (x - STARTS[piece]) / self.spacings[piece]
    }

    #[inline]
    pub(crate) fn x_at(&self, count: f64) -> f64 {
        let piece = piece(&self.counts, count);
        STARTS[piece] + (count - self.counts[piece]) * self.spacings[piece]
    }
}

/// The last knot at or before `value`, or else the first.
#[inline]
fn piece(knots: &[f64; KNOTS], value: f64) -> usize {
    if value >= knots[KNOTS - 1] {
        return KNOTS - 1;
    }
    [8, 4, 2, 1]
        .into_iter()
        .fold(0, |at, step| if knots[at + step] <= value { at + step } else { at })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_follows_its_curve_and_inverts() {
        let ramp = Ramp([260.0, 145.0, 70.0]);
        let spacing = Spacing::new(1500.0, ramp);
        assert!((spacing.x_at(0.0) - 1500.0).abs() < 1e-9);
        for count in (0..1000).map(f64::from) {
            let x = spacing.x_at(count);
            assert!((spacing.count_at(x) - count).abs() < 1e-9);
            assert!(((spacing.x_at(count + 1.0) - x) / ramp.at(x) - 1.0).abs() < 0.07, "at {x}");
        }
    }
}
