//! Many short lists in one allocation.

use alloc::vec;
use alloc::vec::Vec;

/// A list of numbers for each key from 0, in the order that they were given.
#[derive(Clone, Default)]
pub(super) struct Lists<T = u32> {
    starts: Vec<u32>,
    entries: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// From pairs of a key below `keys` and an entry.
    pub(super) fn new(keys: usize, pairs: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        // Shifted by one, each start serves as its list's cursor and ends as the next one's start.
        let mut starts = vec![0u32; keys + 2];
        pairs.clone().for_each(|(key, _)| starts[key as usize + 2] += 1);
        for key in 2..starts.len() {
            starts[key] += starts[key - 1];
        }
        let mut entries = vec![T::default(); starts[keys + 1] as usize];
        pairs.for_each(|(key, entry)| {
            let cursor = &mut starts[key as usize + 1];
            entries[*cursor as usize] = entry;
            *cursor += 1;
        });
        starts.pop();
        Self { starts, entries }
    }

    /// Empty for a key out of range.
    #[inline]
    pub(super) fn of(&self, key: u32) -> &[T] {
        match self.starts.get(key as usize..) {
            Some(&[start, end, ..]) => &self.entries[start as usize..end as usize],
            _ => &[],
        }
    }
}
