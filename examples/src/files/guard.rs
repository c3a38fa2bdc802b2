//! Keeps a run from writing over what it reads, or over what it writes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use same_file::{Handle, is_same_file};

use super::destination::{Destination, handle, resolve};
use super::{ldtk, tiled};

/// Knows a run's files, under whatever names.
pub(crate) struct Guard {
    /// Files and folders, with `-` for standard input.
    inputs: Vec<PathBuf>,
    outputs: BTreeSet<PathBuf>,
}

impl Guard {
    /// Guards these inputs, the rooms in those that are folders, and all that rooms and projects refer to.
    pub(crate) fn new<'a>(named: impl Iterator<Item = &'a PathBuf>) -> Self {
        let mut inputs: Vec<_> = named.cloned().collect();
        // What cannot be read is reported by the command that needs it.
        let maps = inputs.iter().flat_map(|input| tiled::maps(input).unwrap_or_default());
        let of_projects = Vec::from_iter(inputs.iter().flat_map(|input| ldtk::references(input)));
        inputs.extend(tiled::with_references(maps.collect()).into_iter().chain(of_projects));
        Self { inputs, outputs: BTreeSet::new() }
    }

    /// Refuses a destination that is an input, or that was claimed before.
    pub(crate) fn claim(&mut self, destination: &Destination) -> Result<()> {
        let Some(path) = destination.path() else { return Ok(()) };
        let name = path.display();
        let read = |input: &PathBuf| {
            if input == Path::new("-") { Handle::stdin().ok() } else { handle(input) }
        };
        if let Some(old) = handle(path) {
            let is_input = self.inputs.iter().filter_map(read).any(|input| input == old);
            ensure!(!is_input, "{name} is this command's input; write to another file");
        }
        if tiled::is_map(path) {
            let is_its_folder =
                |input| is_same_file(input, path.with_file_name(".")).unwrap_or(false);
            let is_room = self.inputs.iter().filter(|input| input.is_dir()).any(is_its_folder);
            ensure!(!is_room, "{name} would be taken for a room; write to another folder");
        }
        if let Some(file) = destination.file().and_then(|file| resolve(file).ok()) {
            let is_first = self.outputs.insert(file);
            ensure!(is_first, "{name} would be written twice; give each output its own file");
        }
        Ok(())
    }
}
