//! What a layout is asked for.

use alloc::collections::BTreeMap;
use alloc::string::String;

use tapiti_arrange::Plan;
use tapiti_core::{ParamsError, require};
use tapiti_flow::LinkBy;
use tapiti_geom::UVec2;
use tapiti_rooms::RoomSet;

use crate::look::Look;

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
        if let Some(tile) = self.start_at {
            require!(
                tile.min_element() >= 1 && tile.cmplt(size - 1).all(),
                "start_at",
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
        Ok(())
    }
}
