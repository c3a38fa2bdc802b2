//! The numbers of a maze's nodes, steps and gates.

use crate::VertexId;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) struct $name(pub(super) u32);

        impl $name {
            pub(super) const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

id! {
    /// A node of one maze.
    NodeId
}
id! {
    /// A step of one maze.
    StepId
}
id! {
    /// A gate of one circuit. That of a lock has the number of its door.
    GateId
}

impl NodeId {
    /// A place's node in the plain maze.
    pub(super) const fn plain(place: VertexId) -> Self {
        Self(place.0)
    }
}
