//! Sorting with little code.
//!
//! Each use of std's sorts compiles to several kilobytes of its own. This shares one.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// Up to this length, sorting by insertion is the quickest.
const SHORT: usize = 24;

/// A stable sort for all but the hottest loops.
pub trait Sort<T> {
    /// Gives what `sort_by_key` does.
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);

    /// The same for a key that is costly, which it works out once for each item.
    fn order_by_cached<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> Sort<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        if self.len() > SHORT {
            return self.order_by_cached(key);
        }
        for next in 1..self.len() {
            let (own, mut at) = (key(&self[next]), next);
            while at > 0 && key(&self[at - 1]) > own {
                self.swap(at - 1, at);
                at -= 1;
            }
        }
    }

    fn order_by_cached<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        let sources = in_order(self.len(), &|a, b| keys[a].cmp(&keys[b]));
        permute(sources, &mut |a, b| self.swap(a, b));
    }
}

/// The positions of so many items, in their order.
fn in_order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions = Vec::from_iter(0..count);
    positions.sort_by(|&a, &b| compare(a, b));
    positions
}

/// Swaps items until each position holds the one that began at its source.
pub(crate) fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for first in 0..sources.len() {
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
