//! Why stored data is refused.

use crate::{Cave, Ending};

/// Why bytes or text are no [`Replay`](crate::Replay) or [`Ghost`](crate::Ghost).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// It does not start as the thing that was asked for does.
    #[error("this is not a tunl-cave {expected}")]
    #[non_exhaustive]
    Foreign {
        /// `"replay"` or `"ghost"`.
        expected: &'static str,
    },
    /// A later release wrote it, in this version of the format.
    #[error("format version {0} is unknown; this release of tunl-cave reads version 1")]
    UnknownVersion(u32),
    /// It belongs to this edition, which a later release added.
    #[error("edition {0} is unknown; this release of tunl-cave has edition 1")]
    UnknownEdition(u32),
    /// Its end is missing.
    #[error("the data is cut short; copy or send the whole of it")]
    Truncated,
    /// It is longer than any run can be.
    #[error("the data is over the limit of {limit} {unit}")]
    #[non_exhaustive]
    TooLong {
        /// The most that is read.
        limit: u32,
        /// What the limit counts.
        unit: &'static str,
    },
    /// It was changed after it was written.
    #[error("the data is damaged: {reason}")]
    #[non_exhaustive]
    Damaged {
        /// What gave it away.
        reason: &'static str,
    },
}

/// Why a [`Replay`](crate::Replay) proves no score.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// It was flown on another day, seed or edition.
    #[error("the replay is for the cave of {found}, not of {expected}")]
    #[non_exhaustive]
    WrongCave {
        /// The cave that was asked for.
        expected: alloc::boxed::Box<Cave>,
        /// The cave that the replay names.
        found: alloc::boxed::Box<Cave>,
    },
    /// Its inputs go on after the run is over, so they were not recorded in this cave.
    #[error("the ship {ending} at tick {tick}, but the replay goes on to tick {ticks}")]
    #[non_exhaustive]
    InputsAfterEnd {
        /// How the run ended.
        ending: Ending,
        /// How many ticks the run lasted.
        tick: u32,
        /// How many ticks the replay has.
        ticks: u32,
    },
}
