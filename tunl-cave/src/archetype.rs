//! The flavours of a day.

use core::fmt;

/// A cave's flavour. Each has more of one thing than [`Classic`](Self::Classic) and pays for it
/// with another, so none is simply harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Archetype {
    /// The yardstick.
    Classic,
    /// More chicanes, fewer mines.
    ChicaneDay,
    /// More mines, fewer stalactites and chicanes.
    MineGauntlet,
    /// Many more coins, and a few more stalactites and mines.
    CoinRush,
}

impl Archetype {
    pub(crate) fn from_word(word: u32) -> Self {
        [Self::Classic, Self::ChicaneDay, Self::MineGauntlet, Self::CoinRush][(word >> 30) as usize]
    }
}

/// Its name in English, such as `Chicane Day`.
impl fmt::Display for Archetype {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "Classic",
            Self::ChicaneDay => "Chicane Day",
            Self::MineGauntlet => "Mine Gauntlet",
            Self::CoinRush => "Coin Rush",
        })
    }
}
