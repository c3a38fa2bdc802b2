//! Floors in the art of an LDtk project, for a caller that has no files.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};
use tapiti_gen::ldtk::{LdtkError, Level, Project, Table};
use tapiti_gen::scene::Scene;

/// The text of a `project`, and perhaps the `files` of its levels, a `table` and the new file's `name`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `project`")]
pub struct LdtkRequest {
    project: String,
    /// By path, or by name alone.
    #[serde(default)]
    files: BTreeMap<String, String>,
    #[serde(default)]
    table: Table,
    name: Option<String>,
}

/// The new `project` and its `files`, the `notes`, and the new `levels` to draw, with their `cell_size`.
#[derive(Clone, Debug, Serialize)]
pub struct LdtkAnswer {
    project: String,
    files: BTreeMap<String, String>,
    notes: Vec<String>,
    cell_size: u32,
    levels: Vec<Drawing>,
}

#[derive(Clone, Debug, Serialize)]
struct Drawing {
    name: String,
    size: [u32; 2],
    background: String,
    #[serde(serialize_with = "sprites")]
    sprites: Level,
}

fn sprites<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(level.sprites())
}

impl LdtkRequest {
    /// Adds a level to the project for each scene.
    ///
    /// # Errors
    ///
    /// As [`Project::with_files`], [`Project::with_table`] and [`Project::paint`].
    pub fn paint(&self, scenes: &[Scene]) -> Result<LdtkAnswer, LdtkError> {
        let read = |path: &str| {
            let by_name = || self.files.get(path.rsplit('/').next()?);
            self.files.get(path).or_else(by_name).cloned().ok_or("give that file too")
        };
        let project = Project::with_files(&self.project, read)?.with_table(&self.table)?;
        let painting = project.paint(scenes)?;
        let files = painting.files(self.name.as_deref().unwrap_or("out"));
        let notes = painting.notes().iter().map(ToString::to_string).collect();
        let cell_size = painting.cell_size();
        let levels = painting.into_levels().into_iter().map(|level| Drawing {
            name: level.name.clone(),
            size: level.size.into(),
            background: level.background.clone(),
            sprites: level,
        });
        Ok(LdtkAnswer {
            project: files.project,
            files: files.levels,
            notes,
            cell_size,
            levels: levels.collect(),
        })
    }
}
