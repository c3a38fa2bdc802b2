//! From a preset's name or a file, and a number of rooms, to a mission.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result};
use tapiti_gen::mission::{Mission, MissionFile, Preset};

use crate::files;

/// A name with no extension is a preset's. A file keeps the counts that it sets.
pub(crate) fn mission(name: &Path, rooms: Option<&RangeInclusive<u32>>) -> Result<Mission> {
    if name.extension().is_none() && name != Path::new("-") {
        let preset = name.to_string_lossy().parse()?;
        return Ok(Mission::new(preset, rooms.cloned().unwrap_or(Preset::ROOMS)));
    }
    Ok(files::read_document::<MissionFile>(name)?.mission(rooms.cloned()))
}

/// Reads `20`, or a range such as `8..14`, of which both ends count.
pub(crate) fn room_count(text: &str) -> Result<RangeInclusive<u32>> {
    let ends = ["..=", "..", "-", "–"].iter().find_map(|between| text.split_once(between));
    let (least, most) = ends.unwrap_or((text, text));
    let number = |text: &str| text.trim().parse().ok().context("write it as 20, or as 8..14");
    Ok(number(least)?..=number(most)?)
}
