//! Weighted choice, done with sums of integers.

use core::ops::{Add, AddAssign, Mul, Sub};

use crate::random::Seed;

const MILLION: f64 = 1e6;

/// A real parameter as a whole number of millionths, which is all of it that counts.
#[inline]
pub const fn millionths(value: f64) -> i64 {
    (value * MILLION + if value < 0.0 { -0.5 } else { 0.5 }) as i64
}

/// The value nearest to a whole number of millionths, which survives any text format.
pub fn rounded(value: f64) -> f64 {
    millionths(value) as f64 / MILLION
}

/// `fraction` of `whole`, rounded to the nearest.
pub fn share(fraction: f64, whole: u32) -> u32 {
    (millionths(fraction).saturating_mul(whole.into()).saturating_add(500_000) / 1_000_000) as u32
}

/// The natural logarithm of a weight, in millionths.
///
/// A weight w is held as ln w, so products of weights and factors of e^(−cost) are sums, and
/// nothing underflows. Adding Gumbel noise to each and taking the largest draws in proportion to
/// the weights; going down the same order draws without replacement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Odds(i64);

impl Odds {
    /// A weight of 1.
    pub const EVEN: Self = Self(0);

    /// The odds of a weight, or `None` for a weight of zero, which forbids.
    pub const fn of_weight(weight: f64) -> Option<Self> {
        if weight > 0.0 { Some(Self::times(weight)) } else { None }
    }

    /// What multiplies a weight by `factor`, which is above zero.
    pub const fn times(factor: f64) -> Self {
        // Most weights are 1, and the logarithm is slow.
        if factor == 1.0 { Self::EVEN } else { Self(millionths(ln(factor))) }
    }

    /// What multiplies a weight by e to this power.
    #[inline]
    pub const fn exponent(power: f64) -> Self {
        Self(millionths(power))
    }

    /// These odds with the noise of one draw added.
    #[inline]
    #[must_use]
    pub fn drawn(self, seed: Seed) -> Self {
        Self(self.0.wrapping_add(GUMBEL[(seed.bits() >> 54) as usize].into()))
    }

    /// A number that sorts as these odds and then `tie` would, and is compared without a branch.
    #[inline]
    pub fn with_tiebreak(self, tie: u32) -> i128 {
        i128::from(self.0) << 64 | i128::from(tie)
    }

    /// Draws one of `choices` by its odds. Each choice has a key, so that its noise is its own.
    pub fn draw<T>(seed: Seed, choices: impl Iterator<Item = (u32, Self, T)>) -> Option<T> {
        let drawn = choices.map(|(key, odds, choice)| (odds.drawn(seed.key(key.into())), choice));
        drawn.max_by_key(|&(odds, _)| odds).map(|(_, choice)| choice)
    }
}

/// The middles of 1,024 equally likely slices of the Gumbel distribution, in millionths.
static GUMBEL: [i32; 1024] = {
    let mut table = [0; 1024];
    let mut i = 0;
    while i < table.len() {
        table[i] = millionths(-ln(-ln((i as f64 + 0.5) / 1024.0))) as i32;
        i += 1;
    }
    table
};

/// Ours, because the platform's logarithm may differ in its last bits.
const fn ln(value: f64) -> f64 {
    let bits = value.to_bits();
    let exponent = (bits >> 52) as i64 - 1023;
    let mantissa = f64::from_bits(bits & ((1 << 52) - 1) | 1023 << 52);
    // ln m = 2·atanh((m − 1) / (m + 1)), and that ratio is at most a third.
    let ratio = (mantissa - 1.0) / (mantissa + 1.0);
    let (mut sum, mut divisor) = (0.0, 25.0);
    while divisor > 0.0 {
        sum = sum * (ratio * ratio) + 1.0 / divisor;
        divisor -= 2.0;
    }
    exponent as f64 * core::f64::consts::LN_2 + 2.0 * ratio * sum
}

impl Add for Odds {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl AddAssign for Odds {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Odds {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Mul<u32> for Odds {
    type Output = Self;

    fn mul(self, count: u32) -> Self {
        Self(self.0.wrapping_mul(count.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[expect(clippy::disallowed_methods, reason = "the platform's logarithm is the oracle")]
    fn the_logarithm_agrees_with_the_platforms() {
        for value in [1e-6, 0.004, 0.5, 0.999, 1.0, 1.999, 2.0, 1e6] {
            assert!((ln(value) - f64::ln(value)).abs() < 1e-12, "{value}");
        }
    }

    #[test]
    fn draws_follow_the_weights() {
        let weights = [0.6, 0.3, 0.09, 0.01];
        let mut counts = [0_u32; 4];
        for seed in 0..100_000 {
            let choices = (0..4).map(|i| (i as u32, Odds::times(weights[i]), i));
            counts[Odds::draw(Seed::new(seed, 0), choices).unwrap()] += 1;
        }
        for (count, weight) in counts.into_iter().zip(weights) {
            assert!((f64::from(count) / 1e5 / weight - 1.0).abs() < 0.08, "{counts:?}");
        }
    }
}
