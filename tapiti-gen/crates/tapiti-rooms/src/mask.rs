//! A rectangle of tiles, one bit each.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_geom::IVec2;
use tapiti_geom::glam::{BVec2, Vec2Swizzles};

/// A set of tiles within a rectangle whose top left is the origin. No bit beyond it is set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    size: IVec2,
    /// Strips 64 tiles wide, from the left; each has a word for each row, lowest bit leftmost.
    words: Vec<u64>,
}

impl Mask {
    pub(crate) fn new(size: IVec2) -> Self {
        Self { size, words: vec![0; ((size.x + 63) / 64 * size.y) as usize] }
    }

    #[inline]
    fn word_of(&self, tile: IVec2) -> Option<usize> {
        let is_inside = tile.as_uvec2().cmplt(self.size.as_uvec2()).all();
        is_inside.then(|| ((tile.x >> 6) * self.size.y + tile.y) as usize)
    }

    /// Whether it has this tile.
    #[inline]
    pub fn contains(&self, tile: IVec2) -> bool {
        self.word_of(tile).is_some_and(|word| self.words[word] >> (tile.x & 63) & 1 == 1)
    }

    /// Adds a tile, unless it lies outside the rectangle.
    #[inline]
    pub(crate) fn insert(&mut self, tile: IVec2) {
        if let Some(word) = self.word_of(tile) {
            self.words[word] |= 1 << (tile.x & 63);
        }
    }

    /// The bits must lie within the rectangle.
    #[inline]
    pub(crate) fn set_row(&mut self, strip: i32, y: i32, bits: u64) {
        self.words[(strip * self.size.y + y) as usize] = bits;
    }

    /// How many tiles it has.
    pub fn count(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// Each strip's left edge, with its rows from the top.
    #[inline]
    pub fn strips(&self) -> impl Iterator<Item = (i32, &[u64])> {
        (0..(self.size.x + 63) >> 6).map(|nth| (64 * nth, self.strip(nth)))
    }

    /// The rows of one strip, counted from 0.
    #[inline]
    pub fn strip(&self, nth: i32) -> &[u64] {
        &self.words[(nth * self.size.y) as usize..][..self.size.y as usize]
    }

    /// Adds its tiles to a list, with its top left at `origin`. If it is one strip wide, they are in reading order.
    pub fn tiles_at(&self, origin: IVec2, tiles: &mut Vec<IVec2>) {
        for (left, rows) in self.strips() {
            for (y, &(mut bits)) in (origin.y..).zip(rows) {
                while bits != 0 {
                    let first = bits.trailing_zeros();
                    let (x, count) =
                        (origin.x + left + first as i32, (bits >> first).trailing_ones());
                    tiles.extend((x..x + count as i32).map(|x| IVec2::new(x, y)));
                    bits &= bits.wrapping_add(1 << first);
                }
            }
        }
    }

    /// Its tiles, strip by strip.
    pub fn tiles(&self) -> impl Iterator<Item = IVec2> {
        let rows = self.strips().flat_map(|(x, rows)| (0..).zip(rows).map(move |row| (x, row)));
        rows.flat_map(|(x, (y, &(mut bits)))| {
            core::iter::from_fn(move || {
                let lowest = (bits != 0).then(|| bits.trailing_zeros() as i32)?;
                bits &= bits - 1;
                Some(IVec2::new(x + lowest, y))
            })
        })
    }

    /// With its columns as rows.
    pub(crate) fn transposed(&self) -> Self {
        let mut transposed = Self::new(self.size.yx());
        for (left, rows) in self.strips() {
            // Equal rows, as most are, set a stretch of each column at once.
            for (strip, rows) in (0..).zip(rows.chunks(64)) {
                let mut top = 0;
                for equal in rows.chunk_by(|a, b| a == b) {
                    let (mut bits, stretch) = (equal[0], u64::MAX >> (64 - equal.len()) << top);
                    while bits != 0 {
                        let x = left + bits.trailing_zeros() as i32;
                        transposed.words[(strip * self.size.x + x) as usize] |= stretch;
                        bits &= bits - 1;
                    }
                    top += equal.len();
                }
            }
        }
        transposed
    }

    /// Mirrored along each axis that is set.
    pub(crate) fn flipped(&self, along: BVec2) -> Self {
        let mut flipped = self.clone();
        let height = self.size.y.max(1) as usize;
        if along.x {
            // Reversing whole strips leaves the unused bits of the last one at the left.
            let (last, spare) = (self.words.len() - height, -self.size.x & 63);
            for (nth, strip) in flipped.words.chunks_mut(height).enumerate() {
                for (word, from) in strip.iter_mut().zip(last - nth * height..) {
                    let next = from.checked_sub(height).map_or(0, |next| self.words[next]);
                    let both = (u128::from(self.words[from]) << 64 | u128::from(next)) << spare;
                    *word = ((both >> 64) as u64).reverse_bits();
                }
            }
        }
        if along.y {
            flipped.words.chunks_mut(height).for_each(<[u64]>::reverse);
        }
        flipped
    }

    pub(crate) fn union(mut self, other: &Self) -> Self {
        self.words.iter_mut().zip(&other.words).for_each(|(word, more)| *word |= more);
        self
    }

    /// These tiles and their eight neighbours.
    pub(crate) fn grown(&self) -> Self {
        let height = self.size.y as usize;
        let mut grown = Self::new(self.size);
        for (x, rows) in self.strips() {
            let (first, inside) =
                ((x >> 6) as usize * height, u64::MAX >> (64 - (self.size.x - x).min(64)));
            for (y, &word) in rows.iter().enumerate() {
                let left = (first + y).checked_sub(height).map_or(0, |left| self.words[left] >> 63);
                let right = self.words.get(first + y + height).map_or(0, |right| right << 63);
                let wide = (word | word << 1 | word >> 1 | left | right) & inside;
                for row in [y.saturating_sub(1), y, (y + 1).min(height - 1)] {
                    grown.words[first + row] |= wide;
                }
            }
        }
        grown
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tapiti_core::Stream;

    #[test]
    fn flipping_moves_each_tile_to_its_mirror_image() {
        let mut stream = Stream::new(0, 0);
        for width in [1, 7, 63, 64, 65, 128, 200] {
            let size = IVec2::new(width, 3);
            let [mut mask, mut mirrored] = [size; 2].map(Mask::new);
            for _ in 0..width {
                let tile = size.map(|length| stream.between(0, length - 1));
                mask.insert(tile);
                mirrored.insert(size - 1 - tile);
            }
            assert_eq!(mask.flipped(BVec2::TRUE), mirrored);
            assert_eq!(mask.transposed().flipped(BVec2::TRUE).transposed(), mirrored);
        }
    }
}
