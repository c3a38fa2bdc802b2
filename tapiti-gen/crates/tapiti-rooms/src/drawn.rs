//! Reads rooms that were drawn in the Tiled editor.

mod convert;
mod counts;
mod layers;
mod mend;
mod settings;
mod shapes;
mod signs;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;
use core::fmt::Display;
use std::io::{self, Cursor};
use std::path::Path;
use std::{fs, panic};

use tapiti_core::Terrain;
use tiled::{Loader, Map, Orientation};

use self::mend::Enums;
use self::settings::{Settings, is_named};
use crate::{Repeat, RoomError, RoomFault, RoomSet, SetOptions, Template};

/// What is wrong with one file.
type Fault = String;

#[cfg_attr(docsrs, doc(cfg(feature = "tiled-rooms")))]
impl RoomSet {
    /// Reads [rooms drawn in Tiled](Template::from_tiled), one from each `.tmx` file.
    ///
    /// The rooms are in the order of their names, so the order of the files changes no floor. A map's
    /// properties `door_width`, `corridor_width` and `repeat` are for the whole set.
    ///
    /// ```no_run
    /// use tapiti_gen::design::{Design, RoomSet};
    /// # let blueprint = tapiti_gen::blueprint::Blueprint::new("gate", "exit");
    ///
    /// let rooms = RoomSet::from_tiled(["rooms/hall.tmx", "rooms/shrine.tmx"])?;
    /// let floor = Design::new(blueprint).rooms(rooms).generate(7)?;
    /// floor.tiled_export(None)?.save("level.tmx")?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Template::from_tiled`] and [`with_widths`](Self::with_widths); or if two maps differ in
    /// the size of their tiles or in one of those properties. The error lists the faults of all the files.
    pub fn from_tiled(
        files: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Self, RoomError> {
        let files = files.into_iter().take(Self::MAX_ROOMS + 1);
        let (mut rooms, mut faults) = (Vec::new(), Vec::new());
        for path in files {
            match Drawn::read(path.as_ref()) {
                Ok(room) => rooms.push(room),
                Err(fault) => faults.push(fault),
            }
        }
        rooms.sort_by(|a, b| a.template.name.cmp(&b.template.name));
        let tile_size = |room: &Drawn| room.template.art.as_ref().map(|art| art.tile_size);
        agreed(&rooms, "tile size", tile_size, &mut faults);
        let door_width = agreed(&rooms, "door_width", |it| it.door_width, &mut faults).unwrap_or(1);
        let corridor_width = agreed(&rooms, "corridor_width", |it| it.corridor_width, &mut faults);
        let repeat = agreed(&rooms, "repeat", |it| it.repeat, &mut faults).unwrap_or_default();
        let mut terrain =
            Vec::from_iter(rooms.iter().flat_map(|room| room.terrain.iter().cloned()));
        terrain.sort();
        terrain.dedup();
        let corridor_width = corridor_width.unwrap_or(door_width);
        let options = SetOptions { door_width, corridor_width, terrain, repeat };
        let set = Self::with_options(rooms.into_iter().map(|room| room.template), options);
        faults.extend(set.as_ref().err().into_iter().flat_map(RoomError::faults).cloned());
        faults.sort_by(|a, b| a.room().cmp(&b.room()));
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

#[cfg_attr(docsrs, doc(cfg(feature = "tiled-rooms")))]
impl Template {
    /// Reads a room, with its [`art`](Self::art), from a `.tmx` file of the
    /// [Tiled](https://www.mapeditor.org) editor. Its name is the file's, less the extension.
    ///
    /// A tile or a shape means what its class says, or else what its layer's class says, in any letter
    /// case and with or without an `s`. The first four words also count as the name of a layer or a
    /// group. Anything else is decoration, and so are the tiles of a hidden layer that says nothing.
    ///
    /// | Word | It is | Its properties |
    /// |---|---|---|
    /// | `floor`, `obstacle`, `wall` | Those | |
    /// | `door` | Wall where a door may go. It shows only if one does, and then the wall does not | `kind`, `width` |
    /// | `chasm` and the other built-in kinds | That terrain | |
    /// | `terrain` | Terrain of the game's own | `kind`; any of `walkable`, `blocks_sight`, `crossed_with` |
    /// | `holds` | Where the `start`, the `stairs` or an `item` goes | `kind` |
    /// | `marker` | A marker that no door opens onto | `kind` |
    /// | `one_of` | One of some terrain and `floor`, such as `obstacle, floor, floor` | `kind`, `each` |
    ///
    /// For the last four, the name of the object or the layer can stand for `kind`. Any other object
    /// with a name is a marker at its middle, and so is a point with only a class.
    ///
    /// The map's properties `tags` (with commas between), `turn`, `mirror`, `weight`, `most`, `enclose`
    /// and `pockets` set those fields. Its others reach the scene.
    ///
    /// # Errors
    ///
    /// If the file or one of its tilesets cannot be read, if its tiles are not square, if it has an
    /// image layer or no floor, or if one of those properties has a value that it cannot have.
    pub fn from_tiled(file: impl AsRef<Path>) -> Result<Self, RoomError> {
        Ok(Drawn::read(file.as_ref())?.template)
    }
}

/// A room, with what its file says of the whole set.
struct Drawn {
    template: Template,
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
    fn read(path: &Path) -> Result<Self, RoomFault> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        // The loader may trust other numbers in a file than those that `counts` checks.
        let read = panic::catch_unwind(|| {
            let (map, enums) = load(path)?;
            Self::of_map(&name, &map, &enums)
        });
        read.unwrap_or_else(|_| Err("its file is damaged; save it again in Tiled".into()))
            .map_err(|fault| RoomFault::of_room(&name, fault))
    }

    fn of_map(name: &str, map: &Map, enums: &Enums) -> Result<Self, Fault> {
        let (mut art, mut template) = (layers::read(map, enums)?, Template::new(name, ""));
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
        layers::crop(&mut art, bounds.min(), bounds.size().as_ivec2() + 1);
        template.art = Some(art);
        Ok(Self {
            template,
            door_width: settings.whole("door_width")?,
            corridor_width: settings.whole("corridor_width")?,
            repeat: settings.get("repeat", "`freely` or `apart`")?,
            terrain,
        })
    }
}

fn load(path: &Path) -> Result<(Map, Enums), Fault> {
    let enums = RefCell::default();
    let read = |file: &Path| read_checked(file, path, &mut enums.borrow_mut());
    let map = Loader::with_reader(read).load_tmx_map(path).map_err(|error| match error {
        tiled::Error::ResourceLoadingError { path, err } => {
            format!("cannot read {}: {err}", path.display())
        }
        error => format!(
            "cannot read {}: {error}; save it again in Tiled, with its layers as CSV",
            path.display()
        ),
    })?;
    let is_square = map.tile_width == map.tile_height && (1..=4096).contains(&map.tile_width);
    if map.orientation != Orientation::Orthogonal || !is_square {
        return Err("its map must be orthogonal, with square tiles of up to 4096 pixels".into());
    }
    Ok((map, enums.take()))
}

/// A `map`, or a tileset or a template that it names.
fn read_checked(path: &Path, map: &Path, enums: &mut Enums) -> io::Result<Cursor<String>> {
    let text = fs::read_to_string(path)?;
    if text.trim_start_matches(['\u{FEFF}', ' ', '\r', '\n']).starts_with('{') {
        let fault = "it is in Tiled's JSON; save it as TMX, and its tilesets as TSX";
        return Err(io::Error::other(fault));
    }
    // The loader gives a template's properties to the map's objects, so its paths must start there.
    let folder = path.with_file_name("");
    let from_map = folder.strip_prefix(map.with_file_name("")).unwrap_or(&folder);
    let from_map = if text.contains("<template") { from_map } else { Path::new("") };
    let text = mend::mended(&text, from_map, enums).unwrap_or(text);
    counts::check(&text).map_err(io::Error::other)?;
    Ok(Cursor::new(text))
}
