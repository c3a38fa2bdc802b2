//! The generators. Every draw can be had in constant time, so nothing runs from the start.

use core::convert::Infallible;

const WEYL_STEP: u32 = 0x6D2B_79F5;
const GOLDEN: u32 = 0x9E37_79B9;
const SCATTER: u32 = 0x045D_9F3B;

#[inline]
fn xorshift(h: u32, bits: u32) -> u32 {
    h ^ (h >> bits)
}

/// The output stage of mulberry32.
#[inline]
fn mix(h: u32) -> u32 {
    let a = xorshift(h, 15).wrapping_mul(h | 1);
    let b = a.wrapping_add(xorshift(a, 7).wrapping_mul(a | 61)) ^ a;
    xorshift(b, 14)
}

/// Maps a word to `0.0..1.0`.
#[inline]
pub(crate) fn unit(word: u32) -> f64 {
    f64::from(word) / 4_294_967_296.0
}

/// The words that give a cave its two phases, its two jitters and its archetype.
pub(crate) fn seed_chain(seed: u32) -> [u32; 5] {
    let scattered = (seed ^ GOLDEN).wrapping_mul(SCATTER);
    let first = xorshift(xorshift(scattered, 16).wrapping_mul(SCATTER), 16);
    let second = xorshift(first, 13).wrapping_mul(0xC2B2_AE35);
    let third = mix(second);
    let fourth = mix(third);
    [first, second, third, fourth, mix(fourth)]
}

/// The stateless hash behind the deep features.
#[inline]
pub(crate) fn deep_hash(seed: u32, n: u32) -> u32 {
    let state = (seed ^ GOLDEN).wrapping_add(n.wrapping_add(1).wrapping_mul(WEYL_STEP));
    mix(state.wrapping_mul(SCATTER))
}

/// Names one of a cave's independent [`Stream`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StreamKind {
    /// Places stalactites and chicanes.
    Stalactite,
    /// Places coins.
    Coin,
    /// Places mines.
    Mine,
    /// Places cannons.
    Cannon,
}

/// The mulberry32 generator, with any of its outputs at hand in constant time.
///
/// Use it for whatever of your own must be the same for every player, such as scenery. It
/// implements [`rand_core::Rng`], repeats after 2³² outputs and is not cryptographic.
///
/// ```
/// use tunl_cave::{Cave, Edition, Stream, StreamKind};
///
/// let cave = Cave::daily("2026-09-15".parse()?).with_edition(Edition::Two);
/// assert_eq!(cave.stream(StreamKind::Mine).get(0), 2003034035);
///
/// let stars = Stream::new(cave.seed() ^ 0x57A2);
/// let height_of_star_900 = stars.get(900) % 440;
/// # Ok::<(), tunl_cave::DayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stream {
    state: u32,
}

impl Stream {
    /// The stream that `seed` starts.
    pub const fn new(seed: u32) -> Self {
        Self { state: seed }
    }

    pub(crate) fn salted(seed: u32, kind: StreamKind) -> Self {
        let (salt, multiplier) = match kind {
            StreamKind::Stalactite => (0x5741, 0x2545_F491),
            StreamKind::Coin => (0xC01D, 0x9E37_79B1),
            StreamKind::Mine => (0x4D19, 0x85EB_CA6B),
            StreamKind::Cannon => (0xCA77, 0xC2B2_AE35),
        };
        Self::new((seed ^ salt).wrapping_mul(multiplier))
    }

    /// The output that lies `index` ahead, without advancing: 0 is the next one.
    #[inline]
    pub fn get(&self, index: u32) -> u32 {
        mix(self.state.wrapping_add(index.wrapping_add(1).wrapping_mul(WEYL_STEP)))
    }

    pub(crate) fn advance(&mut self) -> u32 {
        let word = self.get(0);
        self.state = self.state.wrapping_add(WEYL_STEP);
        word
    }
}

/// Wider values are made of 32-bit outputs in little-endian order.
impl rand_core::TryRng for Stream {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.advance())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(u64::from(self.advance()) | u64::from(self.advance()) << 32)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        for chunk in bytes.chunks_mut(4) {
            chunk.copy_from_slice(&self.advance().to_le_bytes()[..chunk.len()]);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use rand_core::Rng;

    use super::*;

    #[test]
    fn the_deep_hash_is_pinned() {
        assert_eq!(deep_hash(20260915, 0), 1147880785);
    }

    #[test]
    fn reading_in_turn_agrees_with_reading_by_index() {
        let start = Stream::new(7);
        let mut stream = start.clone();
        assert_eq!(stream.next_u32(), start.get(0));
        assert_eq!(stream.next_u64(), u64::from(start.get(1)) + (u64::from(start.get(2)) << 32));
        let mut bytes = [0; 5];
        stream.fill_bytes(&mut bytes);
        assert_eq!(bytes[..4], start.get(3).to_le_bytes());
        assert_eq!(bytes[4], start.get(4) as u8);
    }
}
