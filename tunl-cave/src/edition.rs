//! Which rules made a cave.

/// A set of rules for caves and flight, frozen for ever.
///
/// Where a caller or a file names no edition it is [`Edition::One`], in every release.
/// It serialises as its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Edition {
    /// The first edition.
    #[default]
    One,
}

impl Edition {
    /// The number that stored data records.
    pub const fn number(self) -> u32 {
        match self {
            Self::One => 1,
        }
    }

    /// The edition with this number, if this release knows it.
    pub const fn from_number(number: u32) -> Option<Self> {
        match number {
            1 => Some(Self::One),
            _ => None,
        }
    }
}
