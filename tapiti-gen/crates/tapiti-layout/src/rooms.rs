//! Hand-made rooms, read from text and prepared for layout.

mod error;
mod map;
mod mask;
#[cfg(feature = "serde")]
mod spelling;
pub(crate) mod stencil;
mod template;

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

use tapiti_geom::IVec2;

pub use self::error::RoomError;
use self::stencil::Stencil;
pub use self::template::Template;

/// Hand-made rooms that are checked and prepared, to be used for any number of seeds.
///
/// Cloning it is cheap. With the `serde` feature it is read from a file with a `door_width`, a
/// `corridor_width` (both optional) and a list of `rooms`, each with the fields of a [`Template`].
///
/// ```
/// use tapiti_gen::design::{Template, RoomSet};
///
/// let cell = Template::new("cell", "####\n#..#\n#..#\n####");
/// let ruin = Template::new("ruin", "####\n#..#\n#...\n####");
/// assert_eq!(RoomSet::new([cell.clone()])?.rooms()[0].name, "cell");
/// assert_eq!(
///     RoomSet::new([cell, ruin]).unwrap_err().to_string(),
///     "the room \"ruin\", line 3, column 4: there is a gap in the wall here; close it with `#` or `+`",
/// );
/// # Ok::<(), tapiti_gen::design::RoomError>(())
/// ```
#[derive(Clone)]
pub struct RoomSet {
    door_width: u32,
    corridor_width: u32,
    rooms: Arc<[Template]>,
    /// One for each of `rooms`.
    prepared: Arc<[Prepared]>,
}

/// What a template's map says, with its top left at the origin.
pub(crate) struct Prepared {
    pub(crate) stencil: Stencil,
    pub(crate) markers: Vec<(String, IVec2)>,
}

impl RoomSet {
    /// The most rooms in a set. The largest games ship about two thousand for a floor.
    pub const MAX_ROOMS: usize = 4096;
    /// The most tiles along a side of a room, walls included: several screens.
    pub const MAX_SIDE: usize = 256;
    /// The most tiles in all the maps together, which keeps preparing them to about a second.
    pub const MAX_TILES: usize = 1 << 22;
    /// The widest door or corridor.
    pub const MAX_WIDTH: u32 = 4;

    /// A set whose doors and corridors are one tile wide.
    ///
    /// # Errors
    ///
    /// If a room is badly drawn, two have the same name, or a limit is passed.
    pub fn new(rooms: impl IntoIterator<Item = Template>) -> Result<Self, RoomError> {
        Self::with_widths(rooms, 1, 1)
    }

    /// A set whose doors and corridors are so many tiles wide.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new); or if a width is not from 1 to 4, or corridors are narrower than doors.
    pub fn with_widths(
        rooms: impl IntoIterator<Item = Template>,
        door_width: u32,
        corridor_width: u32,
    ) -> Result<Self, RoomError> {
        for (field, width, least) in
            [("door_width", door_width, 1), ("corridor_width", corridor_width, door_width)]
        {
            if !(least..=Self::MAX_WIDTH).contains(&width) {
                let most = Self::MAX_WIDTH;
                let fault = format!("{field} is {width}, but must be from {least} to {most}");
                return Err(RoomError::of_set(fault));
            }
        }
        let rooms: Arc<[Template]> = rooms.into_iter().take(Self::MAX_ROOMS + 1).collect();
        let too_many = |what, limit| {
            RoomError::of_set(format!("a set holds at most {limit} {what}; split it by floor"))
        };
        if rooms.len() > Self::MAX_ROOMS {
            return Err(too_many("rooms", Self::MAX_ROOMS));
        }
        let (mut names, mut maps, mut tiles) = (BTreeSet::new(), vec![], 0);
        for room in rooms.iter() {
            check_fields(room)?;
            if !names.insert(&room.name) {
                return Err(RoomError::of_room(
                    &room.name,
                    "another room has this name; rename one",
                ));
            }
            let map = map::Map::read(room, Self::MAX_SIDE)?;
            tiles += map.size().element_product() as usize;
            if tiles > Self::MAX_TILES {
                return Err(too_many("tiles", Self::MAX_TILES));
            }
            maps.push(map);
        }
        let prepare = |map: map::Map<'_>| {
            Ok(Prepared { stencil: map.stencil(door_width as i32)?, markers: map.into_markers() })
        };
        let prepared = maps.into_iter().map(prepare).collect::<Result<_, _>>()?;
        Ok(Self { door_width, corridor_width, rooms, prepared })
    }

    /// Its rooms, as they were given.
    pub fn rooms(&self) -> &[Template] {
        &self.rooms
    }

    /// How many tiles wide each door is.
    pub fn door_width(&self) -> u32 {
        self.door_width
    }

    /// How many tiles wide each corridor is.
    pub fn corridor_width(&self) -> u32 {
        self.corridor_width
    }

    pub(crate) fn prepared(&self) -> &[Prepared] {
        &self.prepared
    }
}

fn check_fields(room: &Template) -> Result<(), RoomError> {
    /// With the least weight of a millionth, this spans more than any floor can show.
    const MAX_WEIGHT: f64 = 1e6;

    let fault = if !(0.0..=MAX_WEIGHT).contains(&room.weight) {
        format!("its weight is {}, but must be from 0 to {MAX_WEIGHT}", room.weight)
    } else if let Some(sign) = room.legend.keys().find(|&&sign| map::is_reserved(sign)) {
        format!("its legend has {sign:?}, which has a meaning of its own; use another sign")
    } else {
        return Ok(());
    };
    Err(RoomError::of_room(&room.name, fault))
}

/// No rooms, with doors and corridors one tile wide.
impl Default for RoomSet {
    fn default() -> Self {
        Self { door_width: 1, corridor_width: 1, rooms: Arc::new([]), prepared: Arc::new([]) }
    }
}

impl PartialEq for RoomSet {
    fn eq(&self, other: &Self) -> bool {
        (self.door_width, self.corridor_width, &self.rooms)
            == (other.door_width, other.corridor_width, &other.rooms)
    }
}

impl fmt::Debug for RoomSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("RoomSet")
            .field("door_width", &self.door_width)
            .field("corridor_width", &self.corridor_width)
            .field("rooms", &self.rooms)
            .finish_non_exhaustive()
    }
}
