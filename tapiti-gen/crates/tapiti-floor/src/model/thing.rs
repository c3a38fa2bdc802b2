//! Monsters, loot and props on their tiles.

use alloc::format;
use alloc::string::String;

use tapiti_geom::{Direction, IVec2, MAX_COORDINATE, UVec2};

use super::data::Data;
use super::ids::RoomId;

/// A monster, some loot or a prop. No gate asks for it, which sets it apart from an item.
///
/// A floor calls its room by id, and a [`Scene`](crate::Scene) by name. A file leaves out the
/// members from `size` on while they have their defaults.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Thing<Room = RoomId> {
    /// What it is.
    pub name: String,
    /// The rule that put it here.
    pub rule: String,
    /// The room that it stands in.
    pub room: Room,
    /// The top left of its square.
    pub tile: IVec2,
    /// Away from the wall that it stands by, or else toward the nearest door.
    pub facing: Direction,
    /// A number that the members of one draw share.
    pub group: u32,
    /// The side of its square, in tiles.
    #[cfg_attr(feature = "serde", serde(default = "one", deserialize_with = "size"))]
    pub size: u32,
    /// Whether the player must walk round it.
    #[cfg_attr(feature = "serde", serde(default))]
    pub blocks: bool,
    /// Whether it is a danger, which the players' map hides.
    #[cfg_attr(feature = "serde", serde(default))]
    pub hostile: bool,
    /// A sentence for the printed page.
    pub note: Option<String>,
    /// Any value of the game's own.
    pub data: Option<Data>,
}

impl Thing {
    /// The most things on a floor.
    pub const MAX_COUNT: usize = 1 << 17;
    /// The longest side of a square.
    pub const MAX_SIZE: u32 = 16;
    /// The most bytes of name, rule, note and data together, each of the data's values counting as
    /// one more. Every copy of a thing holds them all.
    pub const MAX_BULK: usize = 4096;

    /// One of a single tile that faces south, does not block and is harmless.
    pub fn new(name: impl Into<String>, room: RoomId, tile: impl Into<IVec2>) -> Self {
        Self {
            name: name.into(),
            rule: String::new(),
            room,
            tile: tile.into(),
            facing: Direction::South,
            group: 0,
            size: 1,
            blocks: false,
            hostile: false,
            note: None,
            data: None,
        }
    }

    /// Whether it keeps the limits above.
    ///
    /// # Errors
    ///
    /// A sentence on the first that it does not.
    pub fn check(&self) -> Result<(), String> {
        let Self { name, size, .. } = self;
        let data = self.data.as_ref().map_or(Some(0), |data| data.bulk(Data::MAX_DEPTH));
        let texts = name.len() + self.rule.len() + self.note.as_ref().map_or(0, String::len);
        let fault = match data.map(|data| data + texts) {
            None => format!(
                "has data that is nested over {} deep, or holds a number that is not finite",
                Data::MAX_DEPTH
            ),
            Some(bulk) if bulk > Self::MAX_BULK => format!(
                "has {bulk} bytes of name, note and data, but may have {}; look the rest up by name",
                Self::MAX_BULK
            ),
            _ if !(1..=Self::MAX_SIZE).contains(size) => {
                format!("has size {size}, but must have 1 to {}", Self::MAX_SIZE)
            }
            _ if self.tile.min_element() < 0 || self.tile.max_element() > MAX_COORDINATE => {
                format!("is at {}, which is off every map", self.tile)
            }
            _ => return Ok(()),
        };
        Err(format!("the thing {name:?} {fault}"))
    }

    /// The same in a scene whose tiles are `scale` times as fine.
    pub(crate) fn in_scene(self, room: String, scale: u32) -> Thing<String> {
        let Self { name, rule, facing, group, blocks, hostile, note, data, .. } = self;
        let tile = self.tile.saturating_mul(IVec2::splat(scale as i32));
        let size = self.size.saturating_mul(scale);
        Thing { name, rule, room, tile, facing, group, size, blocks, hostile, note, data }
    }
}

impl<Room> Thing<Room> {
    /// The tiles of its square, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = IVec2> + Clone + use<Room> {
        square(self.tile, self.size)
    }
}

/// The tiles of a square, from its top left in reading order.
#[inline]
pub fn square(corner: IVec2, size: u32) -> impl Iterator<Item = IVec2> + Clone {
    let count = size.saturating_mul(size);
    (0..count).map(move |at| corner.wrapping_add_unsigned(UVec2::new(at % size, at / size)))
}

#[cfg(feature = "serde")]
impl<Room: serde::Serialize> serde::Serialize for Thing<Room> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { name, rule, room, tile, facing, group, size, blocks, hostile, note, data } =
            self;
        let size = &Some(*size).filter(|&size| size != one());
        tapiti_core::write_fields!(
            serializer, "Thing": name, rule, room, tile, facing, group;
            size, blocks, hostile, note, data
        )
    }
}

#[cfg(feature = "serde")]
const fn one() -> u32 {
    1
}

#[cfg(feature = "serde")]
fn size<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    serde::Deserialize::deserialize(deserializer).map(|size: Option<u32>| size.unwrap_or(one()))
}
