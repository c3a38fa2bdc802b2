//! The numbers that name vertices and edges.

use core::fmt;
use core::num::TryFromIntError;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(transparent))]
        pub struct $name(pub u32);

        impl $name {
            /// The number, for indexing a slice.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl From<u32> for $name {
            #[inline]
            fn from(number: u32) -> Self {
                Self(number)
            }
        }

        impl TryFrom<usize> for $name {
            type Error = TryFromIntError;

            fn try_from(index: usize) -> Result<Self, TryFromIntError> {
                index.try_into().map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

id! {
    /// A room or a junction. Rooms are numbered from 0, and junctions after them.
    VertexId
}

id! {
    /// An edge, by its position in the list that the graph was built from.
    EdgeId
}

/// Stands for "no vertex, edge or distance" in working arrays.
pub(crate) const NONE: u32 = u32::MAX;
