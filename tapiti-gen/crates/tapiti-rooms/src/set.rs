//! Hand-made rooms, read from text and prepared for layout.

use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use tapiti_core::{OrdSet, Sort, Terrain, named};

use crate::error::{RoomError, RoomFault};
use crate::map::Text;
use crate::prepared::Prepared;
use crate::template::Template;

/// Hand-made rooms that are checked and prepared, to be used for any number of seeds.
///
/// Cloning it is cheap. With the `serde` feature it is read from a file with any of the
/// [`SetOptions`] and a list of `rooms`, each with the fields of a [`Template`].
///
/// ```
/// use tapiti_gen::design::{Template, RoomSet};
///
/// let cell = Template::new("cell", "####\n#..#\n#..#\n####");
/// let ruin = Template::new("ruin", "####\n#..#\n#...\n####");
/// assert_eq!(RoomSet::new([cell.clone()])?.rooms()[0].name, "cell");
/// assert_eq!(
///     RoomSet::new([cell, ruin]).unwrap_err().to_string(),
///     "the room \"ruin\", line 3, column 4: there is a gap in the wall here; close it with `#` or `+`, or set `enclose = true`",
/// );
/// # Ok::<(), tapiti_gen::design::RoomError>(())
/// ```
#[derive(Clone)]
pub struct RoomSet {
    options: Arc<SetOptions>,
    rooms: Arc<[Template]>,
    /// One for each of `rooms`.
    prepared: Arc<[Prepared]>,
}

/// What holds for all the rooms of a [`RoomSet`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SetOptions {
    /// How many tiles wide a door is, from 1 to 4. A shorter row of `+` makes a narrower one.
    pub door_width: u32,
    /// How many tiles wide a corridor is, from that to 4.
    pub corridor_width: u32,
    /// The game's own kinds of terrain, for [legends](crate::Meaning::Terrain) to name. In a file it is a
    /// table by name, each with any of `walkable`, `blocks_sight` and `crossed_with`.
    pub terrain: Vec<Terrain>,
    /// How rooms are used again.
    pub repeat: Repeat,
}

impl Default for SetOptions {
    fn default() -> Self {
        Self { door_width: 1, corridor_width: 1, terrain: Vec::new(), repeat: Repeat::Freely }
    }
}

named! {
    /// How a floor uses the rooms of a set again.
    #[derive(Default)]
    "way to repeat" Repeat {
        /// Each place draws its room by the weights alone.
        #[default]
        Freely = "freely",
        /// Every room that suits is used before any is again, and no two copies of one are joined,
        /// where there is a choice.
        Apart = "apart",
    }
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
        Self::with_options(
            rooms,
            SetOptions { door_width, corridor_width, ..SetOptions::default() },
        )
    }

    /// A set with terrain of its own, or any other option.
    ///
    /// # Errors
    ///
    /// As [`with_widths`](Self::with_widths); or if two kinds of terrain have the same name.
    pub fn with_options(
        rooms: impl IntoIterator<Item = Template>,
        mut options: SetOptions,
    ) -> Result<Self, RoomError> {
        options.terrain.order_by_cached(Clone::clone);
        options.check()?;
        let rooms: Arc<[Template]> = rooms.into_iter().take(Self::MAX_ROOMS + 1).collect();
        let tiles = rooms.iter().map(|room| Text::of(room).size().element_product() as usize);
        for (what, count, limit) in
            [("rooms", rooms.len(), Self::MAX_ROOMS), ("tiles", tiles.sum(), Self::MAX_TILES)]
        {
            if count > limit {
                let fault = format!("a set holds at most {limit} {what}; split it by floor");
                return Err(RoomFault::of_set(fault).into());
            }
        }
        let (mut names, mut prepared, mut faults) = (OrdSet::new(), Vec::new(), Vec::new());
        for room in rooms.iter() {
            faults.extend(check_fields(room).err());
            if !names.insert(&room.name) {
                faults
                    .push(RoomFault::of_room(&room.name, "another room has this name; rename one"));
            }
            match Prepared::new(room, &options.terrain, options.door_width) {
                Ok(room) => prepared.push(room),
                Err(more) => faults.extend(more),
            }
        }
        RoomError::unless_empty(faults)?;
        Ok(Self { options: options.into(), rooms, prepared: prepared.into() })
    }

    /// What holds for all its rooms, with the terrain in the order of its names.
    pub fn options(&self) -> &SetOptions {
        &self.options
    }

    /// Its rooms, as they were given.
    pub fn rooms(&self) -> &[Template] {
        &self.rooms
    }

    /// How many tiles wide each door is.
    pub fn door_width(&self) -> u32 {
        self.options.door_width
    }

    /// How many tiles wide each corridor is.
    pub fn corridor_width(&self) -> u32 {
        self.options.corridor_width
    }

    /// What the map of each of its rooms says, in the order of [`rooms`](Self::rooms).
    pub fn prepared(&self) -> &[Prepared] {
        &self.prepared
    }
}

impl SetOptions {
    fn check(&self) -> Result<(), RoomFault> {
        let Self { door_width, corridor_width, .. } = *self;
        for (field, width, least) in
            [("door_width", door_width, 1), ("corridor_width", corridor_width, door_width)]
        {
            let most = RoomSet::MAX_WIDTH;
            if !(least..=most).contains(&width) {
                return Err(RoomFault::of_set(format!(
                    "{field} is {width}, but must be from {least} to {most}"
                )));
            }
        }
        match self.terrain.windows(2).find(|pair| pair[0].name() == pair[1].name()) {
            Some(pair) => Err(RoomFault::of_set(format!(
                "two kinds of terrain are named {:?}",
                pair[0].name()
            ))),
            None => Ok(()),
        }
    }
}

/// A kind of terrain as a file describes it.
#[cfg(any(feature = "serde", feature = "drawn"))]
pub(crate) fn own_terrain(
    name: alloc::string::String,
    is_walkable: bool,
    blocks_sight: bool,
    crossed_with: Option<alloc::string::String>,
) -> Result<Terrain, alloc::string::String> {
    use tapiti_core::Footing;

    if is_walkable && crossed_with.is_some() {
        return Err(format!("the terrain {name:?} is `walkable`, so it needs no `crossed_with`"));
    }
    let plain = Terrain::new(name, if is_walkable { Footing::Walkable } else { Footing::Blocked });
    let terrain = crossed_with.into_iter().fold(plain, Terrain::crossed_by);
    Ok(if blocks_sight { terrain.opaque() } else { terrain })
}

fn check_fields(room: &Template) -> Result<(), RoomFault> {
    /// With the least weight of a millionth, this spans more than any floor can show.
    const MAX_WEIGHT: f64 = 1e6;

    let fault = if !(0.0..=MAX_WEIGHT).contains(&room.weight) {
        format!("its weight is {}, but must be from 0 to {MAX_WEIGHT}", room.weight)
    } else if let Some(sign) = room.legend.keys().find(|&&sign| sign.is_whitespace() && sign != ' ')
    {
        format!("its legend has {sign:?}, which cannot be seen; use another sign")
    } else {
        return Ok(());
    };
    Err(RoomFault::of_room(&room.name, fault))
}

/// No rooms, with doors and corridors one tile wide.
impl Default for RoomSet {
    fn default() -> Self {
        Self { options: Arc::default(), rooms: Arc::new([]), prepared: Arc::new([]) }
    }
}

impl PartialEq for RoomSet {
    fn eq(&self, other: &Self) -> bool {
        (&self.options, &self.rooms) == (&other.options, &other.rooms)
    }
}

impl fmt::Debug for RoomSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("RoomSet")
            .field("options", &self.options)
            .field("rooms", &self.rooms)
            .finish_non_exhaustive()
    }
}
