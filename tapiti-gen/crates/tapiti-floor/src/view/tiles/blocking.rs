//! What is in the way, and what would be.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use tapiti_core::OrdMap;
use tapiti_geom::{Alphabet, IVec2, groups_around, neighbours};

use super::grid::Tiles;
use crate::canvas::Canvas;
use crate::floor::Floor;
use crate::model::square;
use crate::rules::Spacing;
use crate::view::cut::Cut;
use crate::view::error::ViewError;

/// Where a floor's things are, on tiles of any size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Occupants {
    /// How many of these tiles one of the floor's own is wide.
    pub(super) scale: u32,
    /// By the floor's own tile: which thing it is, and whether that blocks.
    things: OrdMap<[i32; 2], (usize, bool)>,
}

impl Occupants {
    pub(super) fn new(
        floor: &Floor,
        canvas: &Canvas,
        is_own_size: bool,
    ) -> Result<Self, ViewError> {
        let scale = match floor.rules.spacing {
            Spacing::Tiles(own) => own / canvas.size,
            Spacing::Routes(_) if is_own_size || floor.things.is_empty() => 1,
            // Walls fall elsewhere on tiles of another size.
            Spacing::Routes(_) => match Cut::new(floor, None)?.canvas.size {
                works if works == canvas.size => 1,
                works => return Err(ViewError::Stocked { size: canvas.size, works }),
            },
        };
        let things = floor.things.iter().enumerate().flat_map(|(at, thing)| {
            thing.tiles().map(move |tile| (tile.to_array(), (at, thing.blocks)))
        });
        Ok(Self { scale, things: OrdMap::from_iter(things) })
    }

    fn at(&self, tile: IVec2) -> Option<(usize, bool)> {
        self.things.get(&tile.div_euclid(IVec2::splat(self.scale as i32)).to_array()).copied()
    }
}

impl Tiles {
    /// The position in the floor's [things](Floor::things) of the one on a tile.
    pub fn thing_at(&self, position: impl Into<IVec2>) -> Option<usize> {
        self.occupants.at(position.into()).map(|(thing, _)| thing)
    }

    /// Whether furniture, or a thing that blocks, stands on a tile.
    #[inline]
    pub fn is_obstructed(&self, position: impl Into<IVec2>) -> bool {
        let position = position.into();
        self.furniture_at(position).is_some()
            || !self.occupants.things.is_empty()
                && self.occupants.at(position).is_some_and(|(_, blocks)| blocks)
    }

    /// Whether a tile can be walked, and has no start, stairs, item, portal or furniture.
    pub(crate) fn is_vacant(&self, position: IVec2) -> bool {
        self.get(position).is_walkable()
            && !self.fixtures.signs.contains_key(&self.canvas.index(position))
            && self.furniture_at(position).is_none()
    }

    pub(crate) const fn scale(&self) -> u32 {
        self.occupants.scale
    }

    /// Whether blocking a tile would cut a way, with the floor's things as they stand.
    ///
    /// It would if the tile has the start, the stairs, an item or a portal, or if no way round it is
    /// left within its room or corridor. A way through other rooms does not count, since a gate may
    /// bar that.
    ///
    /// ```
    /// use tapiti_gen::{Params, TileKind};
    ///
    /// let tiles = tapiti_gen::generate(&Params::roguelike(80, 50), 7)?.tiles()?;
    /// let mut doors = tiles.iter().filter(|(_, tile)| tile.kind() == TileKind::Door);
    /// assert!(doors.all(|(door, _)| tiles.cuts_way(door)));
    /// # Ok::<(), tapiti_gen::Error>(())
    /// ```
    pub fn cuts_way(&self, position: impl Into<IVec2>) -> bool {
        self.cuts_way_among(position.into(), 1, |tile| self.is_obstructed(tile))
    }

    /// As [`cuts_way`](Self::cuts_way), for a square of up to 256 tiles a side from its top left,
    /// where what `is_blocked` takes the place of the floor's things.
    pub fn cuts_way_among(
        &self,
        corner: IVec2,
        size: u32,
        is_blocked: impl Fn(IVec2) -> bool,
    ) -> bool {
        let (Some(region), size) = (self.get(corner).region(), size.min(256)) else { return false };
        let is_passable = |position: IVec2| {
            let tile = self.get(position);
            (tile.is_walkable() || tile.crossed_with().is_some())
                && (position - corner).as_uvec2().max_element() >= size
                && self.furniture_at(position).is_none()
                && !is_blocked(position)
        };
        let is_within = |tile: IVec2| self.get(tile).region() == Some(region);
        let is_needed = |tile| self.fixtures.signs.contains_key(&self.canvas.index(tile));
        if square(corner, size).any(|tile| is_within(tile) && is_needed(tile)) {
            return true;
        }
        let sides = |tile| neighbours(tile, Alphabet::Four);
        let around = || square(corner, size).flat_map(sides).filter(|&tile| is_passable(tile));
        if size == 1
            && groups_around(corner, |tile| is_within(tile) && is_passable(tile)) <= 1
            && around().all(is_within)
        {
            return false;
        }
        // A door or a chasm may be reached from the region, but is no way back into it.
        let mut unmet = Vec::from_iter(around());
        let Some(first) =
            unmet.iter().rposition(|&it| is_within(it)).or(unmet.len().checked_sub(1))
        else {
            return false;
        };
        if unmet.len() > 1 && unmet.iter().any(|&tile| !sides(tile).any(is_passable)) {
            return true;
        }
        let mut is_met = vec![0_u64; self.canvas.codes.len().div_ceil(64)];
        let mut meet = |tile: IVec2| {
            let (word, bit) = (self.canvas.index(tile) / 64, self.canvas.index(tile) % 64);
            let was_met = is_met[word] >> bit & 1 == 1;
            is_met[word] |= 1 << bit;
            !was_met
        };
        // Hadlock's search, which first takes the steps that lead toward its aim.
        let mut queue = VecDeque::from([unmet[first]]);
        meet(unmet[first]);
        while let Some(from) = queue.pop_front() {
            unmet.retain(|&tile| tile != from);
            let Some(&aim) = unmet.first() else { return false };
            let (code, leads_out) = (self.canvas.code(from), is_within(from));
            for to in sides(from) {
                let leads_on = leads_out || code == self.canvas.code(to);
                if leads_on && self.has(to) && meet(to) && is_passable(to) {
                    match to.manhattan_distance(aim) < from.manhattan_distance(aim) {
                        true => queue.push_front(to),
                        false => queue.push_back(to),
                    }
                }
            }
        }
        true
    }
}
