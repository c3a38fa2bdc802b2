//! The map.

use alloc::vec::{self, Vec};
use core::borrow::Borrow;
use core::fmt;
use core::ops::Index;

use super::ranks::{Rank, Ranks};
use crate::order::permute;

/// Does what a `BTreeMap` does, with a small part of its code.
#[derive(Clone)]
pub struct OrdMap<K, V> {
    entries: Vec<(K, V)>,
    ranks: Ranks,
}

impl<K, V> OrdMap<K, V> {
    /// An empty map.
    pub const fn new() -> Self {
        Self { entries: Vec::new(), ranks: Ranks::NONE }
    }

    /// How many entries it has.
    pub const fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether it has none.
    pub const fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Its entries, in the order of their keys.
    pub fn iter(&self) -> Entries<'_, K, V> {
        Entries { map: self, rank: Rank::default() }
    }

    /// Its keys, in order.
    pub fn keys(&self) -> impl Iterator<Item = &K> + Clone {
        self.iter().map(|entry| entry.0)
    }

    /// Its values, in the order of their keys.
    pub fn values(&self) -> impl Iterator<Item = &V> + Clone {
        self.iter().map(|entry| entry.1)
    }

    /// Its values, in the order of their keys.
    pub fn into_values(self) -> impl Iterator<Item = V> {
        self.into_iter().map(|entry| entry.1)
    }
}

impl<K: Ord, V> OrdMap<K, V> {
    /// The value of a key.
    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        Some(&self.entries[self.ranks.get(self.find(key).ok()?)].1)
    }

    /// The value of a key, to change.
    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        let position = self.ranks.get(self.find(key).ok()?);
        Some(&mut self.entries[position].1)
    }

    /// Whether a key has a value.
    pub fn contains_key<Q: Ord + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.find(key).is_ok()
    }

    /// Gives a key a value, and returns the one that it had.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        match self.find(&key) {
            Ok(rank) => Some(core::mem::replace(&mut self.entries[self.ranks.get(rank)].1, value)),
            Err(rank) => {
                self.push(rank, key, value);
                None
            }
        }
    }

    /// The value of a key, which is `first` if it had none.
    pub fn or_insert(&mut self, key: K, first: V) -> &mut V {
        self.or_insert_with(key, || first)
    }

    /// The value of a key, which `first` makes if it had none.
    pub fn or_insert_with(&mut self, key: K, first: impl FnOnce() -> V) -> &mut V {
        let position = match self.find(&key) {
            Ok(rank) => self.ranks.get(rank),
            Err(rank) => self.push(rank, key, first()),
        };
        &mut self.entries[position].1
    }

    /// The value of a key, which is the default if it had none.
    pub fn or_default(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        self.or_insert_with(key, V::default)
    }

    /// Takes a key away, and returns its value.
    pub fn remove(&mut self, key: &K) -> Option<V> {
        let position = self.ranks.remove(self.find(key).ok()?);
        // The last entry fills the gap.
        if let Ok(rank) = self.find(&self.entries[self.len() - 1].0) {
            self.ranks.set(rank, position);
        }
        Some(self.entries.swap_remove(position).1)
    }

    fn find<Q: Ord + ?Sized>(&self, key: &Q) -> Result<Rank, Rank>
    where
        K: Borrow<Q>,
    {
        self.ranks.find(&|position| self.entries[position].0.borrow().cmp(key))
    }

    fn push(&mut self, rank: Rank, key: K, value: V) -> usize {
        let position = self.len();
        self.ranks.insert(rank, position);
        self.entries.push((key, value));
        position
    }
}

impl<K, V> Default for OrdMap<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for OrdMap<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}

impl<K: PartialEq, V: PartialEq> PartialEq for OrdMap<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other)
    }
}

impl<K: Eq, V: Eq> Eq for OrdMap<K, V> {}

impl<K: Ord + Borrow<Q>, Q: Ord + ?Sized, V> Index<&Q> for OrdMap<K, V> {
    type Output = V;

    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("the key is in the map")
    }
}

impl<K: Ord, V> Extend<(K, V)> for OrdMap<K, V> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, entries: I) {
        for (key, value) in entries {
            self.insert(key, value);
        }
    }
}

/// Of two values for one key, the later counts.
impl<K: Ord, V> FromIterator<(K, V)> for OrdMap<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut map = Self::new();
        map.extend(entries);
        map
    }
}

impl<K, V> IntoIterator for OrdMap<K, V> {
    type Item = (K, V);
    type IntoIter = vec::IntoIter<(K, V)>;

    fn into_iter(mut self) -> Self::IntoIter {
        permute(self.ranks.into_positions(), &mut |a, b| self.entries.swap(a, b));
        self.entries.into_iter()
    }
}

impl<'a, K, V> IntoIterator for &'a OrdMap<K, V> {
    type Item = (&'a K, &'a V);
    type IntoIter = Entries<'a, K, V>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The entries of a map, in the order of their keys.
#[expect(missing_debug_implementations, reason = "no other crate can name it")]
pub struct Entries<'a, K, V> {
    map: &'a OrdMap<K, V>,
    rank: Rank,
}

impl<K, V> Clone for Entries<'_, K, V> {
    fn clone(&self) -> Self {
        Self { map: self.map, rank: self.rank }
    }
}

impl<'a, K, V> Iterator for Entries<'a, K, V> {
    type Item = (&'a K, &'a V);

    fn next(&mut self) -> Option<Self::Item> {
        let (key, value) = &self.map.entries[self.map.ranks.next(&mut self.rank)?];
        Some((key, value))
    }
}
