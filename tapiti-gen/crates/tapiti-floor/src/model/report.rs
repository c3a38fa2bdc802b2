//! What was asked of a floor, against what it has.

use core::fmt;

use tapiti_core::Role;

use super::room::Room;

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

/// The counts that the grid generator aimed at, for the [`Report`] methods of the same names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the report's methods tell of each")]
pub struct Wishes {
    pub attempts: u32,
    pub reference_cycles: u32,
    pub cycles: u32,
    pub leaves: u32,
    pub ambushes: u32,
    pub traps: u32,
    pub prizes: u32,
    pub furniture: u32,
}

/// What a floor has, against what was wished for.
///
/// Only the grid generator has wishes that it may miss. Any other floor has what it was asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Report {
    pub(crate) attempts: u32,
    pub(crate) reference_cycles: Option<u32>,
    pub(crate) cycles: Tally,
    pub(crate) leaves: Tally,
    pub(crate) ambushes: Tally,
    pub(crate) traps: Tally,
    pub(crate) prizes: Tally,
    pub(crate) furniture: Tally,
}

impl Report {
    /// What these rooms and cycles come to. Without wishes, what they have is what was asked for.
    pub(crate) fn new(rooms: &[Room], cycles: u32, wishes: Option<&Wishes>) -> Self {
        let tally = |asked: fn(&Wishes) -> u32, delivered: usize| {
            let delivered = delivered as u32;
            Tally { asked: wishes.map_or(delivered, asked), delivered }
        };
        // Leaf chambers draw their roles apart from these counts.
        let with = |role| rooms.iter().filter(|room| room.role == role && !room.leaf).count();
        Self {
            attempts: wishes.map_or(1, |it| it.attempts),
            reference_cycles: wishes.map(|it| it.reference_cycles),
            cycles: tally(|it| it.cycles, cycles as usize),
            leaves: tally(|it| it.leaves, rooms.iter().filter(|room| room.leaf).count()),
            ambushes: tally(|it| it.ambushes, with(Role::Ambush)),
            traps: tally(|it| it.traps, with(Role::Trap)),
            prizes: tally(|it| it.prizes, with(Role::Prize)),
            furniture: tally(|it| it.furniture, rooms.iter().map(|it| it.furniture.len()).sum()),
        }
    }

    /// How many floors were put together and validated, up to and with this one.
    pub const fn attempts(&self) -> u32 {
        self.attempts
    }

    /// The cycles that there would be if corridors were added, the likeliest first, until no more
    /// fit (βref). It is a yardstick, not a proven maximum, and only the grid generator has it.
    pub const fn reference_cycles(&self) -> Option<u32> {
        self.reference_cycles
    }

    /// Independent cycles (β). Requirements can make more than were asked for.
    pub const fn cycles(&self) -> Tally {
        self.cycles
    }

    /// The cycles delivered over the [reference](Self::reference_cycles), or 0 if that is 0.
    pub fn cycle_density(&self) -> Option<f64> {
        self.reference_cycles.map(|reference| match reference {
            0 => 0.0,
            _ => f64::from(self.cycles.delivered) / f64::from(reference),
        })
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
