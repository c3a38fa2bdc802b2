//! Reads rooms that were drawn in the Tiled editor.

use alloc::format;
use alloc::string::String;
use core::cell::RefCell;
use std::io::{self, Cursor};
use std::path::Path;
use std::{fs, panic};

use tiled::{Loader, Map, Orientation};

use super::mend::{self, Enums};
use super::{Drawn, Fault, counts, layers};
use crate::{RoomError, RoomFault, RoomSet, Template};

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
        Self::of_drawn(files.into_iter().map(|path| read(path.as_ref())))
    }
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
        Ok(read(file.as_ref())?.template)
    }
}

fn read(path: &Path) -> Result<Drawn, RoomFault> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    // The loader may trust other numbers in a file than those that `counts` checks.
    let read = panic::catch_unwind(|| {
        let (map, enums) = load(path)?;
        Drawn::of_art(&name, layers::read(&map, &enums)?)
    });
    read.unwrap_or_else(|_| Err("its file is damaged; save it again in Tiled".into()))
        .map_err(|fault| RoomFault::of_room(&name, fault))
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
