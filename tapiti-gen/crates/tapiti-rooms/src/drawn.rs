//! Rooms from [`Art`], for the reader of an editor's files.
//!
//! Its classes and properties mean what they do in a file of Tiled: see `Template::from_tiled`.

#[cfg(feature = "tiled-rooms")]
mod convert;
#[cfg(feature = "tiled-rooms")]
mod counts;
#[cfg(feature = "tiled-rooms")]
mod layers;
#[cfg(feature = "tiled-rooms")]
mod mend;
mod settings;
mod shapes;
mod signs;
#[cfg(feature = "tiled-rooms")]
mod tmx;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use tapiti_core::{Sort, Terrain};
use tapiti_geom::{Bounds, IVec2};

use self::settings::{Settings, is_named};
use crate::art::{Art, Content};
use crate::{Repeat, RoomError, RoomFault, RoomSet, SetOptions, Template};

/// What is wrong with one file.
type Fault = String;

impl RoomSet {
    /// The set of these rooms, in the order of their names.
    ///
    /// # Errors
    ///
    /// With the faults that are given, and those of [`with_options`](Self::with_options); or if two
    /// rooms differ in the size of their tiles or in a property of the whole set.
    pub fn of_drawn(
        drawn: impl IntoIterator<Item = Result<Drawn, RoomFault>>,
    ) -> Result<Self, RoomError> {
        let (mut rooms, mut faults) = (Vec::new(), Vec::new());
        for room in drawn.into_iter().take(Self::MAX_ROOMS + 1) {
            match room {
                Ok(room) => rooms.push(room),
                Err(fault) => faults.push(fault),
            }
        }
        rooms.order_by_cached(|room| room.template.name.clone());
        let tile_size = |room: &Drawn| room.template.art.as_ref().map(|art| art.tile_size);
        agreed(&rooms, "tile size", tile_size, &mut faults);
        let door_width = agreed(&rooms, "door_width", |it| it.door_width, &mut faults).unwrap_or(1);
        let corridor_width = agreed(&rooms, "corridor_width", |it| it.corridor_width, &mut faults);
        let repeat = agreed(&rooms, "repeat", |it| it.repeat, &mut faults).unwrap_or_default();
        let mut terrain =
            Vec::from_iter(rooms.iter().flat_map(|room| room.terrain.iter().cloned()));
        terrain.order_by_cached(Clone::clone);
        terrain.dedup();
        let corridor_width = corridor_width.unwrap_or(door_width);
        let options = SetOptions { door_width, corridor_width, terrain, repeat };
        let set = Self::with_options(rooms.into_iter().map(|room| room.template), options);
        faults.extend(set.as_ref().err().into_iter().flat_map(RoomError::faults).cloned());
        faults.order_by_cached(|fault| fault.room().map(String::from));
        RoomError::unless_empty(faults).and(set)
    }
}

/// What the first room says that says anything. The first that differs is at fault.
fn agreed<T: PartialEq + Display>(
    rooms: &[Drawn],
    what: &str,
    of: impl Fn(&Drawn) -> Option<T>,
    faults: &mut Vec<RoomFault>,
) -> Option<T> {
    let mut given = rooms.iter().filter_map(|room| Some((&room.template.name, of(room)?)));
    let (first, value) = given.next()?;
    if let Some((name, other)) = given.find(|it| it.1 != value) {
        let fault = format!("its {what} is {other}, but that of {first:?} is {value}; use one");
        faults.push(RoomFault::of_room(name, fault));
    }
    Some(value)
}

/// A room, with what its file says of the whole set.
#[derive(Clone, Debug)]
pub struct Drawn {
    /// The room, whose art is cropped to its map.
    pub template: Template,
    /// The first and the last tile of that map in the art as it was given.
    pub bounds: Bounds,
    door_width: Option<u32>,
    corridor_width: Option<u32>,
    repeat: Option<Repeat>,
    terrain: Vec<Terrain>,
}

/// The properties of a map that are for us.
const SETTINGS: [&str; 10] = [
    "tags",
    "turn",
    "mirror",
    "weight",
    "most",
    "enclose",
    "pockets",
    "door_width",
    "corridor_width",
    "repeat",
];

impl Drawn {
    /// The room that some art shows.
    ///
    /// # Errors
    ///
    /// If it has no floor, or a property has a value that it cannot have.
    pub fn new(name: &str, art: Art) -> Result<Self, RoomFault> {
        Self::of_art(name, art).map_err(|fault| RoomFault::of_room(name, fault))
    }

    fn of_art(name: &str, mut art: Art) -> Result<Self, Fault> {
        let mut template = Template::new(name, "");
        let is_ours = |property: &_| SETTINGS.iter().any(|name| is_named(property, name));
        let ours = Vec::from_iter(art.properties.extract_if(.., |it| is_ours(it)));
        let settings = Settings(&ours);
        let tags = settings.text("tags")?.unwrap_or_default();
        let tags = tags.split(',').map(str::trim).filter(|tag| !tag.is_empty());
        template.tags = tags.map(String::from).collect();
        template.turn = settings.flag("turn")?.unwrap_or(true);
        template.mirror = settings.flag("mirror")?.unwrap_or(true);
        template.enclose = settings.flag("enclose")?.unwrap_or(false);
        template.pockets = settings.flag("pockets")?.unwrap_or(false);
        template.weight = settings.get("weight", "a number")?.unwrap_or(1.0);
        template.most = settings.whole("most")?;

        let (bounds, terrain) = signs::write(&art, &mut template)?;
        let bounds = bounds.grown(template.enclose.into());
        crop(&mut art, bounds.min(), bounds.size().as_ivec2() + 1);
        template.art = Some(art);
        Ok(Self {
            template,
            bounds,
            door_width: settings.whole("door_width")?,
            corridor_width: settings.whole("corridor_width")?,
            repeat: settings.get("repeat", "`freely` or `apart`")?,
            terrain,
        })
    }
}

/// Makes `corner` the origin.
fn crop(art: &mut Art, corner: IVec2, size: IVec2) {
    art.size = size.to_array().map(|side| side as u16);
    for (_, content) in &mut art.layers {
        for axis in 0..2 {
            let pixels = f64::from(corner[axis]) * f64::from(art.tile_size);
            match content {
                Content::Tiles(cells) => {
                    cells
                        .iter_mut()
                        .for_each(|it| it.0[axis] = it.0[axis].saturating_sub(corner[axis] as i16));
                }
                Content::Objects(list) => {
                    list.iter_mut().for_each(|it| it.position[axis] -= pixels);
                }
            }
        }
    }
}
