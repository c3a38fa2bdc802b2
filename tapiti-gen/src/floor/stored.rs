//! A floor as it is stored, and the checks that let it be used without panics.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tapiti_geom::{Bounds, IVec2, MAX_COORDINATE, MAX_LENGTH};

use crate::floor::Floor;
use crate::model::{Corridor, CorridorId, Junction, Report, Room};
use crate::recipe::grid::Params;
use crate::stored::{Format, decimal};

/// Four times the rooms of the largest grid.
const MAX_PARTS: usize = 1 << 18;
/// In one room or on one corridor, where the generator puts 18 items or 64 pieces at the most.
const MAX_CONTENTS: usize = 256;
const MAX_ITEMS: usize = 1 << 16;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Floor", deny_unknown_fields)]
struct Stored<'a> {
    format: Format,
    recipe: Recipe<'a>,
    rooms: Cow<'a, [Room]>,
    junctions: Cow<'a, [Junction]>,
    corridors: Cow<'a, [Corridor]>,
    main_path: Cow<'a, [CorridorId]>,
    long_loop: Cow<'a, [CorridorId]>,
    report: Cow<'a, Report>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe<'a> {
    #[serde(with = "decimal")]
    seed: u64,
    params: Cow<'a, Params>,
}

impl Serialize for Floor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            format: Format,
            recipe: Recipe { seed: self.seed, params: Cow::Borrowed(&self.params) },
            rooms: Cow::Borrowed(&self.rooms),
            junctions: Cow::Borrowed(&self.junctions),
            corridors: Cow::Borrowed(&self.corridors),
            main_path: Cow::Borrowed(&self.main_path),
            long_loop: Cow::Borrowed(&self.long_loop),
            report: Cow::Borrowed(&self.report),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Floor {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        load(Stored::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

fn load(stored: Stored) -> Result<Floor, String> {
    let (params, gauge) = stored.recipe.params.well_formed().map_err(|error| error.to_string())?;
    let floor = Floor {
        seed: stored.recipe.seed,
        params,
        gauge,
        rooms: stored.rooms.into_owned(),
        junctions: stored.junctions.into_owned(),
        corridors: stored.corridors.into_owned(),
        main_path: stored.main_path.into_owned(),
        long_loop: stored.long_loop.into_owned(),
        report: stored.report.into_owned(),
    };
    check_counts(&floor)?;
    check_ids(&floor)?;
    check_coordinates(&floor)?;
    Ok(floor)
}

fn check_counts(floor: &Floor) -> Result<(), String> {
    let (rooms, corridors) = (floor.rooms.iter(), floor.corridors.iter());
    let items =
        rooms.clone().map(|room| room.items.len()).chain(corridors.map(|it| it.requires.len()));
    for (what, count, most) in [
        ("rooms", floor.rooms.len(), MAX_PARTS),
        ("junctions", floor.junctions.len(), MAX_PARTS),
        ("corridors", floor.corridors.len(), MAX_PARTS),
        ("items and locks", items.clone().sum(), MAX_ITEMS),
        ("items in one place", items.max().unwrap_or(0), MAX_CONTENTS),
        (
            "pieces of furniture in one room",
            rooms.map(|it| it.furniture.len()).max().unwrap_or(0),
            MAX_CONTENTS,
        ),
    ] {
        if count > most {
            return Err(format!("the floor has {count} {what}, but may have at most {most}"));
        }
    }
    if floor.rooms.is_empty() {
        return Err("the floor has no rooms".into());
    }
    Ok(())
}

fn check_ids(floor: &Floor) -> Result<(), String> {
    for (id, corridor) in floor.numbered_corridors() {
        if let Some(end) = corridor.ends().into_iter().find(|&end| !floor.has(end)) {
            return Err(format!("{id} ends at {end}, which the floor does not have"));
        }
        if corridor.path.len() < 2 {
            return Err(format!("the path of {id} has fewer than two points"));
        }
    }
    for (field, list) in [("main_path", &floor.main_path), ("long_loop", &floor.long_loop)] {
        if let Some(id) = list.iter().find(|id| id.index() >= floor.corridors.len()) {
            return Err(format!("{field} names {id}, which the floor does not have"));
        }
    }
    Ok(())
}

/// Polygons and shapes check their own.
fn check_coordinates(floor: &Floor) -> Result<(), String> {
    let furniture = floor.rooms.iter().flat_map(|room| &room.furniture);
    if let Some(piece) = furniture.clone().find(|piece| !(1..=MAX_LENGTH).contains(&piece.radius)) {
        return Err(format!(
            "a piece of furniture has radius {}, but must have 1 to {MAX_LENGTH}",
            piece.radius
        ));
    }
    let range = Bounds::new(IVec2::splat(-MAX_COORDINATE), IVec2::splat(MAX_COORDINATE));
    let mut points = (floor.corridors.iter().flat_map(|corridor| corridor.path.iter().copied()))
        .chain(floor.junctions.iter().map(|junction| junction.position))
        .chain(furniture.map(|piece| piece.center));
    match points.find(|&point| !range.contains(point)) {
        Some(point) => Err(format!("the point {point} is beyond ±{MAX_COORDINATE}")),
        None => Ok(()),
    }
}
