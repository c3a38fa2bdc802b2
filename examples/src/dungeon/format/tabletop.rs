//! Universal VTT, which virtual tabletops import.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tapiti_gen::Vec2;
use tapiti_gen::export::BattleMap;

use super::floor_files::FloorFiles;
use crate::dungeon::source::Dungeon;
use crate::files;

/// The pixels of a square that most tabletops are made for.
const SQUARE: u32 = 70;
/// Foundry refuses a grid finer than this.
const LEAST_SQUARE: u32 = 20;
/// The largest texture that every graphics card takes.
const LONGEST_SIDE: u32 = 8192;
/// Drawing takes some twenty times the memory of the pixels that are drawn at once.
const BAND_PIXELS: u32 = 1 << 20;

fn point(at: Vec2) -> Value {
    let [x, y] = at.to_array().map(|value| (f64::from(value) * 1000.0).round() / 1000.0);
    json!({ "x": x, "y": y })
}

pub(super) fn write(
    dungeon: &Dungeon,
    is_for_players: bool,
    mut files: FloorFiles<'_, '_>,
) -> Result<()> {
    let maps: Box<dyn Iterator<Item = _>> = match dungeon {
        Dungeon::Floor(floor) => Box::new([floor.battle_map()].into_iter()),
        Dungeon::Campaign(campaign) => Box::new(campaign.battle_maps()),
    };
    for (index, map) in maps.enumerate() {
        let map = map?.players(is_for_players);
        let square = pixels_per_square(&map)?;
        let png = files::png_in_bands(&map.svg(square).to_string(), BAND_PIXELS)?;
        files.write(index, |sink| sink.json(&document(&map, square, &png)))?;
        if let Some(file) = files.of(index).file() {
            // `level.png` may be a drawing that the user means to keep.
            let mut picture = file.as_os_str().to_owned();
            picture.push(".png");
            files.add_picture(picture.as_ref(), &png)?;
            files.tell(format!("wrote its picture, which Roll20 needs, to {}", picture.display()));
        }
        for note in notes(&map) {
            files.tell(format!("note: {}: {note}", files.of(index)));
        }
    }
    Ok(())
}

/// What the game master must know, and the format cannot say.
fn notes(map: &BattleMap<'_>) -> Vec<String> {
    let mut notes = Vec::new();
    let middles = map.secret_doors().map(|[left, right]| left.midpoint(right));
    let places: Vec<_> = middles.map(|Vec2 { x, y }| format!("({x:.1}, {y:.1})")).collect();
    if !places.is_empty() {
        let places = places.join(", ");
        notes.push(format!("in your tabletop, mark as secret the doors at the squares {places}"));
    }
    let (segments, most) = (map.segments(), BattleMap::MOST_SEGMENTS);
    if segments > most {
        notes.push(format!(
            "some importers refuse its {segments} segments; a smaller floor keeps within {most}"
        ));
    }
    notes
}

fn pixels_per_square(map: &BattleMap<'_>) -> Result<u32> {
    let squares = map.squares();
    let square = SQUARE.min(LONGEST_SIDE / squares.max_element());
    ensure!(
        square >= LEAST_SQUARE,
        "the floor is {}x{} squares, but a tabletop's picture holds at most {} a side; use a smaller floor",
        squares.x,
        squares.y,
        LONGEST_SIDE / LEAST_SQUARE
    );
    Ok(square)
}

fn document(map: &BattleMap<'_>, square: u32, png: &[u8]) -> Value {
    let squares = map.squares();
    let closed = |ring: Vec<Vec2>| ring.iter().chain(ring.first()).copied().map(point).collect();
    let portal = |[left, right]: [Vec2; 2]| {
        json!({
            "position": point(left.midpoint(right)),
            "bounds": [point(left), point(right)],
            "rotation": (right - left).to_angle(),
            // One that is not closed is taken for a window.
            "closed": true,
            "freestanding": false,
        })
    };
    json!({
        "format": 0.3,
        "resolution": {
            "map_origin": { "x": 0, "y": 0 },
            "map_size": { "x": squares.x, "y": squares.y },
            "pixels_per_grid": square,
        },
        "line_of_sight": map.walls().map(closed).collect::<Vec<Value>>(),
        "objects_line_of_sight": map.pillars().map(closed).collect::<Vec<Value>>(),
        "portals": map.doors().map(portal).collect::<Value>(),
        "environment": { "baked_lighting": false, "ambient_light": "ffffffff" },
        "lights": [],
        "image": BASE64_STANDARD.encode(png),
    })
}
