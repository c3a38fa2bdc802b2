//! The files of a format that holds one floor. A campaign's are numbered.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::dungeon::source::Dungeon;
use crate::files::{Batch, Destination, Sink};

pub(super) struct FloorFiles<'a, 'sink> {
    pub(super) output: &'a Destination,
    sink: &'a mut Sink<'sink>,
    batch: &'a mut Batch,
    /// One for each floor of a campaign. A lone floor goes to the output itself.
    numbered: Vec<Destination>,
}

impl<'a, 'sink> FloorFiles<'a, 'sink> {
    pub(super) fn new(
        dungeon: &Dungeon,
        output: &'a Destination,
        sink: &'a mut Sink<'sink>,
        batch: &'a mut Batch,
    ) -> Result<Self> {
        let mut files = Self { output, sink, batch, numbered: Vec::new() };
        if let Dungeon::Campaign(campaign) = dungeon {
            let path = output.file().context(
                "this format holds one floor; name a file with --output, and each floor gets a numbered one",
            )?;
            let count = campaign.floors().len();
            files.numbered.extend((0..count).map(|floor| Destination::new(numbered(path, floor))));
            let stale = stale(path, count).join(", ");
            if !stale.is_empty() {
                files.tell(format!("note: kept, but no part of this campaign: {stale}"));
            }
        }
        Ok(files)
    }

    /// Where a floor's map goes.
    pub(super) fn of(&self, floor: usize) -> &Destination {
        self.numbered.get(floor).unwrap_or(self.output)
    }

    pub(super) fn write(
        &mut self,
        floor: usize,
        produce: impl FnOnce(&mut Sink<'_>) -> Result<()>,
    ) -> Result<()> {
        let Some(file) = self.numbered.get(floor) else { return produce(self.sink) };
        self.batch.tell(format!("wrote floor {floor} to {file}"));
        self.batch.add(file, produce)
    }

    /// Writes a picture that goes with the maps.
    pub(super) fn add_picture(&mut self, path: &Path, png: &[u8]) -> Result<()> {
        self.batch.add(&Destination::new(path), |sink| Ok(sink.write_all(png)?))
    }

    /// Says this once all the files are in place.
    pub(super) fn tell(&mut self, message: String) {
        self.batch.tell(message);
    }
}

/// `level-2.tmx` for `level.tmx`.
fn numbered(output: &Path, floor: usize) -> PathBuf {
    let mut name = output.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{floor}."));
    name.push(output.extension().unwrap_or("map".as_ref()));
    output.with_file_name(name)
}

/// What an earlier run with this output may have left: a lone floor, or floors from `count` on.
fn stale(output: &Path, count: usize) -> Vec<String> {
    let entries = fs::read_dir(output.with_file_name(".")).into_iter().flatten().flatten();
    let number = |path: PathBuf| path.file_stem()?.to_str()?.rsplit_once('-')?.1.parse().ok();
    let mut floors: Vec<usize> = entries.filter_map(|entry| number(entry.path())).collect();
    floors.retain(|&floor| floor >= count);
    floors.sort_unstable();
    floors.dedup();
    let paths = [output.into()].into_iter().chain(floors.iter().map(|&it| numbered(output, it)));
    paths.filter(|path| path.exists()).map(|path| path.display().to_string()).collect()
}
