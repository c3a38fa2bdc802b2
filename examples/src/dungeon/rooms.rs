//! What `--rooms` names.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tapiti_gen::design::RoomSet;

use crate::files;

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// A file of rooms in text, one room that was drawn in Tiled, or a folder of those.
pub(super) fn read(path: &Path) -> Result<RoomSet> {
    let mut maps = vec![path.to_owned()];
    if path.is_dir() {
        let failure = || format!("cannot read {}", path.display());
        let entries = fs::read_dir(path).with_context(failure)?.map(|entry| Ok(entry?.path()));
        maps = entries.collect::<Result<_>>().with_context(failure)?;
        // macOS leaves a hidden twin of each file in archives and on shared drives.
        let is_hidden =
            |it: &Path| it.file_name().is_some_and(|it| it.to_string_lossy().starts_with('.'));
        maps.retain(|it| (has_extension(it, "tmx") || has_extension(it, "tmj")) && !is_hidden(it));
        ensure!(!maps.is_empty(), "{} holds no .tmx file; save each room as one", path.display());
    } else if !has_extension(path, "tmx") && !has_extension(path, "tmj") {
        return files::read_document(path);
    }
    RoomSet::from_tiled(maps).with_context(|| path.display().to_string())
}
