//! Sorting with little code.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

/// Sorts by a heap. Each use of std's sorts compiles to ten times as much, and these lists are short.
pub(crate) fn sort<T: Ord>(items: &mut Vec<T>) {
    if !items.is_sorted() {
        *items = BinaryHeap::from(core::mem::take(items)).into_sorted_vec();
    }
}
