//! An opening in a wall, which can be widened.

use tapiti_geom::IVec2;

use super::ground::{Ground, Owner};
use super::hollow::FINE;
use super::sheet::SIDES;

/// A row of door tiles in the wall of a room.
#[derive(Clone, Copy)]
pub(super) struct Mouth {
    pub(super) ends: [IVec2; 2],
    pub(super) inward: IVec2,
}

impl Mouth {
    /// The whole row that these tiles are part of.
    pub(super) fn new(ground: &Ground, door: &[IVec2], room: Owner) -> Option<Self> {
        let &tile = door.first()?;
        let inward = SIDES.into_iter().find(|&side| ground.owner(tile + side) == room)?;
        let ends = [inward.perp(), -inward.perp()].map(|along| {
            let length =
                (1..).take_while(|&it| ground.owner(tile + along * it) == ground.owner(tile));
            tile + along * length.count() as i32
        });
        Some(Self { ends, inward })
    }

    pub(super) fn middle(&self) -> IVec2 {
        (self.ends[0] + self.ends[1]) * FINE / 2
    }

    pub(super) fn width(&self) -> i32 {
        (self.ends[0] - self.ends[1]).abs().element_sum() + 1
    }

    /// Adds up to so many tiles, at either end by turns.
    pub(super) fn widen(&mut self, ground: &mut Ground, tiles: i32) {
        (0..tiles as usize).for_each(|turn| self.extend(ground, turn % 2, |_| true));
    }

    /// Adds a tile at one end if it can, and opens the rock before and behind that for those owners
    /// that `may_grow`.
    pub(super) fn extend(
        &mut self,
        ground: &mut Ground,
        end: usize,
        may_grow: impl Fn(Owner) -> bool,
    ) {
        let (along, end) = (self.inward.perp() * [1, -1][end], &mut self.ends[end]);
        let mut extend = |from: IVec2| match ground.owner(from) {
            owner if may_grow(owner) => ground.open(from + along, owner),
            owner => ground.owner(from + along) == owner,
        };
        if extend(*end + self.inward) && extend(*end - self.inward) && extend(*end) {
            *end += along;
            ground.pin_around(*end);
        }
    }
}
