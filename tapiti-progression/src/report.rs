//! What checking a level found.

use alloc::vec::Vec;
use core::fmt;

use crate::{Budget, ItemId, Move, VertexId};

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
    pub(crate) soft_lock: Option<Vec<Move>>,
    pub(crate) item_order: Vec<ItemRound>,
    pub(crate) unreached_places: Vec<VertexId>,
    pub(crate) unreached_items: Vec<ItemId>,
    pub(crate) reach_is_proved: bool,
    pub(crate) states: u64,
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
    /// flips and lower ids before higher.
    pub fn soft_lock(&self) -> Option<&[Move]> {
        self.soft_lock.as_deref()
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

    /// The states that the largest search stored: 0 where closure alone gave the answer.
    pub fn states_searched(&self) -> u64 {
        self.states
    }
}
