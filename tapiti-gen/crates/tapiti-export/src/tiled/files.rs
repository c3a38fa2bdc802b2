//! Puts a map and its pictures into a folder.

use alloc::string::String;
use alloc::vec::Vec;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{self, Path, PathBuf};

use tapiti_core::{OrdMap, OrdSet};
use tapiti_rooms::art::{Property, Value};

use super::TiledExport;
use super::map::Body;

impl TiledExport {
    /// Writes the map to `path`, as JSON if that ends in `.tmj` or `.json` and otherwise as TMX, and
    /// its [pictures](Self::pictures) beside it. A picture that is already there is kept, since it may
    /// have been painted over.
    ///
    /// # Errors
    ///
    /// If a file cannot be written.
    pub fn save(mut self, path: impl AsRef<Path>) -> io::Result<()> {
        let (path, folder) = (path.as_ref(), path.as_ref().with_file_name(""));
        self.set_folder(&folder)?;
        let mut file = BufWriter::new(File::create(path)?);
        let extension = path.extension().unwrap_or_default();
        if ["tmj", "json"].iter().any(|it| extension.eq_ignore_ascii_case(it)) {
            write!(file, "{}", self.json())?;
        } else {
            write!(file, "{}", self.tmx())?;
        }
        file.flush()?;
        for (name, png) in self.pictures() {
            if !folder.join(&name).try_exists()? {
                fs::write(folder.join(name), png)?;
            }
        }
        Ok(())
    }

    /// Says which folder the map will lie in, so that it finds the pictures of rooms that were drawn
    /// in Tiled. Until then it is taken to lie in the working directory.
    ///
    /// # Errors
    ///
    /// If the working directory cannot be read.
    pub fn set_folder(&mut self, folder: impl AsRef<Path>) -> io::Result<()> {
        let folder = resolved(folder.as_ref())?;
        let mut paths = OrdMap::new();
        for path in self.artists_paths().into_iter().filter(|path| !path.is_empty()) {
            paths.insert(path.clone(), seen_from(&folder, &resolved(path.as_ref())?));
        }
        self.0.paths = paths;
        Ok(())
    }

    /// The pictures and other files of drawn rooms that are not where the rooms say, as seen from the
    /// working directory. A stored floor holds only their paths.
    pub fn missing_files(&self) -> impl Iterator<Item = &Path> {
        let paths = OrdSet::from_iter(self.artists_paths()).into_iter();
        paths.filter(|path| !path.is_empty()).map(Path::new).filter(|path| !path.exists())
    }

    fn artists_paths(&self) -> Vec<&String> {
        let (mut paths, mut properties) = (Vec::new(), Vec::<&Property>::new());
        // The first two are ours.
        for tileset in &self.0.tilesets[2..] {
            let own = tileset.tiles.iter().filter_map(|tile| tile.image.as_ref().map(|it| &it.0));
            paths.extend(tileset.image.iter().chain(own).map(|image| &image.path));
            properties.extend(&tileset.properties);
            properties.extend(tileset.tiles.iter().flat_map(|tile| &tile.properties));
        }
        for (layer, body) in &self.0.layers {
            properties.extend(&layer.properties);
            if let Body::Objects(objects) = body {
                properties.extend(objects.iter().flat_map(|object| &object.properties));
            }
        }
        let mut values: Vec<_> = properties.into_iter().map(|property| &property.1).collect();
        while let Some(value) = values.pop() {
            match value {
                Value::File(path) => paths.push(path),
                Value::List(items) => values.extend(items),
                Value::Class(_, members) => values.extend(members.iter().map(|it| &it.1)),
                _ => {}
            }
        }
        paths
    }
}

/// From the root, and through any links if it exists.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    let path = Path::new(".").join(path);
    fs::canonicalize(&path).or_else(|_| path::absolute(path))
}

/// The way from a folder to a file, with `/` between its steps. On another drive it is the file's.
fn seen_from(folder: &Path, file: &Path) -> String {
    let shared = folder.iter().zip(file).take_while(|(a, b)| a == b).count();
    let up = folder.iter().skip(shared).filter(|_| shared > 0).map(|_| "..".as_ref());
    let path: PathBuf = up.chain(file.iter().skip(shared)).collect();
    path.to_string_lossy().replace(path::MAIN_SEPARATOR, "/")
}
