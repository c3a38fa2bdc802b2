//! The ways in which a floor may end.

use alloc::vec::Vec;

use tapiti_core::named;

use super::purpose::Purpose;

named! {
    /// What the last stretch is like: the goal, or with a boss the rest, the boss and the goal.
    #[derive(Default)]
    "ending" Ending {
        /// One door leads to it.
        #[default]
        Plain = "plain",
        /// It begins on a loop, so two ways lead to it, unless a lock bars them.
        Open = "open",
        /// A guardian stands before it.
        Guarded = "guarded",
        /// A switch at the end of a wing opens it, unless the boss key does.
        Sealed = "sealed",
        /// A treasury lies just before the goal, and so behind any boss.
        Hoard = "hoard",
    }
}

impl Ending {
    /// The rooms behind the last door.
    pub(super) fn rooms(self, has_boss: bool) -> Vec<Purpose> {
        let rooms = [
            (Purpose::Guardian, self == Self::Guarded),
            (Purpose::Foyer, has_boss),
            (Purpose::Boss, has_boss),
            (Purpose::Prize, self == Self::Hoard),
            (Purpose::Goal, true),
        ];
        rooms.into_iter().filter_map(|(room, is_there)| is_there.then_some(room)).collect()
    }
}
