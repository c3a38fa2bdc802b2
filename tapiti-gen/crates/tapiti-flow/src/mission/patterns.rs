//! The patterns, each a rewrite in a file of its own.
//!
//! A rewrite picks its site, digs and locks. It returns `None` wherever it finds no place, and
//! need not tidy up: it works on a copy.

mod blocked_retreat;
mod false_goal;
mod gambit;
mod glimpse;
mod hidden_shortcut;
mod lock_first;
pub(super) mod small_loop;
mod toggle;
mod treasure_loop;
mod two_keys;
mod two_ways;

use tapiti_core::Stream;

use super::sketch::{KeyKind, Sketch};
use crate::mission::Pattern;

/// What a rewrite is asked for.
#[derive(Clone, Copy)]
pub(super) struct Brief {
    /// The most rooms to add.
    pub(super) size: u32,
    /// The kind of key to use, if it makes a lock.
    pub(super) key: KeyKind,
}

type Rewrite = fn(&mut Sketch, Brief, &mut Stream) -> Option<()>;

/// A pattern's rewrite, and when it may be used.
pub(super) struct Entry {
    pub(super) rewrite: Rewrite,
    /// The kinds of key that its lock can take. It has none if it makes no lock.
    pub(super) keys: &'static [KeyKind],
    /// It draws the whole way from the start to the goal, so it comes first or not at all.
    pub(super) is_route: bool,
}

pub(super) fn entry(pattern: Pattern) -> Entry {
    use KeyKind::{Kept, Last, Small, Switch};
    let (rewrite, keys): (Rewrite, &[_]) = match pattern {
        Pattern::LockFirst => (lock_first::rewrite, &[Small, Kept, Last, Switch]),
        Pattern::TwoKeys => (two_keys::rewrite, &[Small, Switch]),
        Pattern::TwoWays => (two_ways::rewrite, &[]),
        Pattern::HiddenShortcut => (hidden_shortcut::rewrite, &[]),
        Pattern::Glimpse => (glimpse::rewrite, &[]),
        Pattern::BlockedRetreat => (blocked_retreat::rewrite, &[]),
        Pattern::TreasureLoop => (treasure_loop::rewrite, &[]),
        Pattern::Gambit => (gambit::rewrite, &[]),
        Pattern::FalseGoal => (false_goal::rewrite, &[Last]),
        Pattern::Toggle => (toggle::rewrite, &[Small, Switch]),
        Pattern::SmallLoop => (small_loop::rewrite, &[]),
    };
    Entry { rewrite, keys, is_route: pattern == Pattern::Glimpse }
}
