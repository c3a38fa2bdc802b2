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
    /// More stalactites and chicanes, fewer mines.
    ChicaneDay,
    /// More mines, fewer stalactites and chicanes.
    MineGauntlet,
    /// Many more coins, and a few more stalactites and mines.
    CoinRush,
}

/// What an archetype multiplies.
#[derive(Clone, Copy)]
pub(crate) struct Factors {
    pub(crate) stalactite_spacing: f64,
    pub(crate) coin_spacing: f64,
    pub(crate) mine_spacing: f64,
    pub(crate) chicane_odds: f64,
}

impl Archetype {
    pub(crate) fn from_word(word: u32) -> Self {
        [Self::Classic, Self::ChicaneDay, Self::MineGauntlet, Self::CoinRush][(word >> 30) as usize]
    }

    pub(crate) fn factors(self) -> Factors {
        let (stalactite_spacing, coin_spacing, mine_spacing, chicane_odds) = match self {
            Self::Classic => (1.0, 1.0, 1.0, 1.0),
            Self::ChicaneDay => (0.85, 1.0, 1.25, 1.35),
            Self::MineGauntlet => (1.15, 1.0, 0.85, 0.8),
            Self::CoinRush => (0.92, 0.72, 0.9, 1.0),
        };
        Factors { stalactite_spacing, coin_spacing, mine_spacing, chicane_odds }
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
