//! Which tiles are taken, 64 to a word.

use alloc::vec;
use alloc::vec::Vec;

use tapiti_geom::{Bounds, IVec2};
use tapiti_rooms::stencil::Facing;

use super::rect::Rect;

/// 64 tiles of one row.
#[derive(Clone, Copy, Default)]
struct Word {
    /// Floor, obstacles, doors and corridors.
    open: u64,
    /// The tiles with any cover.
    taken: u64,
    /// How many rooms and pieces of corridor cover each tile with themselves or their walls, as
    /// binary digits from the lowest. Walls are shared, so taking one away needs the count.
    cover: [u64; 4],
}

impl Word {
    /// Adds a piece to these tiles or takes it away, which differ only in what carries.
    #[inline]
    fn change_cover(&mut self, change: Change, footprint: u64) {
        let mut carry = footprint;
        self.taken = 0;
        for digit in &mut self.cover {
            *digit ^= carry;
            carry &= if change == Change::Add { !*digit } else { *digit };
            self.taken |= *digit;
        }
    }

    #[inline]
    fn change_open(&mut self, change: Change, open: u64) {
        self.open = if change == Change::Add { self.open | open } else { self.open & !open };
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    Add,
    Remove,
}

/// An endless plane of tiles, on which nothing open lies under another piece or its walls.
#[derive(Default)]
pub(crate) struct Board {
    /// The first strip and row that are stored. All beyond what is stored is free.
    first: IVec2,
    /// How many strips and rows are.
    size: IVec2,
    /// Strip by strip.
    words: Vec<Word>,
}

impl Board {
    /// The stored rows of one strip from `top` to `bottom`, and how many are missing above them.
    #[inline]
    fn column(&self, strip: i32, top: i32, bottom: i32) -> (usize, &[Word]) {
        let (strip, top, end) =
            (strip - self.first.x, top - self.first.y, bottom + 1 - self.first.y);
        let (from, to) = (top.max(0), end.min(self.size.y));
        if strip < 0 || strip >= self.size.x || from >= to {
            return (0, &[]);
        }
        let base = (strip * self.size.y) as usize;
        ((from - top) as usize, &self.words[base + from as usize..base + to as usize])
    }

    /// Whether a room can lie here, sharing nothing but walls.
    #[inline]
    pub(crate) fn fits(&self, room: &Facing, origin: IVec2) -> bool {
        // Most rooms lie on one strip.
        if (origin.x & 63) + room.size.x <= 64 {
            return !self.clashes(room, 0, origin, (origin.x >> 6, u64::MAX));
        }
        self.fits_across_strips(room, origin)
    }

    #[inline(never)]
    fn fits_across_strips(&self, room: &Facing, origin: IVec2) -> bool {
        let (first, own) = (origin.x >> 6, u64::MAX << (origin.x & 63));
        (0..(room.size.x + 63) >> 6).all(|nth| {
            !self.clashes(room, nth, origin, (first + nth, own))
                && !self.clashes(room, nth, origin, (first + nth + 1, !own))
        })
    }

    /// Whether one of a room's own strips meets something, on some bits of one of the board's.
    #[inline(always)]
    fn clashes(&self, room: &Facing, own: i32, origin: IVec2, (strip, bits): (i32, u64)) -> bool {
        let (skipped, words) = self.column(strip, origin.y, origin.y + room.size.y - 1);
        let (open, footprint) = (room.open.strip(own), room.footprint.strip(own));
        let placed = |row: u64| row.rotate_left(origin.x as u32);
        words.iter().zip(open[skipped..].iter().zip(&footprint[skipped..])).any(
            |(word, (&open, &footprint))| {
                (word.taken & placed(open) | word.open & placed(footprint)) & bits != 0
            },
        )
    }

    #[inline]
    pub(crate) fn is_free(&self, area: Bounds) -> bool {
        if area.min() == area.max() {
            return self.word(area.min()).is_none_or(|it| it.taken >> (area.min().x & 63) & 1 == 0);
        }
        strips(area).all(|(strip, bits)| {
            let (_, words) = self.column(strip, area.min().y, area.max().y);
            words.iter().all(|word| word.taken & bits == 0)
        })
    }

    /// The word that holds a tile, if it is stored.
    #[inline]
    fn word(&self, tile: IVec2) -> Option<&Word> {
        let at = IVec2::new(tile.x >> 6, tile.y) - self.first;
        let is_stored = at.as_uvec2().cmplt(self.size.as_uvec2()).all();
        is_stored.then(|| &self.words[(at.x * self.size.y + at.y) as usize])
    }

    /// A bit for each column of an area that has a taken tile, from the left. It is at most 64 wide.
    #[inline]
    pub(crate) fn taken_columns(&self, area: Bounds) -> u64 {
        let in_strip = |(strip, bits): (i32, u64)| {
            let (_, words) = self.column(strip, area.min().y, area.max().y);
            words.iter().fold(0, |taken, word| taken | word.taken) & bits
        };
        strips(area).map(in_strip).fold(0, |a, b| a | b).rotate_right(area.min().x as u32)
    }

    /// Likewise for each of its rows, from the top.
    #[inline]
    pub(crate) fn taken_rows(&self, area: Bounds) -> u64 {
        let in_strip = |(strip, bits): (i32, u64)| {
            let (skipped, words) = self.column(strip, area.min().y, area.max().y);
            words.iter().rfold(0, |rows, word| rows << 1 | u64::from(word.taken & bits != 0))
                << skipped
        };
        strips(area).map(in_strip).fold(0, |a, b| a | b)
    }

    /// About how many tiles of an area are taken, from every `step`th row. The rows count from the first
    /// that is stored, so a seed's floor depends on how the board grows.
    pub(crate) fn crowd(&self, area: Bounds, step: usize) -> u32 {
        let mut count = 0;
        for (strip, bits) in strips(area) {
            let (_, words) = self.column(strip, area.min().y, area.max().y);
            // Counting bits is dear, so as many rows as fit are packed into one word first.
            let width = 64 - bits.leading_zeros() - bits.trailing_zeros();
            let (mut packed, mut used, mut row) = (0_u64, 0, 0);
            while let Some(word) = words.get(row) {
                if used + width > 64 {
                    (count, packed, used) = (count + packed.count_ones(), 0, 0);
                }
                packed = packed.rotate_left(width) | word.taken & bits;
                (used, row) = (used + width, row + step);
            }
            count += packed.count_ones();
        }
        count * step as u32
    }

    /// How many pieces cover a tile.
    pub(crate) fn cover(&self, tile: IVec2) -> u64 {
        let Some(word) = self.word(tile) else { return 0 };
        word.cover.iter().rev().fold(0, |count, digit| count << 1 | digit >> (tile.x & 63) & 1)
    }

    pub(crate) fn change_room(&mut self, change: Change, room: &Facing, origin: IVec2) {
        if change == Change::Add {
            self.store(Bounds::at(origin, room.size));
        }
        for (x, open) in room.open.strips() {
            let rows = open.iter().zip(room.footprint.strip(x >> 6));
            for (strip, bits) in pieces(origin.x + x, room.size.x - x) {
                let placed = |row: u64| row.rotate_left(origin.x as u32) & bits;
                let words = self.column_mut(strip, origin.y);
                for (word, (&open, &footprint)) in words.iter_mut().zip(rows.clone()) {
                    word.change_cover(change, placed(footprint));
                    word.change_open(change, placed(open));
                }
            }
        }
    }

    /// A straight piece of corridor, with its walls.
    pub(crate) fn change_corridor(&mut self, change: Change, area: Bounds) {
        self.change_cover(change, area.grown(1));
        self.change_opening(change, area);
    }

    /// Tiles on which nothing may be open.
    pub(crate) fn change_cover(&mut self, change: Change, area: Bounds) {
        self.store(area);
        self.each_word(area, |word, bits| word.change_cover(change, bits));
    }

    /// Opens tiles that are covered already, as a door's are, or shuts them again.
    pub(crate) fn change_opening(&mut self, change: Change, area: Bounds) {
        self.each_word(area, |word, bits| word.change_open(change, bits));
    }

    fn each_word(&mut self, area: Bounds, edit: impl Fn(&mut Word, u64)) {
        for (strip, bits) in strips(area) {
            let words = &mut self.column_mut(strip, area.min().y)[..area.span().y as usize];
            words.iter_mut().for_each(|word| edit(word, bits));
        }
    }

    fn column_mut(&mut self, strip: i32, top: i32) -> &mut [Word] {
        &mut self.words[((strip - self.first.x) * self.size.y + top - self.first.y) as usize..]
    }

    /// Grows the stored part until it holds `area`, with some to spare.
    fn store(&mut self, area: Bounds) {
        let in_strips = |tile: IVec2| IVec2::new(tile.x >> 6, tile.y);
        let needed = Bounds::new(in_strips(area.min()), in_strips(area.max()));
        let stored = Bounds::between(self.first, self.first + self.size - 1);
        if stored.is_some_and(|stored| stored.encloses(needed)) {
            return;
        }
        let spare = IVec2::new(1, 64).max(self.size / 4);
        let needed = Bounds::new(needed.min() - spare, needed.max() + spare);
        let all = stored.map_or(needed, |stored| stored.hull(needed));
        let words = vec![Word::default(); all.span().element_product() as usize];
        let old = core::mem::replace(self, Self { first: all.min(), size: all.span(), words });
        for (strip, rows) in (old.first.x..).zip(old.words.chunks(old.size.y.max(1) as usize)) {
            self.column_mut(strip, old.first.y)[..rows.len()].copy_from_slice(rows);
        }
    }
}

/// The one or two strips on which the first 64 tiles of a row from `x` lie, with their bits in each.
#[inline]
fn pieces(x: i32, width: i32) -> impl Iterator<Item = (i32, u64)> {
    let (first, own) = (x >> 6, u64::MAX << (x & 63));
    let strips = first..((x + width.min(64) - 1) >> 6) + 1;
    strips.map(move |strip| (strip, if strip == first { own } else { !own }))
}

/// The strips that an area lies on, with its bits in each.
#[inline]
fn strips(area: Bounds) -> impl Iterator<Item = (i32, u64)> {
    let (left, right) = (area.min().x, area.max().x);
    (left >> 6..(right >> 6) + 1).map(move |strip| {
        let (from, to) = ((left - 64 * strip).max(0), (right - 64 * strip).min(63));
        (strip, u64::MAX << from & u64::MAX >> (63 - to))
    })
}
