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
    fn change(&mut self, change: Change, footprint: u64, open: u64) {
        let mut carry = footprint;
        self.taken = 0;
        for digit in &mut self.cover {
            *digit ^= carry;
            carry &= if change == Change::Add { !*digit } else { *digit };
            self.taken |= *digit;
        }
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
    pub(crate) fn fits(&self, room: &Facing, origin: IVec2) -> bool {
        let bottom = origin.y + room.size.y - 1;
        room.open.strips().zip(room.footprint.strips()).all(|((x, open), (_, footprint))| {
            pieces(origin.x + x, room.size.x - x).all(|(strip, shift)| {
                let (skipped, words) = self.column(strip, origin.y, bottom);
                let rows = open[skipped..].iter().zip(&footprint[skipped..]);
                words.iter().zip(rows).all(|(word, (&open, &footprint))| {
                    word.taken & shift.of(open) | word.open & shift.of(footprint) == 0
                })
            })
        })
    }

    #[inline]
    pub(crate) fn is_free(&self, area: Bounds) -> bool {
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

    #[inline]
    pub(crate) fn is_taken(&self, tile: IVec2) -> bool {
        self.word(tile).is_some_and(|word| word.taken >> (tile.x & 63) & 1 == 1)
    }

    /// About how many tiles of an area are taken, from every `step`th row.
    pub(crate) fn crowd(&self, area: Bounds, step: usize) -> u32 {
        let in_strip = |(strip, bits): (i32, u64)| {
            let (_, words) = self.column(strip, area.min().y, area.max().y);
            words.iter().step_by(step).map(|word| (word.taken & bits).count_ones()).sum::<u32>()
        };
        strips(area).map(in_strip).sum::<u32>() * step as u32
    }

    /// How many pieces cover a tile.
    pub(crate) fn cover(&self, tile: IVec2) -> u64 {
        let Some(word) = self.word(tile) else { return 0 };
        word.cover.iter().rev().fold(0, |count, digit| count << 1 | digit >> (tile.x & 63) & 1)
    }

    pub(crate) fn change_room(&mut self, change: Change, room: &Facing, origin: IVec2) {
        self.store(Bounds::at(origin, room.size));
        for ((x, open), (_, footprint)) in room.open.strips().zip(room.footprint.strips()) {
            for (strip, shift) in pieces(origin.x + x, room.size.x - x) {
                let words = self.column_mut(strip, origin.y);
                for (word, (&open, &footprint)) in words.iter_mut().zip(open.iter().zip(footprint))
                {
                    word.change(change, shift.of(footprint), shift.of(open));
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
        self.each_word(area, |word, bits| word.change(change, bits, 0));
    }

    /// Opens tiles that are covered already, as a door's are, or shuts them again.
    pub(crate) fn change_opening(&mut self, change: Change, area: Bounds) {
        self.each_word(area, |word, bits| word.change(change, 0, bits));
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

/// Moves a row of a mask to where it lies in one strip.
#[derive(Clone, Copy)]
struct Shift {
    left: u32,
    right: u32,
}

impl Shift {
    #[inline]
    fn of(self, bits: u64) -> u64 {
        bits << self.left >> self.right
    }
}

/// The one or two strips on which the first 64 tiles of a row from `x` lie.
#[inline]
fn pieces(x: i32, width: i32) -> impl Iterator<Item = (i32, Shift)> {
    let offset = (x & 63) as u32;
    let both = [
        (x >> 6, Shift { left: offset, right: 0 }),
        ((x >> 6) + 1, Shift { left: 0, right: 64 - offset }),
    ];
    both.into_iter().take(if offset as i32 + width.min(64) > 64 { 2 } else { 1 })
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
