//! Keyed randomness: every stage, and every room or pair in it, draws from its own stream.

use core::convert::Infallible;

/// The odd number nearest to 2⁶⁴ over the golden ratio.
const GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

/// The output stage of `SplitMix64`.
#[inline]
pub const fn mix(state: u64) -> u64 {
    let state = (state ^ (state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let state = (state ^ (state >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    state ^ (state >> 31)
}

/// What a stream is for. The numbers are frozen; a new purpose takes a new number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// The grid's blocks.
    Scaffold = 0,
    /// The classes of the grid's rooms.
    Classes = 1,
    /// Their shapes.
    Rooms = 2,
    /// The paths that the grid's topology asks for.
    Skeleton = 3,
    /// The grid's spanning tree.
    Tree = 4,
    /// Its start.
    Ends = 5,
    /// Its leaf chambers.
    Leaves = 6,
    /// Its further corridors.
    Cycles = 7,
    /// Its keys and switches.
    Locks = 8,
    /// Its roles.
    Roles = 9,
    /// Its furniture.
    Furniture = 10,
    /// Spawn points.
    Spawns = 11,
    /// A game's own choices.
    Game = 12,
    /// The seeds of candidates.
    BestOf = 13,
    /// The seeds of a campaign's floors.
    CampaignFloors = 14,
    /// The rooms of its lifts and keys.
    CampaignLinks = 15,
    /// The order of free tiles.
    FreeTiles = 16,
    /// What a blueprint leaves to chance.
    Blueprint = 17,
    /// A generated flow.
    Mission = 18,
    /// Where rooms lie.
    Layout = 19,
    /// The shapes of generated rooms.
    Look = 20,
    /// Their terrain.
    Terrain = 21,
    /// The things of a stock.
    Stock = 22,
    /// The seeds of edits, and of further tries at a layout's wishes.
    Pins = 23,
}

/// A node in the tree of streams that grows from one seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(u64);

impl Seed {
    /// The root of one attempt, counted from 0.
    #[inline]
    pub const fn new(seed: u64, attempt: u32) -> Self {
        Self(seed).key(0).key(attempt as u64)
    }

    /// The child for one stage.
    #[inline]
    #[must_use]
    pub const fn stage(self, stage: Stage) -> Self {
        self.key(stage as u64)
    }

    /// The child numbered `key`, whose state is this stream's output of that number.
    #[inline]
    #[must_use]
    pub const fn key(self, key: u64) -> Self {
        Self(mix(self.0.wrapping_add(key.wrapping_add(1).wrapping_mul(GAMMA))))
    }

    /// The child for two numbers, in this order.
    #[inline]
    #[must_use]
    pub const fn pair(self, a: u32, b: u32) -> Self {
        self.key((a as u64) << 32 | b as u64)
    }

    /// Its state, which serves as one random number.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The generator that starts from its state.
    #[inline]
    pub const fn stream(self) -> Stream {
        Stream { state: self.0 }
    }
}

/// A `SplitMix64` generator whose output is frozen, for a game's own seeded choices.
///
/// It implements [`rand_core`]'s traits, but note that rand's samplers may change
/// between its releases, while the methods here will not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Stream {
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::decimal"))]
    state: u64,
}

impl Stream {
    /// The stream of a seed and a key. Each key gives its own.
    ///
    /// ```
    /// let floor = tapiti_gen::generate(&tapiti_gen::Params::default(), 7)?;
    /// assert_eq!(tapiti_gen::Stream::new(7, 3), floor.stream(3));
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub const fn new(seed: u64, key: u64) -> Self {
        Seed::new(seed, 0).stage(Stage::Game).key(key).stream()
    }

    /// The next output.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(GAMMA);
        mix(self.state)
    }

    /// A number from 0 up to but not including `bound`, or 0 if that is 0. It takes one output.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        self.scaled(bound.into()) as u32
    }

    #[inline]
    fn scaled(&mut self, bound: u64) -> u64 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u64
    }

    /// A number from `low` to `high`, both included; `low` if `high` is below it. It takes one output.
    #[inline]
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        let count = (i64::from(high) - i64::from(low) + 1).max(0);
        low.wrapping_add_unsigned(self.scaled(count as u64) as u32)
    }

    /// True so many times in a hundred. It takes one output.
    #[inline]
    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    /// One of `choices`, each as likely as another; `None` if it is empty. It takes one output.
    #[inline]
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.scaled(choices.len() as u64) as usize)
    }

    /// Puts `items` in a random order. It takes one output for each but the first.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.scaled(last as u64 + 1) as usize);
        }
    }
}

impl rand_core::TryRng for Stream {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok((self.bits() >> 32) as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.bits())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        for chunk in bytes.chunks_mut(8) {
            chunk.copy_from_slice(&self.bits().to_le_bytes()[..chunk.len()]);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_is_splitmix64() {
        let mut stream = Seed(0).stream();
        assert_eq!(stream.bits(), 0xE220_A839_7B1D_CDAF);
        assert_eq!(stream.bits(), 0x6E78_9E6A_A1B9_65F4);
        assert_eq!(Seed(0).key(1).bits(), 0x6E78_9E6A_A1B9_65F4);
    }

    #[test]
    fn a_range_may_be_empty_or_span_every_number() {
        let draw = |low, high| Seed(0).stream().between(low, high);
        assert_eq!(
            [draw(5, 5), draw(5, -5), draw(i32::MAX, i32::MIN), draw(1, 6)],
            [5, 5, i32::MAX, 6]
        );
        assert_eq!(draw(i32::MIN, i32::MAX), 0x6220_A839);
    }

    /// The vectors that the manual publishes, which were worked out apart from this code.
    #[test]
    fn streams_derive_as_documented() {
        let root = Seed::new(7, 0);
        assert_eq!(root.bits(), 0xB8B4_C297_7EAB_CE45);
        assert_eq!(root.stage(Stage::Rooms).bits(), 0xFF2A_2AF9_7C9C_6861);
        assert_eq!(root.stage(Stage::Rooms).key(5).stream().bits(), 0x24AF_739B_B87E_E7B5);
        assert_eq!(root.stage(Stage::Game).key(1).stream().below(1000), 971);
        assert_eq!(root.stage(Stage::BestOf).key(1).bits(), 9_506_991_087_428_695_775);
        assert_eq!(root.stage(Stage::CampaignFloors).key(0).bits(), 8_637_880_587_686_640_534);
    }
}
