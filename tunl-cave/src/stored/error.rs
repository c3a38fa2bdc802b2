//! Why stored data is refused.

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
    #[error("format version {0} is unknown; this release of tunl-cave reads versions 1 and 2")]
    UnknownVersion(u32),
    /// It belongs to this edition, which a later release added.
    #[error("edition {0} is unknown; this release of tunl-cave has editions 1 and 2")]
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
