//! A type for each kind of position, and lists that only their own kind can index.

use alloc::vec;
use alloc::vec::Vec;
use core::marker::PhantomData;
use core::ops::{Deref, DerefMut, Index, IndexMut};

/// A position in an [`IndexVec`]. [`positions!`](crate::positions) defines such types.
pub trait Position: Copy {
    /// The position of this number.
    fn new(index: usize) -> Self;
    /// Its number.
    fn index(self) -> usize;
}

/// Defines types of [`Position`](crate::Position), each of which is a `u16`.
#[macro_export]
macro_rules! positions {
    ($($(#[$doc:meta])* $visibility:vis $Name:ident,)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        $visibility struct $Name($visibility u16);

        impl $crate::Position for $Name {
            #[inline]
            fn new(index: usize) -> Self {
                Self(index as u16)
            }

            #[inline]
            fn index(self) -> usize {
                self.0.into()
            }
        }
    )+};
}

/// A list that only one kind of position can index.
#[derive(Clone, Debug, PartialEq)]
pub struct IndexVec<I, T>(Vec<T>, PhantomData<I>);

impl<I: Position, T> IndexVec<I, T> {
    /// Each of its positions.
    pub fn indices(&self) -> impl DoubleEndedIterator<Item = I> + Clone + use<I, T> {
        (0..self.len()).map(I::new)
    }

    /// Each item with its position.
    pub fn indexed(&self) -> impl Iterator<Item = (I, &T)> + Clone {
        self.iter().enumerate().map(|(index, item)| (I::new(index), item))
    }

    /// A list of the same length, with this value throughout.
    pub fn filled<U: Clone>(&self, value: U) -> IndexVec<I, U> {
        IndexVec(vec![value; self.len()], PhantomData)
    }

    /// The position of the next item to be pushed.
    pub fn next_index(&self) -> I {
        I::new(self.len())
    }
}

impl<I, T> Default for IndexVec<I, T> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<I: Position, T> Index<I> for IndexVec<I, T> {
    type Output = T;

    fn index(&self, index: I) -> &T {
        &self.0[index.index()]
    }
}

impl<I: Position, T> IndexMut<I> for IndexVec<I, T> {
    fn index_mut(&mut self, index: I) -> &mut T {
        &mut self.0[index.index()]
    }
}

impl<I, T> Deref for IndexVec<I, T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<I, T> DerefMut for IndexVec<I, T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

impl<I, T> FromIterator<T> for IndexVec<I, T> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        Self(items.into_iter().collect(), PhantomData)
    }
}

impl<I, T> IntoIterator for IndexVec<I, T> {
    type Item = T;
    type IntoIter = vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a, I, T> IntoIterator for &'a IndexVec<I, T> {
    type Item = &'a T;
    type IntoIter = core::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}
