//! A dungeon in the art of an LDtk project: as that project with new levels, or as a picture.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tapiti_gen::ldtk::{Painting, Project};
use tapiti_gen::scene::Scene;

use crate::dungeon::source::Dungeon;
use crate::files::{self, Batch, Destination, Sink};

/// A project, and the scenes that are waiting to be painted in it.
pub(super) struct Canvas<'a> {
    path: &'a Path,
    project: Project,
    scenes: Vec<Scene>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(path: &'a Path, table: Option<&Path>) -> Result<Self> {
        Ok(Self { path, project: files::ldtk::read(path, table)?, scenes: Vec::new() })
    }

    pub(super) fn add(&mut self, dungeon: &Dungeon, tile_size: Option<u32>) -> Result<()> {
        match dungeon {
            Dungeon::Floor(floor) => {
                self.scenes.push(tile_size.map_or_else(|| floor.scene(), |it| floor.scene_of(it))?);
            }
            Dungeon::Campaign(campaign) => {
                ensure!(self.is_empty(), "--ldtk paints one campaign at a time; leave out --count");
                self.scenes.extend(campaign.scenes_of(tile_size)?);
            }
        }
        Ok(())
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.scenes.is_empty()
    }

    fn paint(&self) -> Result<Painting<'_>> {
        let painting = self.project.paint(&self.scenes);
        let painting = painting.with_context(|| format!("cannot use {}", self.path.display()))?;
        painting.notes().iter().for_each(|note| files::say(format_args!("note: {note}")));
        Ok(painting)
    }

    pub(super) fn write_png(&self, sink: &mut Sink<'_>) -> Result<()> {
        Ok(sink.write_all(&files::levels_png(self.paint()?.levels(), self.path)?)?)
    }

    pub(super) fn write_project(
        &self,
        output: &Destination,
        sink: &mut Sink<'_>,
        batch: &mut Batch,
    ) -> Result<()> {
        // A stream is taken to go beside the project.
        let file = output.file().unwrap_or(self.path);
        let mut files =
            self.paint()?.files(&file.file_stem().unwrap_or_default().to_string_lossy());
        let [old, new] = [self.path, file].map(|it| fs::canonicalize(it.with_file_name(".")));
        let (old, new) = (old?, new?);
        if old != new {
            files.relocate(|path| seen_from(&new, &old, path));
        }
        let has_folder = output.file().is_some_and(|it| it.extension().is_some());
        ensure!(
            files.levels.is_empty() || has_folder,
            "the project keeps its levels in files of their own; name a .ldtk file with --output"
        );
        let folders = BTreeSet::from_iter(
            files.levels.keys().map(|it| file.with_file_name(it).with_file_name("")),
        );
        for folder in folders {
            fs::create_dir_all(&folder)
                .with_context(|| format!("cannot write {}", folder.display()))?;
            batch.tell(format!("keep the project beside its levels, in {}", folder.display()));
        }
        for (path, text) in &files.levels {
            let write = |sink: &mut Sink<'_>| Ok(sink.write_all(text.as_bytes())?);
            batch.add(&Destination::new(file.with_file_name(path)), write)?;
        }
        Ok(sink.write_all(files.project.as_bytes())?)
    }
}

/// The way from the `new` folder to what lies at a `path` from the `old` one.
fn seen_from(new: &Path, old: &Path, path: &str) -> String {
    let (mut folder, mut rest) = (old, path);
    while let Some((parent, beyond)) = folder.parent().zip(rest.strip_prefix("../")) {
        (folder, rest) = (parent, beyond);
    }
    let relative =
        pathdiff::diff_paths(folder.join(rest), new).filter(|_| Path::new(path).is_relative());
    relative.map_or(path.into(), |it| it.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
}
