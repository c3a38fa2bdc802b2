//! Which rules made a cave.

/// A set of rules for caves and flight, frozen for ever.
///
/// There is no default, but a stored cave that names none is of [`Edition::One`], in every release.
/// It serialises as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Edition {
    /// The first edition. Its way through runs nearly straight, so a ship that holds its height
    /// gets far. Use it for what was stored with it.
    One,
    /// The edition for new games. Its way through weaves, and has to be flown. Only it takes a
    /// [`Game`](crate::game::Game).
    ///
    /// ```
    /// use tunl_cave::{Cave, Edition};
    ///
    /// let cave = Cave::daily("2026-09-15".parse()?).with_edition(Edition::Two);
    /// assert_eq!(cave.to_string(), "2026-09-15 (edition 2)");
    /// # Ok::<(), tunl_cave::DayError>(())
    /// ```
    Two,
}

impl Edition {
    /// The number that stored data records.
    pub const fn number(self) -> u32 {
        match self {
            Self::One => 1,
            Self::Two => 2,
        }
    }

    /// The edition with this number, if this release knows it.
    pub const fn from_number(number: u32) -> Option<Self> {
        match number {
            1 => Some(Self::One),
            2 => Some(Self::Two),
            _ => None,
        }
    }
}
