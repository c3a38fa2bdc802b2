//! A type for each kind of position, and lists that only their own kind can index.

use alloc::vec;
use alloc::vec::Vec;
use core::marker::PhantomData;
use core::ops::{Deref, DerefMut, Index, IndexMut};

/// A position in an [`IndexVec`].
pub trait Position: Copy {
    /// The position so many from the first.
    fn new(index: usize) -> Self;
    /// How many come before it.
    fn index(self) -> usize;
}

macro_rules! positions {
    ($($(#[$doc:meta])* $vis:vis $Name:ident,)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        $vis struct $Name($vis u16);

        impl Position for $Name {
            fn new(index: usize) -> Self {
                Self(index as u16)
            }

            fn index(self) -> usize {
                self.0.into()
            }
        }
    )+};
}

// The limits of blueprints and of sets of rooms keep each within a `u16`.
positions! {
    /// Of a place in its blueprint.
    pub PlaceIndex,
    /// Of a link, which all the doors between two places share.
    pub LinkIndex,
    /// Of a room that places may take: the hand-made ones, and then the looks' plots.
    pub StencilIndex,
    /// Of a unit in the order of laying.
    pub(crate) UnitIndex,
    /// Of a biconnected component, in the order of laying.
    pub(crate) BlockIndex,
}

/// A `Vec` that only one kind of position can index.
#[derive(Clone, Debug, PartialEq)]
pub struct IndexVec<I, T>(Vec<T>, PhantomData<I>);

/// One for each place.
pub type ByPlace<T> = IndexVec<PlaceIndex, T>;
/// One for each link.
pub type ByLink<T> = IndexVec<LinkIndex, T>;
/// One for each room that places may take.
pub type ByStencil<T> = IndexVec<StencilIndex, T>;
pub(crate) type ByUnit<T> = IndexVec<UnitIndex, T>;
pub(crate) type ByBlock<T> = IndexVec<BlockIndex, T>;

impl<I: Position, T> IndexVec<I, T> {
    /// The position of each item.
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

    /// The position that the next item will have.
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
