//! From a preset's name or a file, and a number of rooms, to a mission.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result};
use tapiti_gen::mission::{Mission, Preset};

use crate::files;

/// A name with no extension is a preset's. A file keeps its own counts of keys and secrets.
pub(crate) fn mission(name: &Path, rooms: Option<&RangeInclusive<u32>>) -> Result<Mission> {
    if name.extension().is_none() && name != Path::new("-") {
        let preset = name.to_string_lossy().parse()?;
        return Ok(Mission::new(preset, rooms.cloned().unwrap_or(Preset::ROOMS)));
    }
    let mut mission: Mission = files::read_document(name)?;
    if let Some(rooms) = rooms {
        mission.rooms = rooms.clone();
    }
    Ok(mission)
}

/// Reads `20`, or a range such as `8..14`, of which both ends count.
pub(crate) fn room_count(text: &str) -> Result<RangeInclusive<u32>> {
    let ends = ["..=", "..", "-", "–"].iter().find_map(|between| text.split_once(between));
    let (least, most) = ends.unwrap_or((text, text));
    let number = |text: &str| text.trim().parse().ok().context("write it as 20, or as 8..14");
    Ok(number(least)?..=number(most)?)
}
