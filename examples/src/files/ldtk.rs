//! Reads an LDtk project with its levels and its table.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tapiti_gen::ldtk::Project;

use super::{read_document, read_text};

pub(crate) fn is_project(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ldtk"))
}

pub(crate) fn read(path: &Path, table: Option<&Path>) -> Result<Project> {
    let read_level = |level: &str| {
        let file = path.with_file_name(level);
        // A device or a pipe might never end.
        let text = if file.is_file() {
            text_of(&file)
        } else {
            Err(anyhow::anyhow!("there is no such file"))
        };
        text.map_err(|error| format!("{error:#}"))
    };
    let unusable = |path: &Path| format!("cannot use {}", path.display());
    let project =
        Project::with_files(&text_of(path)?, read_level).with_context(|| unusable(path))?;
    let Some(table) = table else { return Ok(project) };
    project.with_table(&read_document(table)?).with_context(|| unusable(table))
}

fn text_of(path: &Path) -> Result<String> {
    let (bytes, most) = (fs::metadata(path).map_or(0, |it| it.len()), Project::MAX_BYTES as u64);
    ensure!(
        bytes <= most,
        "{} has over {} MB; use a copy with fewer levels",
        path.display(),
        most >> 20
    );
    read_text(path)
}

/// The files that an input refers to, if it is a project. The editor also saves those as `.json`.
pub(super) fn references(path: &Path) -> Vec<PathBuf> {
    let may_be_one = is_project(path) || path.extension().is_some_and(|it| it == "json");
    let project = (may_be_one && path.is_file()).then(|| read(path, None).ok()).flatten();
    project.iter().flat_map(Project::paths).map(|it| path.with_file_name(it)).collect()
}
