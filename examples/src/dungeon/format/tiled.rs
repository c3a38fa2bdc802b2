//! Maps for Tiled, with their pictures beside them.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use tapiti_gen::export::TiledExport;

use crate::dungeon::source::Dungeon;
use crate::files::{self, Destination};

/// The map of each floor, ready to lie in the folder of `output`.
pub(super) fn maps<'a>(
    dungeon: &'a Dungeon,
    tile_size: Option<u32>,
    output: Option<&'a Path>,
) -> impl Iterator<Item = Result<TiledExport>> {
    let maps: Box<dyn Iterator<Item = _>> = match dungeon {
        Dungeon::Floor(floor) => Box::new([floor.tiled_export(tile_size)].into_iter()),
        Dungeon::Campaign(campaign) => Box::new(campaign.tiled_exports(tile_size)),
    };
    let folder = output.unwrap_or("".as_ref()).with_file_name("");
    maps.enumerate().map(move |(index, map)| {
        let mut map = map?;
        map.set_folder(&folder)?;
        for (name, png) in map.pictures() {
            let path = folder.join(name);
            // One that is there may have been painted over.
            if !path.try_exists().with_context(|| format!("cannot write {}", path.display()))? {
                Destination::new(&path).write(|sink| Ok(sink.write_all(&png)?))?;
            }
            if index == 0 {
                files::say(format_args!("keep the map beside its tileset, {}", path.display()));
            }
        }
        Ok(map)
    })
}
