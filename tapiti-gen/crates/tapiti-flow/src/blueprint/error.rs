//! Why a blueprint is refused.

use alloc::string::String;
use alloc::vec::Vec;

use tapiti_core::{ParamsError, Quoted};
use tapiti_progression::Verdict;

/// Why a blueprint cannot become a floor, whatever its rooms.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum BlueprintError {
    /// It is no level: a name is unknown or listed twice, or an item is used against its kind.
    #[error(transparent)]
    Level(#[from] tapiti_progression::Error),
    /// One of the limits of [`Blueprint`](super::Blueprint) is passed.
    #[error("a blueprint holds at most {limit} {what}, but this has {count}; split it into floors")]
    #[non_exhaustive]
    TooMany {
        /// What there are too many of.
        what: &'static str,
        /// How many there are.
        count: u64,
        /// The limit.
        limit: usize,
    },
    /// A place cannot be as it is written.
    #[error("the place {name:?} {fault}")]
    #[non_exhaustive]
    Place {
        /// Its name.
        name: String,
        /// What is wrong, and the way out.
        fault: String,
    },
    /// A door cannot be as it is written.
    #[error("the door from {from:?} to {to:?} {fault}")]
    #[non_exhaustive]
    Door {
        /// Its first place.
        from: String,
        /// Its second place.
        to: String,
        /// What is wrong, and the way out.
        fault: String,
    },
    /// An entry of `crosses` names no kept item, or terrain that cannot be crossed.
    #[error(transparent)]
    Crosses(ParamsError),
    /// It is not proved safe.
    #[error("the blueprint is not proved safe{circumstance}.\n{}", story.trim_end())]
    #[non_exhaustive]
    Unsafe {
        /// What the proof found.
        verdict: Verdict,
        /// Which of its places were there, if some have a `chance`.
        circumstance: String,
        /// The report in words, with the shortest way into the trap.
        story: String,
    },
    /// No way of playing reaches some places.
    #[error("the player can never reach {}{circumstance}; open a way there", Quoted(places))]
    #[non_exhaustive]
    Unreached {
        /// Their names.
        places: Vec<String>,
        /// Which of its places were there, if some have a `chance`.
        circumstance: String,
    },
}
