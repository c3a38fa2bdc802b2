//! A rectangle of tiles, one bit each.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_geom::IVec2;

/// A set of tiles within a rectangle whose top left is the origin. No bit beyond it is set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mask {
    size: IVec2,
    /// Strips 64 tiles wide, from the left; each has a word for each row, lowest bit leftmost.
    words: Vec<u64>,
}

impl Mask {
    pub(crate) fn new(size: IVec2) -> Self {
        Self { size, words: vec![0; ((size.x + 63) / 64 * size.y) as usize] }
    }

    pub(crate) fn of(size: IVec2, tiles: impl Iterator<Item = IVec2>) -> Self {
        let mut mask = Self::new(size);
        tiles.for_each(|tile| mask.insert(tile));
        mask
    }

    fn word_of(&self, tile: IVec2) -> Option<usize> {
        let is_inside = tile.as_uvec2().cmplt(self.size.as_uvec2()).all();
        is_inside.then(|| (tile.x / 64 * self.size.y + tile.y) as usize)
    }

    pub(crate) fn contains(&self, tile: IVec2) -> bool {
        self.word_of(tile).is_some_and(|word| self.words[word] >> (tile.x & 63) & 1 == 1)
    }

    /// Adds a tile, unless it lies outside the rectangle.
    pub(crate) fn insert(&mut self, tile: IVec2) {
        if let Some(word) = self.word_of(tile) {
            self.words[word] |= 1 << (tile.x & 63);
        }
    }

    pub(crate) fn count(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// Each strip's left edge, with its rows from the top.
    pub(crate) fn strips(&self) -> impl Iterator<Item = (i32, &[u64])> {
        (0..).step_by(64).zip(self.words.chunks(self.size.y.max(1) as usize))
    }

    pub(crate) fn tiles(&self) -> impl Iterator<Item = IVec2> {
        let rows = self.strips().flat_map(|(x, rows)| (0..).zip(rows).map(move |row| (x, row)));
        rows.flat_map(|(x, (y, &(mut bits)))| {
            core::iter::from_fn(move || {
                let lowest = (bits != 0).then(|| bits.trailing_zeros() as i32)?;
                bits &= bits - 1;
                Some(IVec2::new(x + lowest, y))
            })
        })
    }

    pub(crate) fn union(mut self, other: &Self) -> Self {
        self.words.iter_mut().zip(&other.words).for_each(|(word, more)| *word |= more);
        self
    }

    /// These tiles and their eight neighbours.
    pub(crate) fn grown(&self) -> Self {
        let height = self.size.y as usize;
        let mut grown = Self::new(self.size);
        for (i, &word) in self.words.iter().enumerate() {
            let left = i.checked_sub(height).map_or(0, |left| self.words[left] >> 63);
            let right = self.words.get(i + height).map_or(0, |right| right << 63);
            let width = (self.size.x - 64 * (i / height) as i32).min(64);
            let wide = (word | word << 1 | word >> 1 | left | right) & u64::MAX >> (64 - width);
            let (above, below) = (usize::from(i % height > 0), usize::from((i + 1) % height > 0));
            grown.words[i - above..=i + below].iter_mut().for_each(|row| *row |= wide);
        }
        grown
    }
}
