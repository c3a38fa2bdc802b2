//! What `--rooms` names.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use tapiti_gen::design::RoomSet;

use crate::files::{self, ldtk, tiled};

/// A file of rooms in text, one room that was drawn in Tiled, a folder of those, or an LDtk project.
pub(super) fn read(path: &Path, ldtk_table: Option<&Path>) -> Result<RoomSet> {
    if ldtk::is_project(path) {
        return ldtk::read(path, ldtk_table)?.rooms().with_context(|| path.display().to_string());
    }
    if !path.is_dir() && !tiled::is_map(path) {
        return files::read_document(path);
    }
    let name = path.display();
    for folder in tiled::subfolders_with_maps(path) {
        let folder = folder.display();
        files::say(format_args!(
            "note: the maps in {folder} are not used; move rooms up into {name}"
        ));
    }
    let maps = tiled::maps(path).with_context(|| format!("cannot read {name}"))?;
    ensure!(!maps.is_empty(), "{name} holds no .tmx file; save each room as one");
    RoomSet::from_tiled(maps).with_context(|| name.to_string())
}
