//! Arithmetic that gives the same bits on every target. The order of its operations is frozen.

use core::f64::consts::FRAC_1_PI;

/// The smaller value, or `b` if `a` is NaN.
#[inline]
pub(crate) fn min<T: PartialOrd>(a: T, b: T) -> T {
    if a < b { a } else { b }
}

/// The larger value, or `b` if `a` is NaN.
#[inline]
pub(crate) fn max<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}

/// Takes NaN to `low`, and never panics.
#[inline]
pub(crate) fn clamp(value: f64, low: f64, high: f64) -> f64 {
    min(max(value, low), high)
}

/// `t` must be from 0 to 1 already.
#[inline]
pub(crate) fn lerp(from: f64, to: f64, t: f64) -> f64 {
    from + (to - from) * t
}

#[inline]
pub(crate) fn smoothstep(t: f64) -> f64 {
    let t = clamp(t, 0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Both roots are correctly rounded. The one in `std` is an instruction on more targets.
#[inline]
pub(crate) fn sqrt(value: f64) -> f64 {
    #[cfg(feature = "std")]
    return value.sqrt();
    #[cfg(not(feature = "std"))]
    return libm::sqrt(value);
}

/// The sine, within 5e-14 for angles up to 3e6. It has no branch, so loops over it vectorise.
#[inline]
pub(crate) fn sin(angle: f64) -> f64 {
    /// Adding 1.5·2⁵² rounds to a whole number, and leaves it in the lowest bits.
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    /// π in parts so short that their products with the half turns are exact.
    const PI_PARTS: [f64; 3] = [
        f64::from_bits(0x4009_21FB_5440_0000),
        f64::from_bits(0x3DE0_B461_1A60_0000),
        f64::from_bits(0x3BB3_198A_2E03_7073),
    ];
    /// The Taylor coefficients of r³ to r¹⁷.
    const C: [f64; 8] = [
        -1.0 / 6.0,
        1.0 / 120.0,
        -1.0 / 5_040.0,
        1.0 / 362_880.0,
        -1.0 / 39_916_800.0,
        1.0 / 6_227_020_800.0,
        -1.0 / 1_307_674_368_000.0,
        1.0 / 355_687_428_096_000.0,
    ];

    let shifted = angle * FRAC_1_PI + ROUNDER;
    let half_turns = shifted - ROUNDER;
    let r = angle - half_turns * PI_PARTS[0] - half_turns * PI_PARTS[1] - half_turns * PI_PARTS[2];
    let r2 = r * r;
    let r4 = r2 * r2;
    let low = (C[0] + C[1] * r2) + (C[2] + C[3] * r2) * r4;
    let high = (C[4] + C[5] * r2) + (C[6] + C[7] * r2) * r4;
    let sine = r + (r * r2) * (low + high * (r4 * r4));
    f64::from_bits(sine.to_bits() ^ (shifted.to_bits() << 63))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[expect(clippy::disallowed_methods, reason = "the platform's sine is the oracle")]
    fn the_sine_agrees_with_the_platforms() {
        for step in -100_000..100_000 {
            for angle in [f64::from(step) * 1e-4, f64::from(step) * 29.9871] {
                assert!((sin(angle) - angle.sin()).abs() < 5e-14, "at {angle}");
            }
        }
    }
}
