//! The order of a list's entries. It knows nothing of their type, so it is compiled once.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// A longer run is halved, so that an insertion never moves more than this.
const LONGEST_RUN: usize = 512;

/// Positions in a list, in the order of the keys that lie there, cut into runs. No run is empty.
#[derive(Clone)]
pub(super) struct Ranks(Vec<Vec<usize>>);

/// Where a position is, or would be.
#[derive(Clone, Copy, Default)]
pub(super) struct Rank {
    run: usize,
    nth: usize,
}

impl Ranks {
    pub(super) const NONE: Self = Self(Vec::new());

    /// As a binary search: `compare` holds the key at a position against the one that is sought.
    pub(super) fn find(&self, compare: &dyn Fn(usize) -> Ordering) -> Result<Rank, Rank> {
        let Some((_, earlier)) = self.0.split_last() else { return Err(Rank::default()) };
        let run = earlier.partition_point(|run| compare(run[run.len() - 1]).is_lt());
        let found = self.0[run].binary_search_by(|&position| compare(position));
        found.map(|nth| Rank { run, nth }).map_err(|nth| Rank { run, nth })
    }

    pub(super) fn get(&self, rank: Rank) -> usize {
        self.0[rank.run][rank.nth]
    }

    pub(super) fn set(&mut self, rank: Rank, position: usize) {
        self.0[rank.run][rank.nth] = position;
    }

    pub(super) fn insert(&mut self, rank: Rank, position: usize) {
        if self.0.is_empty() {
            self.0.push(Vec::with_capacity(16));
        }
        let run = &mut self.0[rank.run];
        run.insert(rank.nth, position);
        if run.len() > LONGEST_RUN {
            let later = run.split_off(LONGEST_RUN / 2);
            self.0.insert(rank.run + 1, later);
        }
    }

    pub(super) fn remove(&mut self, rank: Rank) -> usize {
        let position = self.0[rank.run].remove(rank.nth);
        if self.0[rank.run].is_empty() {
            self.0.remove(rank.run);
        }
        position
    }

    /// The position at a rank, which moves on to the next.
    pub(super) fn next(&self, rank: &mut Rank) -> Option<usize> {
        let Rank { run, nth } = *rank;
        let positions = self.0.get(run)?;
        let is_last = nth + 1 == positions.len();
        *rank = if is_last { Rank { run: run + 1, nth: 0 } } else { Rank { run, nth: nth + 1 } };
        Some(positions[nth])
    }

    pub(super) fn into_positions(self) -> Vec<usize> {
        self.0.concat()
    }
}
