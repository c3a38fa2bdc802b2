//! What was asked of a floor, against what it has.

use core::fmt;

/// How many of something were wished for, and how many there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Tally {
    pub(crate) asked: u32,
    pub(crate) delivered: u32,
}

impl Tally {
    /// How many the parameters wished for.
    pub const fn asked(self) -> u32 {
        self.asked
    }

    /// How many the floor has.
    pub const fn delivered(self) -> u32 {
        self.delivered
    }
}

/// Writes `3 of 4`.
impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} of {}", self.delivered, self.asked)
    }
}

/// How a floor's generation went, and how far it meets what were only wishes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Report {
    pub(crate) attempts: u32,
    pub(crate) reference_cycles: u32,
    pub(crate) cycles: Tally,
    pub(crate) leaves: Tally,
    pub(crate) ambushes: Tally,
    pub(crate) traps: Tally,
    pub(crate) prizes: Tally,
    pub(crate) furniture: Tally,
}

impl Report {
    /// Which attempt made the floor, from 1.
    pub const fn attempts(&self) -> u32 {
        self.attempts
    }

    /// The cycles that there would be if corridors were added, the likeliest first, until no more
    /// fit (βref). It is a yardstick, not a proven maximum.
    pub const fn reference_cycles(&self) -> u32 {
        self.reference_cycles
    }

    /// Independent cycles (β). Requirements can make more than were asked for.
    pub const fn cycles(&self) -> Tally {
        self.cycles
    }

    /// The cycles delivered over the [reference](Self::reference_cycles), or 0 if that is 0.
    pub fn cycle_density(&self) -> f64 {
        match self.reference_cycles {
            0 => 0.0,
            reference => f64::from(self.cycles.delivered) / f64::from(reference),
        }
    }

    /// Leaf chambers.
    pub const fn leaves(&self) -> Tally {
        self.leaves
    }

    /// Ambush rooms, not counting leaf chambers.
    pub const fn ambushes(&self) -> Tally {
        self.ambushes
    }

    /// Trap rooms, not counting leaf chambers.
    pub const fn traps(&self) -> Tally {
        self.traps
    }

    /// Prize rooms, not counting leaf chambers.
    pub const fn prizes(&self) -> Tally {
        self.prizes
    }

    /// Pieces of furniture.
    pub const fn furniture(&self) -> Tally {
        self.furniture
    }
}

/// Writes one line, such as `attempt 1; cycles 3 of 3, leaves 4 of 4, …`.
impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { attempts, cycles, leaves, ambushes, traps, prizes, furniture, .. } = self;
        write!(
            formatter,
            "attempt {attempts}; cycles {cycles}, leaves {leaves}, ambushes {ambushes}, \
             traps {traps}, prizes {prizes}, furniture {furniture}"
        )
    }
}
