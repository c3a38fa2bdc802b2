//! Reads rooms that were drawn in the Tiled editor.

mod convert;
mod counts;
mod layers;

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use std::io::{self, Cursor};
use std::path::Path;
use std::{fs, panic};

use tapiti_geom::IVec2;
use tiled::{Loader, Map, Orientation, PropertyValue};

use super::art::{Art, Content, Figure, Part};
use super::rooms::{RoomError, RoomSet, Template};

/// What is wrong with one file.
type Fault = String;

#[cfg_attr(docsrs, doc(cfg(feature = "tiled-rooms")))]
impl RoomSet {
    /// Reads [rooms drawn in Tiled](Template::from_tiled), one from each `.tmx` file.
    ///
    /// The rooms are in the order of their names, so the order of the files changes no floor. A map's
    /// properties `door_width` and `corridor_width` are for the whole set.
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
    /// the size of their tiles or in a width.
    pub fn from_tiled(
        files: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Self, RoomError> {
        let files = files.into_iter().take(Self::MAX_ROOMS + 1);
        let mut rooms =
            files.map(|path| Drawn::read(path.as_ref())).collect::<Result<Vec<_>, _>>()?;
        rooms.sort_by(|a, b| a.template.name.cmp(&b.template.name));
        let agreed = |what: &str, of: fn(&Drawn) -> Option<u32>| {
            let mut given = rooms.iter().filter_map(|room| Some((&room.template.name, of(room)?)));
            let Some((first, value)) = given.next() else { return Ok(None) };
            let Some((name, other)) = given.find(|it| it.1 != value) else {
                return Ok(Some(value));
            };
            let fault = format!("its {what} is {other}, but that of {first:?} is {value}; use one");
            Err(RoomError::of_room(name, fault))
        };
        agreed("tile size", |room| room.template.art.as_ref().map(|art| art.tile_size.into()))?;
        let door_width = agreed("door_width", |room| room.door_width)?.unwrap_or(1);
        let corridor_width = agreed("corridor_width", |room| room.corridor_width)?;
        let templates = rooms.into_iter().map(|room| room.template);
        Self::with_widths(templates, door_width, corridor_width.unwrap_or(door_width))
    }
}

#[cfg_attr(docsrs, doc(cfg(feature = "tiled-rooms")))]
impl Template {
    /// Reads a room, with its [`art`](Self::art), from a `.tmx` file of the
    /// [Tiled](https://www.mapeditor.org) editor. Its name is the file's, less the extension.
    ///
    /// A tile means what its class says, or else what its layer's class or name says, in any letter
    /// case and with or without an `s`. Any other tile is decoration.
    ///
    /// | Word | The tile is |
    /// |---|---|
    /// | `floor` | Floor |
    /// | `obstacle` | An obstacle |
    /// | `wall` | Wall |
    /// | `door` | Wall where a door may go. It shows only if one does, and then the wall does not |
    ///
    /// A point on the floor is a marker, named by its name or else its class. The map's properties
    /// `tags` (with commas between), `turn`, `mirror`, `weight` and `most` set those fields.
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
}

impl Drawn {
    fn read(path: &Path) -> Result<Self, RoomError> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        // The loader may trust other numbers in a file than those that `counts` checks.
        let read = panic::catch_unwind(|| Self::of_map(&name, &load(path)?));
        read.unwrap_or_else(|_| Err("its file is damaged; save it again in Tiled".into()))
            .map_err(|fault| RoomError::of_room(&name, fault))
    }

    fn of_map(name: &str, map: &Map) -> Result<Self, Fault> {
        let mut art = layers::read(map)?;
        let parts = parts(&art);
        if !parts.values().any(|&part| part == Part::Floor) {
            return Err("it has no floor; name a layer `floor`, or give tiles that class".into());
        }
        let mut template = Template::new(name, "");
        let corner = sign_map(&art, &parts, &mut template)?;
        let far = parts.keys().map(|&[y, x]| IVec2::new(x, y)).fold(corner, IVec2::max);
        layers::crop(&mut art, corner, far + 1 - corner);
        template.art = Some(art);

        let tags = setting::<String>(map, "tags", "text")?.unwrap_or_default();
        let tags = tags.split(',').map(str::trim).filter(|tag| !tag.is_empty());
        template.tags = tags.map(String::from).collect();
        let flag = |name| setting(map, name, "true or false").map(|it| it.unwrap_or(true));
        (template.turn, template.mirror) = (flag("turn")?, flag("mirror")?);
        template.weight = setting(map, "weight", "a number")?.unwrap_or(1.0);
        let whole = |name| setting(map, name, "a whole number from 0");
        template.most = whole("most")?;
        Ok(Self {
            template,
            door_width: whole("door_width")?,
            corridor_width: whole("corridor_width")?,
        })
    }
}

fn load(path: &Path) -> Result<Map, Fault> {
    let map =
        Loader::with_reader(read_checked).load_tmx_map(path).map_err(|error| match error {
            tiled::Error::ResourceLoadingError { path, err } => {
                format!("cannot read {}: {err}", path.display())
            }
            error => format!("cannot read {}: {error}", path.display()),
        })?;
    let is_square = map.tile_width == map.tile_height && (1..=4096).contains(&map.tile_width);
    if map.orientation != Orientation::Orthogonal || !is_square {
        return Err("its map must be orthogonal, with square tiles of up to 4096 pixels".into());
    }
    Ok(map)
}

/// A map, or a tileset or a template that it names.
fn read_checked(path: &Path) -> io::Result<Cursor<String>> {
    let text = fs::read_to_string(path)?;
    if text.trim_start_matches(['\u{FEFF}', ' ', '\r', '\n']).starts_with('{') {
        let fault = "it is in Tiled's JSON; save it as TMX, and its tilesets as TSX";
        return Err(io::Error::other(fault));
    }
    counts::check(&text).map_err(io::Error::other)?;
    Ok(Cursor::new(text))
}

/// A property of the map, whichever type the artist gave it.
fn setting<T: core::str::FromStr>(
    map: &Map,
    name: &str,
    must_be: &str,
) -> Result<Option<T>, Fault> {
    let is_named = |key: &&String| key.trim().replace('-', "_").eq_ignore_ascii_case(name);
    let Some(key) = map.properties.keys().filter(is_named).min() else { return Ok(None) };
    let text = match &map.properties[key] {
        PropertyValue::BoolValue(value) => Some(value.to_string()),
        PropertyValue::IntValue(value) => Some(value.to_string()),
        PropertyValue::FloatValue(value) => Some(value.to_string()),
        PropertyValue::StringValue(value) => Some(value.trim().into()),
        _ => None,
    };
    let value = text.and_then(|it| it.parse().or_else(|_| it.to_lowercase().parse()).ok());
    value.map(Some).ok_or_else(|| format!("its property `{name}` must be {must_be}"))
}

/// What each tile is, by row and then column.
fn parts(art: &Art) -> BTreeMap<[i32; 2], Part> {
    let mut parts = BTreeMap::new();
    for (layer, content) in &art.layers {
        let Content::Tiles(cells) = content else { continue };
        for &([x, y], stamp) in cells {
            let Some(part) = art.part_of(layer, stamp) else { continue };
            let counted = parts.entry([y.into(), x.into()]).or_insert(part);
            *counted = part.max(*counted);
        }
    }
    parts
}

/// Writes the template's map and legend, and gives the tile at that map's top left.
fn sign_map(
    art: &Art,
    parts: &BTreeMap<[i32; 2], Part>,
    template: &mut Template,
) -> Result<IVec2, Fault> {
    let mut signs: BTreeMap<_, _> =
        parts.iter().map(|(&at, &part)| (at, ['.', 'o', '#', '+'][part as usize])).collect();
    let mut unused = ('A'..='Z').chain('\u{4E00}'..='\u{9FFF}');
    let objects = art.layers.iter().flat_map(|(_, content)| match content {
        Content::Objects(objects) => objects.as_slice(),
        Content::Tiles(_) => &[],
    });
    for point in objects.filter(|object| object.form == Figure::Point) {
        let name = if point.name.is_empty() { &*point.class } else { &point.name };
        let [x, y] = point.position.map(|it| (it / f64::from(art.tile_size)).floor() as i32);
        if let Some(sign) = signs.get_mut(&[y, x]).filter(|it| **it == '.' && !name.is_empty()) {
            let known = template.legend.iter().find(|it| it.1 == name).map(|it| *it.0);
            *sign = known.or_else(|| unused.next()).ok_or("it has too many kinds of marker")?;
            template.legend.insert(*sign, name.into());
        }
    }
    let corner = parts.keys().map(|&[y, x]| IVec2::new(x, y)).fold(IVec2::MAX, IVec2::min);
    let mut rows = vec![];
    for ([y, x], sign) in signs {
        let (column, row) = ((x - corner.x) as usize, (y - corner.y) as usize);
        if column.max(row) >= RoomSet::MAX_SIDE {
            return Err(format!("it is more than {} tiles across; split it", RoomSet::MAX_SIDE));
        }
        rows.resize(row + 1, vec![]);
        rows[row].resize(column, ' ');
        rows[row].push(sign);
    }
    template.map = rows.into_iter().map(String::from_iter).collect::<Vec<_>>().join("\n");
    Ok(corner)
}
