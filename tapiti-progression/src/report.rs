//! What checking a level found.

use alloc::vec::Vec;
use core::fmt;

use crate::{Budget, EdgeId, ItemId, Move, VertexId};

/// The answer in a word. Only [`Verdict::Safe`] is a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The level can be finished, whatever the player has done so far.
    Safe,
    /// It can be finished, but the player can also get stuck for good.
    SoftLock,
    /// It cannot be finished at all.
    Unfinishable,
    /// The budget ran out before an answer.
    Unknown,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Safe => "the level can be finished, and the player can never get stuck",
            Self::SoftLock => "the level can be finished, but the player can get stuck",
            Self::Unfinishable => "the level cannot be finished",
            Self::Unknown => "the search ran out of budget, so the level is not proved safe",
        })
    }
}

/// When an item comes within reach: an entry of [`Report::item_order`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct ItemRound {
    /// The round, from 0.
    pub round: u32,
    /// The item.
    pub item: ItemId,
}

/// What [`Level::check`](crate::Level::check) found. [`Level::explain`](crate::Level::explain)
/// puts it in words.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Report {
    pub(crate) budget: Budget,
    pub(crate) verdict: Verdict,
    pub(crate) finishable: Option<bool>,
    /// With whether it is the shortest.
    pub(crate) soft_lock: Option<(Vec<Move>, bool)>,
    pub(crate) unsettled_doors: Vec<EdgeId>,
    pub(crate) item_order: Vec<ItemRound>,
    pub(crate) unreached_places: Vec<VertexId>,
    pub(crate) unreached_items: Vec<ItemId>,
    pub(crate) reach_is_proved: bool,
    pub(crate) states: StateCounts,
}

impl Report {
    /// The answer in a word.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Whether the verdict is [`Verdict::Safe`].
    pub fn is_safe(&self) -> bool {
        self.verdict == Verdict::Safe
    }

    /// Whether some way of playing finishes. This may be known even if the verdict is not.
    pub fn finishable(&self) -> Option<bool> {
        self.finishable
    }

    /// With [`Verdict::SoftLock`], the fewest moves from the start after which the player is stuck.
    ///
    /// Of several such traces it is the first in dictionary order, where crossings come before
    /// flips, a restart last, and lower ids before higher. If the budget runs out before that one
    /// is found, it is [some other](Self::soft_lock_is_shortest).
    ///
    /// That is of the player who takes everything. Only if that player is safe does the trace
    /// [leave](Move::Leave) something behind, and it is then not known to be the shortest.
    pub fn soft_lock(&self) -> Option<&[Move]> {
        self.soft_lock.as_ref().map(|(moves, _)| &moves[..])
    }

    /// Whether there is a [trace](Self::soft_lock), and none is shorter. One that is not known to
    /// be the shortest leaves the player just as stuck, and a later release may find another.
    pub fn soft_lock_is_shortest(&self) -> bool {
        matches!(self.soft_lock, Some((_, true)))
    }

    /// With [`Verdict::Unknown`], some doors that made the level hard, in ascending order: one-way
    /// doors with no sure way on, and doors for which the keys might not last. The choice may change.
    pub fn unsettled_doors(&self) -> &[EdgeId] {
        &self.unsettled_doors
    }

    /// Each item that can be reached, in order of round and then of id.
    ///
    /// Round 0 needs no item, and each later round needs only items of the rounds before it. For
    /// this alone, small keys count as never used up and toggles as both on and off. An item
    /// stands at its first copy, so a round that brings only further copies is skipped.
    pub fn item_order(&self) -> &[ItemRound] {
        &self.item_order
    }

    /// The places that no way of playing reaches, in ascending order. Play may go past the goal.
    pub fn unreached_places(&self) -> &[VertexId] {
        &self.unreached_places
    }

    /// The items of which no copy can be reached, in ascending order.
    pub fn unreached_items(&self) -> &[ItemId] {
        &self.unreached_items
    }

    /// False if the budget ran out while places were still being looked for. The lists of what
    /// is unreached may then be too long, but never too short.
    pub fn reach_is_proved(&self) -> bool {
        self.reach_is_proved
    }

    /// The states that the largest search stored: 0 where closure and proof alone gave the answer.
    pub fn states_searched(&self) -> u64 {
        self.states.finish.max(self.states.trap).max(self.states.reach)
    }

    /// The states that each search stored.
    pub fn state_counts(&self) -> StateCounts {
        self.states
    }
}

/// The states that each search of a check stored. The figures may change from release to release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct StateCounts {
    /// To find whether the level can be finished, where looking for places had not shown it.
    pub finish: u64,
    /// To find a trap, where no proof ruled one out.
    pub trap: u64,
    /// To find the places that can be reached.
    pub reach: u64,
}

/// How far a player might get: the answer of [`Level::reach_without`](crate::Level::reach_without).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    pub(crate) places: Vec<bool>,
    pub(crate) items: Vec<bool>,
}

impl Reach {
    /// Whether a place is within reach.
    pub fn reaches(&self, place: impl Into<VertexId>) -> bool {
        self.places.get(place.into().index()) == Some(&true)
    }

    /// Whether a copy of an item, or a lever of a toggle, is within reach.
    pub fn holds(&self, item: ItemId) -> bool {
        self.items.get(item.index()) == Some(&true)
    }
}
