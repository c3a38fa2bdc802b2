//! Maps for Tiled, with their pictures beside them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};

use super::floor_files::FloorFiles;
use crate::dungeon::source::Dungeon;

pub(super) fn write(
    dungeon: &Dungeon,
    tile_size: Option<u32>,
    is_json: bool,
    mut files: FloorFiles<'_, '_>,
) -> Result<()> {
    let maps: Box<dyn Iterator<Item = _>> = match dungeon {
        Dungeon::Floor(floor) => Box::new([floor.tiled_export(tile_size)].into_iter()),
        Dungeon::Campaign(campaign) => Box::new(campaign.tiled_exports(tile_size)),
    };
    let folder = files.output.file().unwrap_or("".as_ref()).with_file_name("");
    // The floors of a campaign may differ in the size of their tiles, and so in their tilesets.
    let (mut tilesets, mut missing) = (BTreeMap::new(), BTreeSet::new());
    for (floor, map) in maps.enumerate() {
        let mut map = map?;
        map.set_folder(&folder)?;
        missing.extend(map.missing_files().map(|path| path.to_string_lossy().into_owned()));
        tilesets.extend(map.pictures());
        files.write(
            floor,
            |sink| if is_json { sink.line(map.json()) } else { sink.line(map.tmx()) },
        )?;
    }
    for path in missing {
        files.tell(format!("note: the map refers to {path:?}, which is not there; export it from the folder where the floor was made"));
    }
    if files.output.path().is_some() && files.output.file().is_none() {
        let output = files.output;
        files.tell(format!("note: {output} is no file, so the map's tilesets are not written"));
        return Ok(());
    }
    for (name, png) in tilesets {
        let path = folder.join(name);
        // One that is there may have been painted over.
        if !path.try_exists().with_context(|| format!("cannot write {}", path.display()))? {
            files.add_picture(&path, &png)?;
        }
        files.tell(format!("keep the map beside its tileset, {}", path.display()));
    }
    Ok(())
}
