//! Finds the files that rooms drawn in Tiled are made of.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use roxmltree::{Document, Node, ParsingOptions};
use walkdir::{DirEntry, WalkDir};

pub(crate) fn is_map(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("tmx") || it.eq_ignore_ascii_case("tmj"))
}

/// The maps in a folder, or the one that `path` itself is.
pub(crate) fn maps(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(Vec::from_iter(is_map(path).then(|| path.into())));
    }
    let mut maps = walk(WalkDir::new(path).max_depth(1)).collect::<Result<Vec<_>, _>>()?;
    maps.retain(|it| is_map(it));
    Ok(maps)
}

/// The folders below `folder` that hold maps.
pub(crate) fn subfolders_with_maps(folder: &Path) -> BTreeSet<PathBuf> {
    /// The folder may be the root of a whole game.
    const DEEPEST: usize = 4;
    let files = walk(WalkDir::new(folder).max_depth(DEEPEST)).flatten();
    let folders = files.filter(|it| is_map(it)).filter_map(|map| Some(map.parent()?.to_owned()));
    folders.filter(|it| it != folder).collect()
}

fn walk(walk: WalkDir) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    // macOS leaves a hidden twin of each file in archives and on shared drives.
    let is_shown = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    walk.min_depth(1).into_iter().filter_entry(is_shown).map(|entry| Ok(entry?.into_path()))
}

/// The maps, and each tileset, template, picture or other file that they lead to.
pub(super) fn with_references(maps: Vec<PathBuf>) -> BTreeSet<PathBuf> {
    let (mut waiting, mut found) = (maps, BTreeSet::new());
    while let Some(path) = waiting.pop() {
        if path.is_file() && fs::canonicalize(&path).is_ok_and(|file| found.insert(file)) {
            waiting.extend(references(&path).unwrap_or_default());
        }
    }
    found
}

/// `None` for a file that is not XML.
fn references(path: &Path) -> Option<Vec<PathBuf>> {
    let text = fs::read_to_string(path).ok()?;
    // Early versions of Tiled wrote a DTD.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options).ok()?;
    let folder = path.parent()?;
    Some(document.descendants().filter_map(reference).map(|file| folder.join(file)).collect())
}

fn reference<'a>(element: Node<'a, '_>) -> Option<&'a str> {
    let is_file = element.attribute("type") == Some("file");
    let property = element.attribute("value").filter(|_| is_file);
    element.attribute("source").or(element.attribute("template")).or(property)
}
