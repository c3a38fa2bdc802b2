//! Sorting with little code.
//!
//! Each use of std's sorts compiles to several kilobytes of its own, and so does each B-tree that is
//! collected, since that sorts first. These share one.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::cmp::Ordering;

/// Up to this length, sorting by insertion is the quickest.
const SHORT: usize = 24;

/// A stable sort for all but the hottest loops.
pub trait Sort<T> {
    /// Gives what `sort_by_key` does.
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> Sort<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        if self.len() > SHORT {
            let keys = Vec::from_iter(self.iter().map(key));
            return permute(self.len(), &|a, b| keys[a].cmp(&keys[b]), &mut |a, b| self.swap(a, b));
        }
        for next in 1..self.len() {
            let (own, mut at) = (key(&self[next]), next);
            while at > 0 && key(&self[at - 1]) > own {
                self.swap(at - 1, at);
                at -= 1;
            }
        }
    }
}

/// Swaps so many items into order. `compare` takes the positions that they began at.
fn permute(
    count: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&a, &b| compare(a, b));
    for first in 0..count {
        let mut at = first;
        loop {
            let source = core::mem::replace(&mut sources[at], at);
            if source == first {
                break;
            }
            swap(at, source);
            at = source;
        }
    }
}

/// Gives what `collect` does.
pub fn tree_set<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}

/// Gives what `collect` does: of two values for one key, the later counts.
pub fn tree_map<K: Ord, V>(entries: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Stream;

    #[test]
    fn it_orders_as_a_stable_sort_does() {
        let mut stream = Stream::new(0, 0);
        for length in 0..4 * SHORT {
            let mut items = Vec::from_iter((0..length).map(|nth| (stream.below(9), nth)));
            let mut sorted = items.clone();
            sorted.sort_by_key(|item| item.0);
            items.order_by(|item| item.0);
            assert_eq!(items, sorted);
        }
    }
}
