//! What a layout is asked for.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use tapiti_arrange::Plan;
use tapiti_core::{ParamsError, require};
use tapiti_flow::LinkBy;
use tapiti_geom::{Direction, UVec2};
use tapiti_rooms::RoomSet;

use crate::edit::Edit;
use crate::look::Look;
use crate::looks;
use crate::prepared::Prepared;

/// The rooms to build a flow from, and the map to build it on. The default is a keep of any size.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct LayoutParams {
    /// The hand-made rooms.
    pub rooms: RoomSet,
    /// How rooms are generated for the places that ask for no hand-made one. Hand-made rooms without
    /// tags are drawn among them, against a weight of 1.
    ///
    /// With `None`, those places take only such hand-made rooms; or, if there are no hand-made rooms
    /// at all, the floor is a keep.
    pub look: Option<Look>,
    /// Other looks, each for the places that answer to a word. The first of these that has a look
    /// counts: a place's name, its tags, its role, its pattern, and the items of its zone from the last.
    pub looks_for: BTreeMap<String, Look>,
    /// How places are joined where a door does not say, in place of what the flow says.
    pub links: Option<LinkBy>,
    /// The most tiles between the two doors of a corridor. With `None`, any length will do.
    pub longest_corridor: Option<u32>,
    /// The map's width and height in tiles, walls included. With `None`, it is as large as it must be.
    pub fit: Option<UVec2>,
    /// The tile on which the player starts.
    pub start_at: Option<UVec2>,
    /// The tile on which the stairs should be.
    pub stairs_at: Option<UVec2>,
    /// Places, each with the tile on which its centre should be. A word that is no place's name stands
    /// for the first with that tag, role or pattern.
    pub pins: BTreeMap<String, UVec2>,
    /// The side from which a way should lead in from outside: north, east, south or west.
    pub entrance: Option<Direction>,
    /// Changes to the layout of each seed, in order.
    pub edits: Vec<Edit>,
    pub(crate) prepared: Prepared,
}

impl LayoutParams {
    /// The most tiles along a side of the map.
    pub const MAX_SIDE: u32 = Plan::MAX_SIDE;

    pub(crate) fn check_ranges(&self) -> Result<(), ParamsError> {
        let size = self.fit.unwrap_or(UVec2::splat(Self::MAX_SIDE));
        require!(
            size.min_element() >= 3 && size.max_element() <= Self::MAX_SIDE,
            "fit",
            format_args!("{}x{}", size.x, size.y),
            "each side must be from 3 to {} tiles",
            Self::MAX_SIDE
        );
        let ends = [("start_at", self.start_at), ("stairs_at", self.stairs_at)];
        let pins = self.edits.iter().flat_map(|edit| &edit.pins).chain(&self.pins);
        for (field, tile) in ends.into_iter().chain(pins.map(|(_, &tile)| ("pins", Some(tile)))) {
            let Some(tile) = tile else { continue };
            require!(
                tile.min_element() >= 1 && tile.cmplt(size - 1).all(),
                field,
                format_args!("{},{}", tile.x, tile.y),
                "must leave room for a wall around it: from 1,1 to {},{}",
                size.x - 2,
                size.y - 2
            );
        }
        require!(
            self.longest_corridor != Some(0),
            "longest_corridor",
            0,
            "must be at least 1; for no corridors, set links to `door`"
        );
        if let Some(side) = self.entrance {
            require!(!side.is_diagonal(), "entrance", side, "must be north, east, south or west");
        }
        let (count, most) = (self.edits.len(), Edit::MAX_COUNT);
        require!(count <= most, "edits", format_args!("{count} long"), "may have at most {most}");
        require!(
            !self.edits.iter().any(Edit::is_empty),
            "edits",
            "given one that changes nothing",
            "each needs `reroll`, `keep`, `blueprint` or `pins`"
        );
        Ok(())
    }

    /// How many tiles wide a door is, where its site does not say.
    pub(crate) fn door_width(&self) -> u32 {
        if self.rooms.rooms().is_empty() {
            looks::corridor_width(self)
        } else {
            self.rooms.door_width()
        }
    }
}
